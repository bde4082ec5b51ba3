import { expect, test } from "@playwright/test";
import { createDb } from "@whetstone/db";
import { runningPostgresUrl } from "@whetstone/db/admin";
import { routingJob } from "@whetstone/testing";

import { startDashboard } from "./support/dashboard";
import { button, signUp, upload } from "./support/page";
import { expectSound } from "./support/screen";

test("a file that gets a thread is previewed, refused and saved like any other, with its progress", async ({
  page,
}) => {
  const dashboard = await startDashboard();
  const db = createDb(runningPostgresUrl(`${dashboard.dataDir}/postgres`));
  const { csv } = routingJob({ cases: 6000 });
  await signUp(page, dashboard.url);
  await page.goto(`${dashboard.url}/datasets/import`, { waitUntil: "networkidle" });

  await upload(page, "Dataset file", "long.csv", `${csv}${"x".repeat(2 ** 20 + 1)},billing\n`);
  await expect(page.getByText(/limit of 1 MB/)).toBeVisible();
  await upload(page, "Dataset file", "many.csv", csv);
  await expect(page.getByText("Cases, across 5 labels")).toBeVisible();
  // The thread still holds its last reading, which is now the wrong one.
  await page.getByLabel("Grader for expected answers").selectOption("Exact");
  await expect(page.getByRole("row", { name: "I forgot my password." }).first()).toContainText(
    "Exactly login",
  );
  await expect(button(page, "Import 6,000 cases")).toBeEnabled();

  // Marks are written last, so the import waits here with every case saved.
  await db.$transaction(
    async (tx) => {
      await tx.$executeRaw`LOCK TABLE "SealedMark" IN SHARE MODE`;
      await button(page, "Import 6,000 cases").click();
      await expect(page.getByText("Saved 6,000 of 6,000 cases")).toBeVisible();
      await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "100");
      await expectSound(page, "import-progress");
    },
    { timeout: 150_000 },
  );

  await expect(page.getByRole("heading", { name: "many", exact: true })).toBeVisible();
  await expect(page.getByText("1,200 of 6,000")).toBeVisible();
  await db.$disconnect();
  await dashboard.stop();
});
