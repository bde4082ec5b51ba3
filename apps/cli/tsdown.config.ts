import { defineConfig } from "tsdown";

export default defineConfig({
  // Core starts its check thread from a file of this name beside its own.
  entry: {
    main: "src/main.ts",
    index: "../../packages/whetstone/src/index.ts",
    "check-thread": "../../packages/core/src/graders/timed/check-thread.mjs",
  },
  platform: "node",
  target: "node20.19",
  // The published package has no dependencies, so everything goes in. pg asks for pg-native only when told to.
  deps: { alwaysBundle: [/./], neverBundle: ["pg-native"], onlyBundle: false },
  dts: false,
});
