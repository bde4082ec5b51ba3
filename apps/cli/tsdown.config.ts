import { realpathSync } from "node:fs";
import path from "node:path";

import { defineConfig, type UserConfig } from "tsdown";

const SANDBOX = path.join(import.meta.dirname, "../../packages/sandbox");
const JUST_BASH = realpathSync(path.join(SANDBOX, "node_modules/just-bash"));
const JUST_BASH_CHUNKS = path.join(JUST_BASH, "dist/bundle/chunks");

/** just-bash looks for its threads beside its own code, and for Python three folders above that. */
const SHELL_CHUNKS = "just-bash/bundle/chunks";

/** The command and the library, which share most of their code. */
const command: UserConfig = {
  entry: {
    main: "src/main.ts",
    index: "../../packages/whetstone/src/index.ts",
    // The GitHub action sends its requests with this.
    "outbound-fetch": "../../packages/models/src/network/fetch.ts",
    // Core starts its check thread from a file of this name beside its own.
    "check-thread": "../../packages/core/src/graders/timed/check-thread.mjs",
  },
  platform: "node",
  // Some of the bundled packages are CommonJS, and use `__filename`.
  shims: true,
  target: "node20.19",
  // The published package has no dependencies, so everything goes in. pg asks for pg-native only when told to.
  deps: { alwaysBundle: [/./], neverBundle: ["pg-native"], onlyBundle: false },
  // Node reads all of the bundle at each start and keeps it in memory, and much of it would be doc comments.
  outputOptions: { comments: { legal: true, annotation: true, jsdoc: false } },
  // scripts/bundle-types.mjs writes the library's types.
  dts: false,
};

/** The portable sandbox's process. The command and the dashboard both start it from here. */
const shell: UserConfig = {
  ...command,
  entry: {
    main: path.join(SANDBOX, "src/portable/shell/main.mjs"),
    [`${SHELL_CHUNKS}/sqlite3-worker`]: path.join(JUST_BASH_CHUNKS, "sqlite3-worker.js"),
  },
  outDir: "dist/shell",
  // These are for the network and for two of tar's compressors, which the sandbox goes without.
  deps: { ...command.deps, neverBundle: ["guarded-fetch", "@mongodb-js/zstd", "node-liblzma"] },
  outputOptions: {
    entryFileNames: ({ name }) => (name === "main" ? "main.mjs" : "[name].js"),
    chunkFileNames: `${SHELL_CHUNKS}/[name]-[hash].mjs`,
  },
  minify: true,
  logLevel: "warn",
  copy: [
    { from: path.join(JUST_BASH_CHUNKS, "worker.js"), to: `dist/shell/${SHELL_CHUNKS}` },
    { from: path.join(JUST_BASH, "../sql.js/dist/sql-wasm.wasm"), to: `dist/shell/${SHELL_CHUNKS}` },
    { from: path.join(JUST_BASH, "vendor"), to: "dist/shell" },
    { from: path.join(JUST_BASH, "LICENSE"), to: "dist/shell/just-bash" },
  ],
};

export default defineConfig([command, shell]);
