import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";

import { defaultExclude, defineConfig } from "vitest/config";

import { PACKAGES } from "./scripts/checks/packages.mjs";

const NEEDS_POSTGRES = ["db", "server"];

export default defineConfig({
  resolve: { alias: { "@/": fileURLToPath(new URL("apps/web/src/", import.meta.url)) } },
  test: {
    // Vitest leaves one core free by default, which is half of a two-core machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // These limits are only there to end a hang: real databases and servers are slow on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: PACKAGES.map(({ name, folder }) => ({
      extends: true,
      test: {
        name,
        include: [`${folder}/**/*.test.{ts,tsx}`],
        exclude: [...defaultExclude, "**/{.next,dist}/**"],
        globalSetup: NEEDS_POSTGRES.includes(name) ? "packages/db/src/testing/global-setup.ts" : [],
      },
    })),
  },
});
