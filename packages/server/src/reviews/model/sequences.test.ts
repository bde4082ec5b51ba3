import fc from "fast-check";
import { expect, it } from "vitest";

import { FIRST, type Files, play, type Subject, sequences } from "../testing/sequences";
import { viewEdits } from "../view/edits";
import { draftOf } from "./draft";
import { fileOf, textOf } from "./folder";
import * as steps from "./steps";

const folderOf = (files: Files) =>
  new Map(Object.entries(files).map(([path, text]) => [path, fileOf(Buffer.from(text))]));
const filesOf = (folder) => Object.fromEntries([...folder].map(([path, file]) => [path, textOf(file)]));

function pureReview(): Subject {
  let live = folderOf(FIRST);
  let work: steps.Work;
  let earlier = live;
  let merge = null;
  let choices = {};
  function keep({ draft, notes }) {
    // A review is stored without its cards, so they must come back the same from its folders.
    const unticked = draft.cards.filter(({ ticked }) => !ticked).map(({ key }) => key);
    work = { notes, draft: draftOf(draft.base, draft.text, draft.proposed, unticked) };
    expect(work.draft.cards).toEqual(draft.cards);
  }
  function tryMerge(next, given = {}) {
    [merge, choices] = [next, given];
    const merged = merge(choices).work;
    if (!merged) return;
    merge = null;
    keep(merged);
  }
  return {
    live: async () => filesOf(live),
    async request(files) {
      earlier = folderOf(files);
      keep({ draft: draftOf(live, earlier), notes: [] });
    },
    see: async () => ({
      cards: viewEdits(work, new Set()).edits.map((edit) => ({ ...edit, line: edit.place?.line ?? null })),
      text: filesOf(work.draft.text),
      clashes: merge?.(choices).clashes.filter(({ key }) => !choices[key]) ?? [],
      stale: work.draft.base !== live,
    }),
    tick: async (index, ticked) => keep(steps.tick(work, work.draft.cards[index], ticked, "Reviewer")),
    touchUp: async (files) => keep(steps.touchUp(work, folderOf(files), "Reviewer")),
    async putUp(files, pulled) {
      const sides = { earlier, version: folderOf(files), base: pulled ? live : work.draft.base };
      earlier = sides.version;
      tryMerge((given) => steps.putUp(work, sides, given));
    },
    async approveOther(files) {
      live = folderOf(files);
    },
    move: async (keepText) =>
      keepText
        ? keep(steps.keepText(work, live, 2))
        : tryMerge((given) => steps.carryOver(work, live, given)),
    settle: async (key, choice) => tryMerge(merge, { ...choices, [key]: choice }),
    async approve() {
      if (merge) throw new Error("A clash is not settled.");
      live = work.draft.text;
    },
  };
}

it("puts live only whole lines that someone wrote, exactly as the cards show, after any sequence", async () => {
  const totals = { approvals: 0, clashes: 0 };
  await fc.assert(
    fc.asyncProperty(sequences, async (sequence) => {
      const { approvals, clashes } = await play(pureReview(), sequence);
      totals.approvals += approvals;
      totals.clashes += clashes;
    }),
    { seed: 13, numRuns: 300 },
  );
  expect(Math.min(totals.approvals, totals.clashes)).toBeGreaterThan(200);
});
