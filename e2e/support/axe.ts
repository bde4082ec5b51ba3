import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import type { Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Checks the page against all of axe's default rules. This loads axe once for each document, where
 * @axe-core/playwright loads it twice and opens a tab for every check, which costs more than the check itself.
 */
export async function findViolations(page: Page): Promise<Axe.Result[]> {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => typeof axe === "undefined")) await frame.evaluate(SOURCE);
  }
  // `resultTypes` only leaves out the details of the elements that pass.
  return page.evaluate(async () => (await axe.run({ resultTypes: ["violations"] })).violations);
}
