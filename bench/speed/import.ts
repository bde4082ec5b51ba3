import path from "node:path";

import { routingJob } from "@whetstone/testing";

import { folderWith } from "./command";
import { percentile, report, seconds, spread, timeOf } from "./report";
import { withDashboard, withPage } from "./site";
import { timesDuring } from "./watch";

const CASES = 100_000;
const TARGET_MS = 15_000;
/** The longest that another page may wait and still count as answering. */
const MOST_WAIT_MS = 1000;

/** From choosing the file, through its preview, until the saved dataset's page lists its cases. */
export function benchImport(): Promise<void> {
  const file = path.join(folderWith({ "many.csv": routingJob({ cases: CASES }).csv }), "many.csv");
  return withDashboard(({ dashboard, api }) =>
    withPage(dashboard, async (page) => {
      await page.goto("/datasets/import", { waitUntil: "networkidle" });
      const steps: number[] = [];
      const confirm = page.getByRole("button", { name: `Import ${CASES.toLocaleString("en")} cases` });
      const waits = await timesDuring(
        () => api.runs.list.query({}),
        async () => {
          const choose = () => page.getByLabel("Dataset file").setInputFiles(file);
          steps.push(await timeOf(() => choose().then(() => confirm.click())));
          const saved = () => page.waitForURL(/datasets\/(?!import)/);
          steps.push(await timeOf(() => saved().then(() => page.locator("tbody tr").first().waitFor())));
        },
      );
      const [previewMs = 0, saveMs = 0] = steps;
      const figure = `${seconds(previewMs + saveMs)} (preview ${seconds(previewMs)}, saving ${seconds(saveMs)})`;
      report(`Importing ${CASES} cases in a browser`, figure, previewMs + saveMs < TARGET_MS);
      report("  another page's query meanwhile", spread(waits), percentile(waits, 1) < MOST_WAIT_MS);
    }),
  );
}
