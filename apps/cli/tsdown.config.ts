import { defineConfig } from "tsdown";

/** The command and the library, which share most of their code. */
export default defineConfig({
  entry: {
    main: "src/main.ts",
    index: "../../packages/whetstone/src/index.ts",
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
});
