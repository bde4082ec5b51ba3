import path from "node:path";

import { expect, type Page } from "@playwright/test";

import { endTransitions, expectAccessible } from "./page";

const PHONE = { width: 390, height: 844 };

/** Checks the page with axe, light and wide, then dark at 390 px. `WHETSTONE_SCREENSHOTS` names a folder for pictures. */
export async function expectSound(page: Page, name: string) {
  const wide = page.viewportSize() ?? PHONE;
  const folder = process.env.WHETSTONE_SCREENSHOTS;
  for (const [colorScheme, size] of [
    ["light", wide],
    ["dark", PHONE],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await endTransitions(page);
    if (folder)
      await page.screenshot({ path: path.join(folder, `${name}-${colorScheme}.png`), fullPage: true });
    await expectAccessible(page);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `the width of ${name}`)
      .toBeLessThanOrEqual(size.width);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(wide);
}
