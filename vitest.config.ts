import { fileURLToPath } from "node:url";

import { defaultExclude, defineConfig } from "vitest/config";

const NEEDS_POSTGRES = "packages/{db,server}/**/*.test.ts";
const EXCLUDE = [...defaultExclude, "**/{.next,dist}/**"];

export default defineConfig({
  resolve: { alias: { "@/": fileURLToPath(new URL("apps/web/src/", import.meta.url)) } },
  test: {
    // Only there to end a hang: real databases and servers are slow on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{apps,packages,scripts}/**/*.test.{ts,tsx}"],
          exclude: [...EXCLUDE, NEEDS_POSTGRES],
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: [NEEDS_POSTGRES],
          exclude: EXCLUDE,
          globalSetup: "packages/db/src/testing/global-setup.ts",
        },
      },
    ],
  },
});
