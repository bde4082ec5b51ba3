import { readdirSync } from "node:fs";

import { defineConfig, type Project } from "@playwright/test";

import { findBrowser } from "./support/browser";

const ANY_SPEC = /\.spec\.ts$/;
const NEEDS_NO_BROWSER = /\.process\.spec\.ts$/;

function browserProjects(): Project[] {
  const executablePath = findBrowser();
  if (executablePath) {
    const use = { launchOptions: { executablePath }, viewport: { width: 1360, height: 900 } };
    return [{ name: "browser", testMatch: ANY_SPEC, testIgnore: NEEDS_NO_BROWSER, use }];
  }
  const problem = "Found no Chromium or Chrome. Install one, or set WHETSTONE_BROWSER to its path.";
  if (process.env.CI) throw new Error(problem);
  // Each worker reads this file again.
  if (!process.env.TEST_WORKER_INDEX) {
    const skipped = readdirSync(import.meta.dirname).filter(
      (name) => ANY_SPEC.test(name) && !NEEDS_NO_BROWSER.test(name),
    );
    console.warn(`${problem}\nSkipped the browser tests: ${skipped.join(", ")}`);
  }
  return [];
}

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: each test runs a real server and database.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { trace: "retain-on-failure", actionTimeout: 30_000 },
  projects: [{ name: "process", testMatch: NEEDS_NO_BROWSER }, ...browserProjects()],
});
