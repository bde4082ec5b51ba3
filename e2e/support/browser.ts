import { existsSync } from "node:fs";
import path from "node:path";

import { chromium } from "@playwright/test";

// The headless shell comes first. It is Chromium without its windows and menus, so it takes less CPU.
const PROGRAMS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome-stable",
  "google-chrome",
  "chromium-browser",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** WHETSTONE_BROWSER, else the machine's Chromium or Chrome, else one that Playwright has downloaded. */
export function findBrowser(): string | undefined {
  const { WHETSTONE_BROWSER, PATH = "" } = process.env;
  if (WHETSTONE_BROWSER) {
    if (existsSync(WHETSTONE_BROWSER)) return WHETSTONE_BROWSER;
    throw new Error(`WHETSTONE_BROWSER names ${WHETSTONE_BROWSER}, which does not exist.`);
  }
  const onPath = PROGRAMS.flatMap((name) =>
    PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((file) => existsSync(file));
}
