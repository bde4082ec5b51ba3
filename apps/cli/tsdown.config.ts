import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/main.ts",
  platform: "node",
  target: "node20.19",
  // The published package has no dependencies, so everything goes in. pg asks for pg-native only when told to.
  deps: { alwaysBundle: [/./], neverBundle: ["pg-native"], onlyBundle: false },
  dts: false,
});
