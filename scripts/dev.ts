import { spawn } from "node:child_process";
import { utimesSync, watch } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { runDashboard } from "../apps/cli/src/serve/dashboard";

const root = fileURLToPath(new URL("..", import.meta.url));
const webFolder = path.join(root, "apps/web");
const next = createRequire(path.join(webFolder, "package.json")).resolve("next/dist/bin/next");

// Next reloads pages and routes, but not the code that takes a run's steps: that is loaded once, at start.
// It does restart when its config is touched.
for (const folder of ["core/src", "formats/src", "models/src", "server/src/workflow"]) {
  watch(path.join(root, "packages", folder), { recursive: true, persistent: false }, (_event, file) => {
    if (file?.endsWith(".ts") && !file.endsWith(".test.ts")) {
      utimesSync(path.join(webFolder, "next.config.ts"), new Date(), new Date());
    }
  });
}

await runDashboard(
  {
    migrationsFolder: path.join(root, "prisma/migrations"),
    examplesFolder: path.join(root, "examples"),
    spawn: (environment) =>
      spawn(process.execPath, [next, "dev", `--hostname=${environment.HOSTNAME}`], {
        cwd: webFolder,
        // Next otherwise kills the app a tenth of a second after asking it to stop.
        env: { ...environment, NEXT_EXIT_TIMEOUT_MS: "7000" },
        stdio: ["ignore", "inherit", "inherit"],
      }),
  },
  // A folder of its own, so that a migration under development never reaches real data.
  { ...process.env, WHETSTONE_DATA_DIR: process.env.WHETSTONE_DATA_DIR || path.join(root, ".whetstone") },
);
