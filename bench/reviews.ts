// `npm run bench:reviews` times comparing and merging a skill, and what a 1 MB reference does to other pages.

import { writeZip } from "@whetstone/formats/package";

import { draftOf } from "../packages/server/src/reviews/model/draft";
import { type Folder, fileOf, SKILL } from "../packages/server/src/reviews/model/folder";
import { carryOver } from "../packages/server/src/reviews/model/steps";
import { viewEdits } from "../packages/server/src/reviews/view/edits";
import { millis, percentile, report, seconds, spread, timeOf } from "./speed/report";
import { type Site, withDashboard, withPage } from "./speed/site";
import { timesDuring } from "./speed/watch";

const SMALL = { lines: 500, changes: 50, repeats: 30, targetMs: 100 };
const LARGE_BYTES = 1_000_000;
/** The longest that another page may wait and still count as answering. */
const MOST_WAIT_MS = 1000;

/** The review and the live version each change 50 lines. One change in five is to the same line, and so clashes. */
function compareAndMerge(): void {
  const every = SMALL.lines / SMALL.changes;
  const folderOf = (word: string, isChanged: (at: number) => boolean): Folder => {
    const lines = Array.from({ length: SMALL.lines }, (_, at) =>
      at % 5 === 4
        ? "\n"
        : `- Rule ${at}: answer ${isChanged(at) ? word : "plainly"} when a customer asks about it.\n`,
    );
    return new Map([[SKILL, fileOf(Buffer.from(lines.join("")))]]);
  };
  const base = folderOf("", () => false);
  const text = folderOf("briefly", (at) => at % every === 0);
  const live = folderOf("kindly", (at) => at % every === (at % (5 * every) < every ? 0 : 5));
  const work = { draft: draftOf(base, text), notes: [] };
  const { clashes } = carryOver(work, live, {});
  const choices = Object.fromEntries(clashes.map(({ key }) => [key, { take: "mine" } as const]));
  const merged = carryOver(work, live, choices).work;
  if (viewEdits(work, new Set()).edits.length !== 50 || clashes.length !== 10 || !merged) {
    throw new Error("The skill did not give 50 cards and 10 clashes.");
  }
  viewEdits(merged, new Set());
}

async function benchSmall(): Promise<void> {
  const times: number[] = [];
  for (let repeat = 0; repeat < SMALL.repeats; repeat++)
    times.push(await timeOf(async () => compareAndMerge()));
  const figure = `first ${millis(times[0] ?? 0)}, ${spread(times)}`;
  report(
    "Comparing and merging 500 lines with 50 changes on each side",
    figure,
    percentile(times, 1) < SMALL.targetMs,
  );
}

type Line = (at: number) => string;

const prose =
  (word: string): Line =>
  (at) =>
    `Entry ${at} of the reference says ${word} about the matter.\n`;
const every =
  (step: number, offset: number, word: string): Line =>
  (at) =>
    prose(at % step === offset ? word : "little")(at);

/** Each is the base, the review and the live version. */
const REFERENCES: Record<string, [Line, Line, Line]> = {
  "a few scattered changes": [prose("little"), every(400, 0, "more"), every(400, 200, "less")],
  "every other line rewritten": [prose("little"), every(2, 0, "more"), every(2, 1, "less")],
  "every line rewritten": [prose("little"), prose("more"), prose("less")],
  "short lines that all repeat": [
    (at) => `${at % 2}\n`,
    (at) => `${at % 3}\n`,
    (at) => `${at % 997 ? at % 2 : 7}\n`,
  ],
};

async function benchLarge({ api, dashboard }: Site, name: string, sides: [Line, Line, Line]): Promise<void> {
  const count = Math.floor(LARGE_BYTES / sides[0](10_000).length);
  const [base, mine, theirs] = sides.map((line) => {
    const reference = Array.from({ length: count }, (_, at) => line(at)).join("");
    const files = { [SKILL]: "Read reference.md.\n", "reference.md": reference };
    const zip = writeZip(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));
    return new File([Buffer.from(zip)], "skill.zip");
  });
  function form(fields: Record<string, string | File | undefined>): FormData {
    const data = new FormData();
    for (const [field, value] of Object.entries(fields)) if (value) data.set(field, value);
    return data;
  }
  const { skillId, skillVersionId } = await api.skills.create.mutate(form({ name, file: base }));
  const waiting = await api.skills.addVersion.mutate(form({ skillId, skillVersionId, file: mine }));
  const other = await api.skills.addVersion.mutate(form({ skillId, skillVersionId, file: theirs }));

  let reviewNumber = 0;
  async function work(): Promise<void> {
    ({ reviewNumber } = await api.reviews.request.mutate({ skillVersionId: waiting.skillVersionId }));
    await api.reviews.get.query({ reviewNumber });
    for (const ticked of [false, true]) await api.reviews.tick.mutate({ reviewNumber, edit: 1, ticked });
    const first = await api.reviews.request.mutate({ skillVersionId: other.skillVersionId });
    const { stamp } = await api.reviews.get.query(first);
    await api.reviews.approve.mutate({ ...first, stamp, acknowledged: ["verdict", "folded"] });
    await api.reviews.moveToLive.mutate({ reviewNumber });
    await api.reviews.get.query({ reviewNumber });
  }
  let workMs = 0;
  const waits = await timesDuring(
    () => api.runs.list.query({}),
    async () => (workMs = await timeOf(work)),
  );
  report(`A 1 MB reference with ${name}, nine requests`, seconds(workMs));
  report("  another page's query meanwhile", spread(waits), percentile(waits, 1) < MOST_WAIT_MS);

  await withPage(dashboard, async (page) => {
    await page.goto("/reviews", { waitUntil: "networkidle" });
    const open = () =>
      page
        .goto(`/reviews/${reviewNumber + 1}`)
        .then(() => page.getByRole("region", { name: "Edit 1", exact: true }).waitFor());
    report("  opening a review of it in a browser", seconds(await timeOf(open)));
  });
}

await benchSmall();
await withDashboard(async (site) => {
  for (const [name, sides] of Object.entries(REFERENCES)) await benchLarge(site, name, sides);
});
