import { expect, test } from "@playwright/test";

import { endTransitions } from "./support/page";

test("the check of a screen ends transitions, also those inside a closed <details>", async ({ page }) => {
  await page.setContent(`
    <style>p { color: red; transition: color 1000s } .changed p { color: blue }</style>
    <p>Shown</p><details><p>Folded</p></details>`);
  const colours = () =>
    page.locator("p").evaluateAll((texts) => texts.map((text) => getComputedStyle(text).color));
  await colours();
  await page.evaluate(() => document.body.classList.add("changed"));
  expect(await colours()).not.toContain("rgb(0, 0, 255)");

  await endTransitions(page);

  expect(await colours()).toEqual(["rgb(0, 0, 255)", "rgb(0, 0, 255)"]);
});
