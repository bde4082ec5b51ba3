import fc from "fast-check";
import { expect, it } from "vitest";

import { type DiffRow, diffRows } from "./diff-rows";
import { fold } from "./fold";

const MARKS = { same: ["", ""], added: ["{", "}"], removed: ["[", "]"] };

const show = (rows: DiffRow[]) =>
  rows.map((row) => row.spans.map(({ change, text }) => MARKS[change].join(text)).join(""));

const side = (rows: DiffRow[], which: "before" | "after") =>
  rows
    .filter((row) => row[which] !== null)
    .map((row) =>
      row.spans
        .filter((span) => span.change !== (which === "before" ? "added" : "removed"))
        .map((span) => span.text)
        .join(""),
    );

const file = (lines: string[]) => lines.map((line) => `${line}\n`).join("");
const numbered = (count: number, word: string) =>
  Array.from({ length: count }, (_, n) => `${word} line ${n}`);

it("marks a reworded phrase inside its line", () => {
  const rows = diffRows(
    "card_arrival: the customer has no card.",
    "card_arrival: the customer awaits an ordered card.",
  );
  expect(show(rows)).toEqual(["card_arrival: the customer [has no]{awaits an ordered} card."]);
});

it("keeps unrelated lines apart, and still finds the line that was edited", () => {
  const rows = diffRows("Reply with the label.\n", "## Output\nReply with one label.\n");
  expect(show(rows)).toEqual(["{## Output}", "Reply with [the]{one} label."]);
  expect(rows.map(({ before, after }) => [before, after])).toEqual([
    [null, 1],
    [1, 2],
  ]);
});

it("marks single characters in Japanese, and whole words with accents", () => {
  expect(show(diffRows("返金を確認する", "送金を確認する"))).toEqual(["[返]{送}金を確認する"]);
  expect(show(diffRows("order a café today", "order a cafés today"))).toEqual([
    "order a [café]{cafés} today",
  ]);
});

it("counts an added blank line as a change, and a line ending as none", () => {
  expect(diffRows("a\nb", "a\n\nb").map((row) => row.changed)).toEqual([false, true, false]);
  expect(diffRows("a\r\nb\r\n", "a\nb").some((row) => row.changed)).toBe(false);
});

it("gives back both texts exactly", () => {
  const line = fc.array(fc.constantFrom("a", "bb", "card", " ", "  ", ".", "😀", "金"), { maxLength: 10 });
  const lines = fc.array(
    line.map((parts) => parts.join("")),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const rows = diffRows(file(before), file(after));
      expect(side(rows, "before")).toEqual(before);
      expect(side(rows, "after")).toEqual(after);
      expect(fold(rows).flatMap((section) => section.rows)).toEqual(rows);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it.each([
  [
    "every line differs",
    ["top", ...numbered(50_000, "old"), "end"],
    ["top", ...numbered(50_000, "new"), "end"],
  ],
  ["one line is a megabyte", [numbered(60_000, "old").join(" ")], [numbered(60_000, "new").join(" ")]],
  ["one word is a megabyte", ["a".repeat(1_000_000)], ["b".repeat(1_000_000)]],
])("gives a true diff of huge texts where %s", (_, before, after) => {
  const rows = diffRows(file(before), file(after));
  expect(file(side(rows, "before")) === file(before)).toBe(true);
  expect(file(side(rows, "after")) === file(after)).toBe(true);
});

it("folds all but three lines on each side of a change", () => {
  const before = numbered(30, "same");
  const sections = fold(diffRows(file(before), file(before.with(10, "same line ten"))));
  expect(sections.map(({ folded, rows }) => [folded, rows.length])).toEqual([
    [true, 7],
    [false, 7],
    [true, 16],
  ]);
});
