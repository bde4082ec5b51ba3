// The `whetstone` command in a checkout, which installs and builds what it needs first.
//
// `npm start` runs it with `exec`, so that npm returns only once everything has stopped. Windows has no
// `exec`, and takes the other side of that script's `||`.

import path from "node:path";
import { pathToFileURL } from "node:url";

import { ensure } from "./bootstrap/ensure.mjs";
import { ROOT } from "./bootstrap/root.mjs";
import { BUILD_CLI, BUILD_WEB, CLI_BUNDLE, INSTALL } from "./bootstrap/steps.mjs";
import { behaveAsIfRunDirectly } from "./bootstrap/under-npm.mjs";

const [command, ...rest] = process.argv.slice(2);
const serving = command === "serve" && !rest.some((flag) => flag === "--help" || flag === "-h");

behaveAsIfRunDirectly();
await ensure([INSTALL, BUILD_CLI, ...(serving ? [BUILD_WEB] : [])]);
// In this process, so that signals and the exit code need no relaying.
await import(pathToFileURL(path.join(ROOT, CLI_BUNDLE)).href);
