import { expect, test } from "@playwright/test";
import { routingJob, startModelServer } from "@whetstone/testing";

import { ADMIN, adminApi, upload } from "./support/api";
import { startDashboard } from "./support/dashboard";
import { button } from "./support/page";
import { expectSound } from "./support/screen";

const job = routingJob({ cases: 60 });

test("a reviewer measures each edit, and the figures go stale with the text", async ({ page }) => {
  test.setTimeout(200_000);
  const [models, dashboard] = await Promise.all([startModelServer(job.handler), startDashboard()]);
  const { url } = dashboard;
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  try {
    const api = await adminApi(url, "sign-up");
    const local = { name: "local", provider: "compatible", baseUrl: models.url, concurrency: 8 } as const;
    const { id: connectionId } = await api.connections.create.mutate({
      ...local,
      models: ["target", "optimizer"],
    });
    const skill = new FormData();
    skill.set("file", new File([job.skill], "SKILL.md"));
    const { skillVersionId } = await api.skills.create.mutate(skill);
    const { datasetVersionId } = await api.datasets.save.mutate(upload("messages", job.csv));
    const run = await api.runs.start.mutate({
      ...{ skillVersionId, datasetVersionId, method: "edits", tuning: { preset: "classic", epochs: 1 } },
      targets: [{ connectionId, modelId: "target" }],
      optimizer: { connectionId, modelId: "optimizer" },
    });
    await expect.poll(async () => (await api.runs.get.query(run)).status, { timeout: 90_000 }).toBe("done");
    const review = await api.reviews.request.mutate(run);
    const { texts } = await api.reviews.get.query(review);
    const reworded = texts.skill.replace("Routes a", "Sends a").replace("nothing else.", "nothing more.");
    await api.reviews.touchUp.mutate({ ...review, skill: reworded });
    await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
    await page.goto(`${url}/reviews/${review.reviewNumber}`);

    await button(page, "Measure each edit").click();
    await expect(region("Plan")).toContainText("so the figures are optimistic");
    await expectSound(page, "review-worth-plan");
    await button(page, "Start measuring").click();
    await expect(region("Worth of edit 3")).toContainText(/It helps.*Optimistic/, { timeout: 90_000 });
    await expect(region("Worth of edit 2")).toContainText("No clear effect");
    await expect(region("Edit 1")).toContainText("Not measured. A task case never sees the description.");
    await expect(region("Checks")).toContainText("No run has given a verdict on this exact text");
    await expectSound(page, "review-worth");

    await page.getByRole("checkbox", { name: "Edit 2" }).click();
    await expect(page.getByText("its figures no longer apply")).toBeVisible();
    await expect(region("Worth of edit 3")).toBeHidden();
    await page.getByRole("link", { name: "Run 2" }).click();
    await expect(page.getByRole("table", { name: "What each edit is worth" })).toContainText("Edit 3");
    await expectSound(page, "review-worth-run");
  } finally {
    await Promise.all([dashboard.stop(), models.close()]);
  }
});
