import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { contentKey, inputKey } from "./case";
import { findCopies } from "./copies/find";
import { groupByQuestion, inTurns } from "./groups";
import { chooseSealed, separateSealed } from "./seal";
import { splitOpen } from "./split";

function splitCases(cases, chosen) {
  const groups = groupByQuestion(cases, findCopies(cases).questions);
  const { open, sealed } = separateSealed(groups, chosen.marks);
  return { ...splitOpen(open, chosen), sealed: inTurns(sealed.toSorted((a, b) => (a.key < b.key ? -1 : 1))) };
}
const seal = (cases, history) =>
  chooseSealed(cases, findCopies(cases).questions, { sealedBefore: new Set(), ...history });

const make = (rows) =>
  rows.map(([input, label, split], row) => ({
    id: `${row + 1}`,
    input,
    label,
    split,
    checks: [{ grader: "label", oneOf: [label ?? "x"] }],
  }));
const numbered = (count, from = 0) =>
  make(Array.from({ length: count }, (_, index) => [`input ${from + index}`]));
const options = { seed: 0, holdout: 0.5, marks: new Set() };
const anyOptions = fc.record({
  seed: fc.nat(),
  holdout: fc.constantFrom(0.2, 0.4, 0.5, 0.75),
  marks: fc.constant(new Set()),
});
const params = { seed: 1, numRuns: 200 };

const messyRows = fc.array(
  fc.tuple(
    fc.tuple(fc.constantFrom("ask", " ASK "), fc.nat(40)).map((parts) => parts.join(" ")),
    fc.constantFrom("a", "b", "c", "d"),
    fc.constantFrom(undefined, undefined, undefined, "train", "validation", "sealed"),
  ),
  { maxLength: 60, size: "max" },
);

describe("splitting", () => {
  it("puts each case in one split, and equal inputs in the same one", () => {
    fc.assert(
      fc.property(messyRows, anyOptions, (rows, chosen) => {
        const splits = Object.values(splitCases(make(rows), chosen));
        expect(
          splits
            .flat()
            .map(({ id }) => id)
            .sort(),
        ).toEqual(
          make(rows)
            .map(({ id }) => id)
            .sort(),
        );
        const inputs = splits.flatMap((cases) => [...new Set(cases.map(inputKey))]);
        expect(new Set(inputs).size).toBe(inputs.length);
      }),
      params,
    );
  });

  it("ignores the order of rows", () => {
    const reordered = messyRows.chain((rows) =>
      fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })),
    );
    const contents = (rows, chosen) =>
      Object.values(splitCases(make(rows), chosen)).map((cases) => cases.map(contentKey));
    fc.assert(
      fc.property(reordered, anyOptions, ([rows, shuffled], chosen) => {
        expect(contents(shuffled, chosen)).toEqual(contents(rows, chosen));
      }),
      params,
    );
  });

  it("is exact in size, with each label within one case of its share", () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 2, max: 30 }), { minLength: 1, maxLength: 8 }),
        anyOptions,
        (counts, chosen) => {
          const cases = make(
            counts.flatMap((count, label) =>
              Array.from({ length: count }, (_, n) => [`${label} ${n}`, `l${label}`]),
            ),
          );
          const { validation } = splitCases(cases, chosen);
          expect(validation).toHaveLength(Math.round(cases.length * chosen.holdout));
          for (const [index, count] of counts.entries()) {
            const got = validation.filter(({ label }) => label === `l${index}`).length;
            expect(Math.abs(got - (count * validation.length) / cases.length)).toBeLessThan(1);
          }
        },
      ),
      params,
    );
  });

  it("stays exact when some inputs repeat", () => {
    const cases = make([..."aaabbccdef"].map((input) => [input]));
    for (let seed = 0; seed < 200; seed += 1)
      expect(splitCases(cases, { ...options, seed }).validation).toHaveLength(5);
  });

  it("changes with the seed", () => {
    const ids = (seed) =>
      splitCases(numbered(40), { ...options, seed })
        .train.map(({ id }) => id)
        .sort();
    expect(ids(1)).not.toEqual(ids(2));
  });

  it("sends a label with one case to train", () => {
    const cases = make([
      ["a", "common"],
      ["b", "common"],
      ["c", "common"],
      ["d", "rare"],
    ]);
    for (let seed = 0; seed < 20; seed += 1) {
      expect(splitCases(cases, { ...options, seed }).train.map(({ input }) => input)).toContain("d");
    }
  });

  it("follows the author's split, but never trains on a marked input", () => {
    const cases = make([
      ["a", "x", "train"],
      ["b", "x", "train"],
      ["c", "y", "validation"],
      ["d", "x", "sealed"],
      ["e", "x", "train"],
    ]);
    const split = splitCases(cases, { ...options, marks: new Set([inputKey({ input: "e" })]) });
    expect(Object.values(split).map((list) => list.map(({ input }) => input).sort())).toEqual([
      ["a", "b"],
      ["c"],
      ["d", "e"],
    ]);
  });
});

describe("sealing", () => {
  const fresh = { marked: new Set(), used: new Set() };

  it("marks none of a set that is small enough for folds, and then the fifth with the lowest hashes", () => {
    expect(seal(numbered(150), fresh)).toEqual([]);
    expect(seal(numbered(151).toReversed(), fresh)).toEqual(numbered(151).map(inputKey).sort().slice(0, 30));
  });

  it("tops a grown dataset up to a fifth, from inputs that no run has used", () => {
    const marked = new Set(seal(numbered(200), fresh));
    const used = new Set(
      numbered(200)
        .map(inputKey)
        .filter((key) => !marked.has(key)),
    );
    expect(seal(numbered(250), { marked, used })).toEqual(
      numbered(50, 200).map(inputKey).sort().slice(0, 10),
    );
    expect(seal(numbered(200), { marked, used })).toEqual([]);
  });

  it("marks the author's test cases and no others", () => {
    const cases = numbered(40).map((each, row) => ({ ...each, split: row < 2 ? "sealed" : undefined }));
    expect(seal(cases, fresh)).toEqual(cases.slice(0, 2).map(inputKey));
  });
});

it("keeps the keys that stored marks and cases depend on", () => {
  const testCase = { input: "Where is  my card?", checks: [{ oneOf: ["card"], grader: "label" }] };
  expect([inputKey(testCase), contentKey(testCase)]).toMatchInlineSnapshot(`
    [
      "c0070fb6d5dca2fa95d596ba4fe5c61c",
      "97cf62d00c62d0b06d4ebefd750352ec",
    ]
  `);
});
