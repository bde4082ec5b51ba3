import { expect, it } from "vitest";

import { compare } from "../../stats/scores";
import { prober, rewriting, triggerRun } from "../../testing/trigger-run";
import { weakestModelGate } from "./weakest-model";

/** A description of `chars` characters with which each model passes so many of 100 queries. */
const side = ([chars, ...passes]) => ({
  documents: { description: "x".repeat(chars) },
  scored: passes.flatMap((count, model) =>
    Array.from({ length: 100 }, (_, id) => ({
      caseId: `${id}`,
      model: `${model}`,
      outcome: { kind: "judged", score: Number(id < count) },
    })),
  ),
});

it.each([
  ["a text within the limit beats one over it, whatever it scores", [1025, 90, 90], [1024, 10, 10], true],
  ["a mean higher by more than ε wins, though the weakest model falls", [10, 60, 60], [99, 100, 32], true],
  ["a mean lower by more than ε loses, though the weakest model rises", [99, 100, 40], [10, 64, 64], false],
  ["exactly ε higher is a tie, which the weakest model loses", [10, 60, 60], [5, 80, 50], false],
  ["exactly ε lower is a tie, which the weakest model wins", [10, 100, 40], [99, 65, 65], true],
  ["with equal minimums the shorter text wins", [10, 70, 60], [9, 64, 60], true],
  [
    "with equal minimums a longer text loses, though its mean is a little higher",
    [10, 64, 60],
    [11, 70, 60],
    false,
  ],
  ["a full tie stays with the best", [10, 70, 60], [10, 70, 60], false],
])("%s", (_rule, was, now, kept) => {
  const [best, candidate] = [side(was), side(now)];
  const comparison = compare(best.scored, candidate.scored);
  const gate = weakestModelGate({ selectEpsilon: 0.05, maxDescChars: 1024 });
  expect(gate({ best, candidate, comparison, peak: comparison.before }).kept).toBe(kept);
});

it("does not let a chain of tie-breaks drift down", async () => {
  const cases = Array.from({ length: 104 }, (_, id) => ({
    id: `${id}`,
    input: `${id}`,
    split: id < 100 ? "validation" : "train",
    shouldTrigger: id !== 103,
  }));
  // Each text is shorter and costs the strong model 4 points, so the mean falls 2 at a time.
  const run = await triggerRun({
    cases,
    repeats: 1,
    documents: { description: "96 ......" },
    target: prober((description, id) => Number(id) < Number.parseInt(description, 10)),
    others: { weak: prober((_description, id) => Number(id) < 40) },
    propose: rewriting("92 .....", "88 ....", "84 ...", "80 ..", "86 ."),
  });
  expect(run.outcomes).toEqual(["kept", "kept", "rejected", "rejected", "kept"]);
  expect(run.epochs[2].note).toContain("below the best mean seen, 68.0%");
  expect(run.state.best.validation.mean).toBeCloseTo(0.63);
});
