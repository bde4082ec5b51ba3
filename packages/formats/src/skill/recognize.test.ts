import { expect, it } from "vitest";
import { utf8 } from "../testing/files";
import { looksLikeSkill } from "./recognize";

it.each([
  "---\nname: mail\ndescription: Cases.\ntests:\n  - vars: {input: Hi}\n",
  "---\nname: mail\ndescription: Cases.\ntests:\n  - vars: {input: Hi}\n---\n",
  "description: Cases.\ntests:\n  - vars: {input: Hi}\n",
  "# Cases\n## Billing\n- input: Hi\n  expected: billing\n",
  "# Cases\n## Billing\ninput,expected\nHi,billing\n",
])("does not take %j for a skill", (text) => {
  expect(looksLikeSkill("upload.txt", utf8(text))).toBe(false);
});

it("takes headings over prose for a skill", () => {
  expect(looksLikeSkill("upload.txt", utf8("# Mail\n## Rules\nFirst, pay the bills.\n"))).toBe(true);
});

it.each([
  ["cases.md", "input,expected\na,b\n", false],
  ["cases.md", "| Input | Expected |\n|---|---|\n| a | b |\n", false],
  ["cases.md", '[{"input": "a"}]', false],
  ["notes.md", "First, read the question, then answer.\n", true],
  ["mail/SKILL.md", "input,expected\na,b\n", true],
])("goes by the content of %s in %j", (name, text, expected) => {
  expect(looksLikeSkill(name, utf8(text))).toBe(expected);
});
