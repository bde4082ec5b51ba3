import { availableParallelism } from "node:os";

import { defineConfig, type Project } from "@playwright/test";

import { findBrowser } from "./support/browser";

const ANY_SPEC = /\.spec\.ts$/;
const NEEDS_NO_BROWSER = /\.process\.spec\.ts$/;

function browserProjects(): Project[] {
  const executablePath = findBrowser();
  if (executablePath) {
    // Without a graphics card, Chromium would emulate one, which costs more than drawing directly.
    const launchOptions = { executablePath, args: ["--disable-gpu"] };
    const use = { launchOptions, viewport: { width: 1360, height: 900 } };
    return [{ name: "browser", testMatch: ANY_SPEC, testIgnore: NEEDS_NO_BROWSER, use }];
  }
  if (process.env.CI) {
    throw new Error("Found no Chromium or Chrome. Install one, or set WHETSTONE_BROWSER to its path.");
  }
  // The last line of `npm test` says that the browser tests were skipped.
  return [];
}

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Each file has a server and a database of its own, so files can run side by side.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // These limits are only there to end a hang: real servers are slow on a busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  // Recording a trace slows every test. To get one, run `npm test -- e2e NAME --trace on`.
  use: { screenshot: "only-on-failure", actionTimeout: 30_000 },
  projects: [{ name: "process", testMatch: NEEDS_NO_BROWSER }, ...browserProjects()],
});
