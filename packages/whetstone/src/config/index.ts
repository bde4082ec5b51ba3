// What `init` and the generated reference need.

export { git, repositoryOf } from "../input/git";
export { causeOf } from "../system-error";
export { findConfig } from "./read";
export { CONFIG_FILE, jsonSchema, SCHEMA_FILE } from "./schema";
