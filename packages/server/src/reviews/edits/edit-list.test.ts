import fc from "fast-check";
import { expect, it } from "vitest";

import { carryOver, editTo, listOn, setTicked, textsOf } from "./edit-list";

const source = { kind: "touch-up", by: "Reviewer" } as const;
const texts = (skill: string) => ({ skill, guidance: "" });
const through = (base: string, ...steps: string[]) =>
  steps.reduce((list, step) => editTo(list, texts(step), source), listOn(texts(base)));
const ticks = (list) => list.edits.map(({ ticked }) => ticked);

it("unticks one of two changes to the same line", () => {
  const list = through("Reply with the label.\n", "Reply with one label.\n", "Reply with one label only.\n");
  expect(textsOf(setTicked(list, 1, false)).skill).toBe("Reply with the label only.\n");
  expect(textsOf(setTicked(list, 2, false)).skill).toBe("Reply with one label.\n");
});

it("keeps a row that was added after an unticked one", () => {
  const list = through("| a |\n| z |\n", "| a |\n| b |\n| z |\n", "| a |\n| b |\n| c |\n| z |\n");
  expect(textsOf(setTicked(list, 1, false)).skill).toBe("| a |\n| c |\n| z |\n");
});

it("unticks an edit along with the one whose text it changes, and ticks both again", () => {
  const list = through("One.\n", "One.\nBe brief.\n", "One.\nBe very brief.\n");
  const without = setTicked(list, 1, false);
  expect([ticks(without), textsOf(without).skill]).toEqual([[false, false], "One.\n"]);
  expect(textsOf(setTicked(without, 2, true)).skill).toBe("One.\nBe very brief.\n");
});

it("never has both an edit and the touch-up that replaced it", () => {
  const unticked = setTicked(through("Be brief.\n", "Be terse.\n"), 1, false);
  const again = setTicked(editTo(unticked, texts("Be short.\n"), source), 1, true);
  expect([ticks(again), textsOf(again).skill]).toEqual([[true, false], "Be terse.\n"]);
});

it("carries edits to a new base, but for those that it has or contradicts", () => {
  const list = through("A one.\n\nB two.\n\nC.\n", "A first.\n\nB second.\n\nC.\nD.\n");
  const carried = carryOver(list, texts("Title\n\nA one.\n\nB 2.\n\nC.\nD.\n"));
  expect(carried.edits.map(({ dropped }) => dropped)).toEqual([undefined, true, true]);
  expect(textsOf(carried).skill).toBe("Title\n\nA first.\n\nB 2.\n\nC.\nD.\n");
});

it.each([
  ["A.\n", "A.\nFirst.\nSecond.\n", "A.\nFirst.\n"],
  ["A.\n", "A.\nSecond.\nFirst.\n", "A.\nFirst.\n"],
  ["A.", "A.\nFirst.\nSecond.", "A.\nFirst."],
])("carries over only what the new base lacks of an insertion into %j", (old, proposed, base) => {
  const carried = carryOver(through(old, proposed), texts(base));
  expect([textsOf(carried).skill, textsOf(carried, new Set()).skill]).toEqual([proposed, base]);
  expect(carried.edits[0].hunks[0].after).not.toContain("First.");
});

const text = fc
  .array(fc.constantFrom("a", "bb", "é", "😀", " ", " ", "\n", "\n", "|"), { maxLength: 25 })
  .map((parts) => parts.join(""));
const action = fc.oneof(text, fc.tuple(fc.nat(20), fc.boolean()));

it("gives the text that was typed, and the base with nothing ticked, after any ticks and touch-ups", () => {
  fc.assert(
    fc.property(text, fc.array(action, { maxLength: 8 }), text, (base, actions, newBase) => {
      let list = listOn(texts(base));
      for (const step of actions) {
        if (typeof step === "string") {
          list = editTo(list, texts(step), source);
          expect(textsOf(list).skill).toBe(step);
        } else if (list.edits.length > 0) {
          list = setTicked(list, (step[0] % list.edits.length) + 1, step[1]);
        }
        const on = (number) => list.edits[number - 1].ticked;
        for (const { ticked, needs, clashes } of list.edits) {
          expect(!ticked || (needs.every(on) && !clashes.some(on))).toBe(true);
        }
      }
      expect(textsOf(list, new Set()).skill).toBe(base);
      expect(textsOf(carryOver(list, texts(newBase)), new Set()).skill).toBe(newBase);
    }),
    { seed: 6, numRuns: 500 },
  );
});
