import { expect, type Page } from "@playwright/test";
import { scriptedAgent, startModelServer } from "@whetstone/testing";

import type { Api } from "../../e2e/faults/team";
import { upload } from "../../e2e/support/api";
import { millis, percentile, report, spread } from "./report";
import { runToEnd, withDashboard, withPage } from "./site";
import { type Visit, visit } from "./visit";

const TOOL_CALLS = 200;
const VISITS = 20;
const TARGET_MS = 300;
/** A click that is answered within this time feels immediate. */
const CLICK_MS = 100;

const SKILL = "---\nname: notes\ndescription: Keeps notes.\n---\n\nKeep each note in a file.\n";
const CASE = {
  prompt: "Keep some notes.",
  max_turns: TOOL_CALLS + 1,
  checks: [
    { type: "tool_used", tool: "Edit", max: 0 },
    { type: "file_exists", path: "note-1.md" },
  ],
};

const NOTE = Array.from(
  { length: 40 },
  (_, line) => `Line ${line} of a note, which is about as long as a line of code.`,
).join("\n");

/** Five calls for each note. The last fails for one note in four. */
function callsFor(note: number) {
  const file_path = `note-${note}.md`;
  return [
    { name: "Write", input: { file_path, content: NOTE } },
    { name: "Read", input: { file_path } },
    { name: "Edit", input: { file_path, old_string: "Line 7 of a note", new_string: "The seventh line" } },
    { name: "Bash", input: { command: `tail -n 20 ${file_path}` } },
    { name: "Bash", input: { command: `grep -c ${note % 4 === 0 ? "absent" : "seventh"} ${file_path}` } },
  ].map((call) => ({ text: `Next, I will use ${call.name} on note ${note}.`, calls: [call] }));
}

/** Makes a real run of one long episode, and gives that episode's address. */
async function makeEpisode(api: Api): Promise<string> {
  const turns = Array.from({ length: TOOL_CALLS / 5 }, (_, note) => callsFor(note)).flat();
  const model = await startModelServer(scriptedAgent([...turns, "The notes are kept."]));
  const connection = {
    name: "local",
    provider: "compatible" as const,
    baseUrl: model.url,
    models: ["scripted"],
    concurrency: 1,
  };
  const { id: connectionId } = await api.connections.create.mutate(connection);
  const { skillVersionId } = await api.skills.create.mutate(upload("notes", SKILL));
  const { datasetVersionId } = await api.datasets.save.mutate(upload("notes.jsonl", JSON.stringify(CASE)));
  await runToEnd(api, {
    ...{ skillVersionId, datasetVersionId, method: null, optimizer: null },
    ...{ targets: [{ connectionId, modelId: "scripted" }], tuning: { maxCalls: 2 * TOOL_CALLS } },
  }).finally(model.close);
  const key = (await api.runs.cases.query({ runNumber: 1 })).items[0]?.original[0]?.callKey ?? "";
  const episode = await api.episodes.get.query({ runNumber: 1, key });
  const calls = episode?.steps.filter(({ kind }) => kind === "tool").length;
  if (calls !== TOOL_CALLS) throw new Error(`The episode has ${calls} tool calls.`);
  report(
    "The episode",
    `${episode?.steps.length} steps, ${episode?.files.length} files, ${Math.round(JSON.stringify(episode).length / 1000)} KB`,
  );
  return `/runs/1/episode?${new URLSearchParams({ key })}`;
}

// These two are text for the same reason as the script in visit.ts.
const CLICK = `async (button) => {
  const began = performance.now();
  button.click();
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}`;

const SCROLL = `async () => {
  const frames = [];
  scrollTo(0, 0);
  for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
    scrollBy(0, 120);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}`;

async function reportSmoothness(page: Page): Promise<void> {
  const BUTTONS = `document.querySelectorAll("[aria-label=Timeline] li > button")`;
  const clicks: number[] = [];
  for (let row = 0; row < 2 * VISITS; row += 2)
    clicks.push(await page.evaluate(`(${CLICK})(${BUTTONS}[${row}])`));
  report("Opening or closing a step", spread(clicks), percentile(clicks, 0.95) < CLICK_MS);
  await page.getByRole("button", { name: "note-1.md", exact: true }).click();
  await expect(page.locator(":focus")).toBeInViewport();
  await page
    .getByRole("button", { name: /^Step \d+$/ })
    .last()
    .click();
  await expect(page.locator(":focus"), "a jump over rows that were never laid out").toBeInViewport();
  const openAll = `[...document.querySelectorAll("button")].find((each) => each.textContent === "Open all")`;
  report("Opening every step", millis(await page.evaluate(`(${CLICK})(${openAll})`)));
  report("A frame, while scrolling with every step open", spread(await page.evaluate(`(${SCROLL})()`)));
}

export function benchTimeline(): Promise<void> {
  return withDashboard(async ({ dashboard, api }) => {
    const address = await makeEpisode(api);
    await withPage(dashboard, async (page) => {
      const visits: Visit[] = [];
      while (visits.length < VISITS) visits.push(await visit(page, address));
      const shown = visits.map(({ shownMs }) => shownMs);
      report("Opening it, waiting for the API", spread(visits.map(({ apiMs }) => apiMs)));
      report("Opening it, until it is shown", spread(shown), percentile(shown, 0.95) < TARGET_MS);
      await reportSmoothness(page);
    });
  });
}
