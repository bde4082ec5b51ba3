import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { FIRST, play, type Subject, sequences } from "./testing/sequences";
import { folderTeam } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

async function realReview(): Promise<Subject> {
  const { author, reviewer, save, live, approve, propose, see } = await folderTeam(test, FIRST);
  let review: { reviewNumber: number };
  let lastId: string;
  return {
    live: async () => (await live()).files,
    async request(files) {
      lastId = await save(files, (await live()).id);
      review = { reviewNumber: (await author.reviews.request({ skillVersionId: lastId })).reviewNumber };
    },
    async see() {
      const { edits, files, merge, checks } = await see(review);
      const paths = files.filter(({ size }) => size !== null).map(({ path }) => path);
      const read = async (path) => [path, (await reviewer.reviews.file({ ...review, path })).after];
      return {
        cards: edits.map((edit) => ({ ...edit, line: edit.place?.line ?? null })),
        text: Object.fromEntries(await Promise.all(paths.map(read))),
        clashes: merge?.clashes.filter(({ choice }) => !choice) ?? [],
        stale: checks.base.base !== checks.base.live,
      };
    },
    tick: (index, ticked) => reviewer.reviews.tick({ ...review, edit: index + 1, ticked }),
    touchUp: (files) =>
      reviewer.reviews.touchUp({
        ...review,
        files: Object.entries(files).map(([path, text]) => ({ path, text })),
      }),
    async putUp(files, pulled) {
      lastId = await save(files, pulled ? (await live()).id : lastId);
      await author.reviews.replace({ ...review, skillVersionId: lastId });
    },
    approveOther: async (files) => approve(await propose(files, (await live()).id)),
    move: (keepText) => author.reviews.moveToLive({ ...review, keepText }),
    settle: (clash, choice) => author.reviews.settle({ ...review, clash, choice }),
    approve: () => approve(review),
  };
}

it("holds the three properties through the real procedures", { timeout: 300_000 }, async () => {
  let clashes = 0;
  for (const sequence of fc.sample(sequences, { seed: 13, numRuns: 5 })) {
    clashes += (await play(await realReview(), sequence)).clashes;
  }
  expect(clashes).toBeGreaterThan(1);
});
