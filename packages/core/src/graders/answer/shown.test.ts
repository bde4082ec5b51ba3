import { expect, it } from "vitest";

import { grade } from "../grade";
import { shownReply } from "./shown";

const long = "😀 Let me think. ".repeat(100);

it.each([
  ["\n Answer: **41**\n", "Answer: **41**"],
  [`<think>${long}</think>It is 41.`, /^….+It is 41\.$/],
  [`Answer: 41\n${long}`, /^Answer: 41\n.+…$/],
  [`${long}\\boxed{41} ${long}`, /^….+41.+…$/],
])("keeps the answer in view, and marked, in reply %#", async (reply, expected) => {
  const graded = await grade([{ grader: "number", oneOf: ["42"] }], reply, []);
  const { text, taken } = shownReply(reply, graded.taken, 80);
  expect(text).toMatch(expected);
  expect(text.length).toBeLessThanOrEqual(82);
  expect(text.isWellFormed()).toBe(true);
  expect(text.slice(taken.start, taken.end)).toBe("41");
});

it("cuts an answer that is itself too long, and marks nothing without a span", () => {
  expect(shownReply("abcdefgh", { start: 2, end: 8 }, 4)).toEqual({
    text: "…cdef…",
    taken: { start: 1, end: 6 },
  });
  expect(shownReply("abcdefgh", undefined, 4)).toEqual({ text: "abcd…", taken: null });
});
