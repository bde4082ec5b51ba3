import { expect, test } from "@playwright/test";

import { expectAccessible } from "./support/page";

const PAGE = `<!doctype html><html lang="en"><title>Test</title><main><h1>Test</h1></main></html>`;

test("the accessibility check passes a sound page, and fails each fault that is added later", async ({
  page,
}) => {
  await page.setContent(PAGE);
  await expectAccessible(page);

  for (const [rule, html] of [
    ["button-name", "<button></button>"],
    ["color-contrast", '<p style="color: #ddd">Too pale to read</p>'],
  ]) {
    await page.locator("main").evaluate((main, fault) => main.insertAdjacentHTML("beforeend", fault), html);
    await expect(expectAccessible(page)).rejects.toThrow(rule);
  }
});
