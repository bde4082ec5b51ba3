// Runs the TypeScript file named by the first argument, after installing what it needs.
// With `--built` before the name, it builds the product too.

import path from "node:path";
import { pathToFileURL } from "node:url";

import { ensure } from "./bootstrap/ensure.mjs";
import { ROOT } from "./bootstrap/root.mjs";
import { BUILD_CLI, BUILD_WEB, GENERATE, INSTALL } from "./bootstrap/steps.mjs";
import { behaveAsIfRunDirectly } from "./bootstrap/under-npm.mjs";

const built = process.argv[2] === "--built";
const file = process.argv.splice(2, built ? 2 : 1).at(-1) ?? "";

behaveAsIfRunDirectly();
await ensure([INSTALL, GENERATE, ...(built ? [BUILD_CLI, BUILD_WEB] : [])]);
const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(path.join(ROOT, file)).href);
