// Runs the TypeScript file named by the first argument, after installing what it needs.

import path from "node:path";
import { pathToFileURL } from "node:url";

import { ensure } from "./bootstrap/ensure.mjs";
import { ROOT } from "./bootstrap/root.mjs";
import { GENERATE, INSTALL } from "./bootstrap/steps.mjs";
import { behaveAsIfRunDirectly } from "./bootstrap/under-npm.mjs";

const [file = ""] = process.argv.splice(2, 1);

behaveAsIfRunDirectly();
await ensure([INSTALL, GENERATE]);
const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(path.join(ROOT, file)).href);
