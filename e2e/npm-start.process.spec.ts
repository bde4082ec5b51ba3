import { realpathSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";

import { startDashboard } from "./support/dashboard";
import { postgresPid, temporaryFolder } from "./support/serve-process";

const npm = ["start", "--silent"];

test("npm start installs and builds nothing once it has, and SIGTERM to npm stops everything", async () => {
  const dashboard = await startDashboard({ npm });

  expect(dashboard.output()).toMatch(/^Whetstone is running at \S+\nIts data is in .+\n$/);
  expect(await dashboard.stop()).toBe(0);
  expect(postgresPid(dashboard.dataDir)).toBeNull();
});

test("SIGKILL to npm stops everything", async () => {
  const dashboard = await startDashboard({ npm });

  await dashboard.kill();

  expect(postgresPid(dashboard.dataDir)).toBeNull();
});

test("npm run whetstone reads a path from where it was typed, and stops with npm", async () => {
  // The command is typed in a new temporary folder, which lies beside this one.
  const dataDir = realpathSync(temporaryFolder());
  const env = { WHETSTONE_DATA_DIR: `../${path.basename(dataDir)}` };

  const dashboard = await startDashboard({ npm: ["run", "-s", "whetstone", "--", "serve"], dataDir, env });
  expect(dashboard.output()).toContain(`Its data is in ${dataDir}\n`);

  await dashboard.stop();
  expect(postgresPid(dataDir)).toBeNull();
});
