import { expect, test } from "@playwright/test";

import { startDashboard } from "./support/dashboard";
import { button, signUp, upload } from "./support/page";
import { expectSound } from "./support/screen";

test("the import asks how answers are numbered, and offers to skip unsupported checks", async ({ page }) => {
  const dashboard = await startDashboard();
  await signUp(page, dashboard.url);
  await page.goto(`${dashboard.url}/datasets/import`, { waitUntil: "networkidle" });

  await upload(page, "Dataset file", "quiz.csv", "question,A,B,C,answer\nWhich one hops?,Gull,Hare,Newt,2\n");
  await expect(page.getByText(/The file does not show whether/)).toBeVisible();
  await expect(button(page, "Import")).toBeDisabled();
  await button(page, "Open the settings").click();
  await expectSound(page, "import-question");
  await page.getByLabel("Answers are").selectOption("Numbers from 1");
  await expect(page.getByRole("row", { name: "Which one hops?" })).toContainText("B. Hare");
  await expect(button(page, "Import 1 case")).toBeEnabled();

  const tests = "input,__expected1,__expected2\nHello,contains:hi,\nBye,contains:bye,similar:goodbye\n";
  await upload(page, "Dataset file", "tests.csv", tests);
  await expect(page.getByText("Kept, but left out of runs", { exact: true })).toBeVisible();
  await page.getByLabel("Skip unsupported checks").check();
  await expect(page.getByText(/The score leaves out what Whetstone cannot grade/)).toBeVisible();
  await expect(page.getByText("Kept, but left out of runs", { exact: true })).toBeHidden();
  await expectSound(page, "import-skipped-checks");
  await dashboard.stop();
});
