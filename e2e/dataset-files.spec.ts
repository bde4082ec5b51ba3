import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";

import { type Dashboard, startDashboard } from "./support/dashboard";
import { button, download, signUp } from "./support/page";
import { expectSound } from "./support/screen";

const PAGE = "<script>document.title = 'ran'</script>";
const FILES = {
  "cases.yaml": String.raw`
cases:
  - id: march-total
    prompt: Add up March in orders.csv, and write the total to total.txt.
    files: [{ path: ., from: fixtures }]
    setup: git init -q
    replies: ["Yes, go ahead."]
    env: { CURRENCY: EUR }
    checks:
      - { type: file_exists, path: "*.txt" }
      - { type: contains, path: total.txt, value: "1250" }
      - { type: tool_used, tool: Bash, input_match: 'sum\.py' }
      - { type: command, name: The total is right, run: sh check.sh, files: [{ path: check.sh, from: checks/total.sh }] }
      - The reply names the month.
  - { id: greeting, prompt: Say hello., expected: hello }
`,
  "evals/triggers.csv": "query,should_trigger\nSum my orders,yes\n",
  "fixtures/orders.csv": "month,amount\nMarch,1250\n",
  "fixtures/site/index.html": PAGE,
  "fixtures/.env": "KEY=stays-here",
  "checks/total.sh": "grep -q 1250 total.txt\n",
};

let dashboard: Dashboard;
test.beforeAll(async () => {
  dashboard = await startDashboard();
});
test.afterAll(() => dashboard.stop());

test("a folder of cases with files is imported, read, edited and exported", async ({ page }, {
  outputDir,
}) => {
  const folder = path.join(outputDir, "orders");
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  const dialog = page.getByRole("dialog");
  const row = page.getByRole("table", { name: "Cases" }).getByRole("row", { name: "march-total" });
  await signUp(page, dashboard.url);

  await test.step("import", async () => {
    await page.goto(`${dashboard.url}/datasets/import`);
    await expect(button(page, "Choose a folder")).toBeEnabled();
    await page.getByLabel("Dataset folder").setInputFiles(folder);
    await expect(page.getByText("“.env” was left out of an attached folder")).toBeVisible();
    await expectSound(page, "import-folder");
    await page.getByLabel("Dataset to import").selectOption("orders/evals/triggers.csv");
    await expect(button(page, "Import 1 case")).toBeVisible();
    await page.getByLabel("Dataset to import").selectOption("orders/cases.yaml");
    await button(page, "Import 2 cases").click();
    await expect(row).toContainText(
      /Set-up: git init -q.*Reply: Yes, go ahead.*Passes the command sh check.sh/,
    );
    await expectSound(page, "cases-with-files");
  });

  await test.step("a file opens as text, and downloads as it is", async () => {
    await button(page, "Open site/index.html").click();
    await expect(dialog.getByText(PAGE)).toBeVisible();
    expect(await download(page, "Download")).toBe(PAGE);
    await button(page, "Close").click();
  });

  await test.step("an edit keeps all that it does not touch", async () => {
    await button(page, "Edit case march-total").click();
    const own = dialog.getByRole("group", { name: "Files in the workspace" });
    await own
      .getByLabel("Files to attach")
      .setInputFiles({ name: "rates.json", mimeType: "application/json", buffer: Buffer.from("{}") });
    await own.getByLabel("Path of file 3").fill(".skills/rates.json");
    await dialog.getByLabel("Most calls").fill("3");
    await expectSound(page, "edit-case-with-files");
    await button(page, "Done").click();
    await expect(dialog.getByText("which is kept for the skill")).toBeVisible();
    await own.getByLabel("Path of file 3").fill("rates.json");
    await button(page, "Done").click();
    await button(page, "Save as a new version").click();
    await button(page, "Save version").click();
    await expect(page.getByRole("list", { name: "Changed cases" })).toContainText(
      /rates\.json.*1 to 3 times/s,
    );
    await page.getByRole("tab", { name: "Cases" }).click();
    await expect(row).toContainText(
      /orders\.csv.*rates\.json.*git init -q.*go ahead.*CURRENCY=EUR.*total is right.*check\.sh/,
    );
  });

  await test.step("the export is a zip that imports as the same cases", async () => {
    const started = page.waitForEvent("download");
    await button(page, "Export as CSV").click();
    const exported = await started;
    const zip = path.join(outputDir, exported.suggestedFilename());
    await exported.saveAs(zip);
    await page.getByRole("link", { name: "Upload a new version" }).click();
    await page.getByLabel("Dataset file").setInputFiles(zip);
    await button(page, "Import 2 cases").click();
    await expect(page.getByRole("heading", { name: "Export version 3" })).toBeVisible();
    await page.getByRole("tab", { name: "Changes" }).click();
    await expect(page.getByText("No case differs")).toBeVisible();
  });
});
