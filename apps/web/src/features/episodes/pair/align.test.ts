import { expect, it } from "vitest";

import { alignSteps, partingOf } from "./align";

const say = (text) => ({ kind: "assistant", text });
const call = (name, text, result = "") => ({
  kind: "tool",
  name,
  args: [{ name: "a", text }],
  result,
  failed: false,
});

function aligned(left, right) {
  const rows = alignSteps(left, right);
  return [
    partingOf(rows),
    ...rows.map((row) => `${row.left?.number ?? "-"} ${row.right?.number ?? "-"} ${row.likeness}`),
  ];
}

it("lines up shared steps around an extra one, and parts at the first deed that differs, not at a rewording", () => {
  const [read, write] = [call("Read", "rules.md"), call("Write", "total.txt")];
  expect(aligned([say("First."), read, call("Bash", "ls"), write], [say("To begin."), read, write])).toEqual([
    2,
    ...["1 1 words", "2 2 same", "3 - call", "4 3 same"],
  ]);
  expect(aligned([read, write], [{ ...read, result: "New rules" }, write])).toEqual([
    0,
    "1 1 result",
    "2 2 same",
  ]);
  expect(aligned([read, say("Yes")], [read, say("No")])).toEqual([1, "1 1 same", "2 2 words"]);
  expect(aligned([read], [read])).toEqual([-1, "1 1 same"]);
});

it("puts unlike calls beside each other, and keeps every step in its order", () => {
  const long = (letter) => call(letter, letter.repeat(80));
  expect(aligned([long("a"), long("b")], [long("x"), long("y"), say("Done.")])).toEqual([
    0,
    ...["1 1 call", "2 2 call", "- 3 words"],
  ]);
});
