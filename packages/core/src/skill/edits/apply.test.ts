import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { LIMITS } from "../../limits";
import { edit } from "../../testing/scripted-run";
import { applyEdits } from "./apply";
import { protectedSpans } from "./protected";

const apply = (skill, ...edits) =>
  applyEdits({ description: "d", skill, guidance: null }, edits, ["skill", "guidance"]);
const KEEP = "<!-- whetstone:keep -->\nAsk before a refund.\n<!-- /whetstone:keep -->";

describe("add", () => {
  it.each([
    ["at the end", "One.\n", "", "New.", "One.\n\nNew.\n"],
    ["to an empty document", "", "", "New.", "New.\n"],
    ["after a paragraph", "One. Two.\n\nThree.\n", "One.", "New.", "One. Two.\n\nNew.\n\nThree.\n"],
    ["between two lines", "One.\nTwo.\n", "One.", "New.", "One.\n\nNew.\n\nTwo.\n"],
    ["after a wrapped sentence", "One that\nwraps.\n", "One", "New.", "One that\nwraps.\n\nNew.\n"],
    ["after a heading", "# Head\nText.\n", "# Head\n", "New.", "# Head\n\nNew.\n\nText.\n"],
    ["an item to its list", "- a\n- b\n", "- a", "- new", "- a\n- new\n- b\n"],
    [
      "an item with the list's bullet",
      "* a\n  more\n  * sub\n* b\n",
      "more",
      "- new",
      "* a\n  more\n  * sub\n* new\n* b\n",
    ],
    ["an item to a nested list", "- a\n  - sub\n- b\n", "sub", "- new", "- a\n  - sub\n  - new\n- b\n"],
    ["an item to a loose list", "- a\n\n- b\n", "- a", "- new", "- a\n\n- new\n\n- b\n"],
    ["an item to the list at the end", "1. a\n2. b\n", "", "3. new", "1. a\n2. b\n3. new\n"],
    [
      "an item to the list under a heading",
      "# H\n\n- a\n\nEnd.\n",
      "# H",
      "- new",
      "# H\n\n- a\n- new\n\nEnd.\n",
    ],
    [
      "a paragraph after a whole list",
      "1. a\n2. b\n\nEnd.\n",
      "1. a",
      "New.",
      "1. a\n2. b\n\nNew.\n\nEnd.\n",
    ],
    [
      "a row to its table",
      "| h |\n| - |\n| a |\n| b |\n",
      "| a |",
      "| new |",
      "| h |\n| - |\n| a |\n| new |\n| b |\n",
    ],
    [
      "a row below the header's rule",
      "| h |\n| - |\n| a |\n",
      "| h |",
      "| new |",
      "| h |\n| - |\n| new |\n| a |\n",
    ],
    [
      "a paragraph after a whole table",
      "| h |\n| - |\n| a |\n",
      "| h |",
      "New.",
      "| h |\n| - |\n| a |\n\nNew.\n",
    ],
    ["after a whole code fence", "~~~\n- x\n\ny\n~~~\n", "- x", "- new", "~~~\n- x\n\ny\n~~~\n\n- new\n"],
    ["after a protected section", `${KEEP}\n`, "", "New.", `${KEEP}\n\nNew.\n`],
  ])("puts text %s", (_name, skill, find, text, expected) => {
    const { documents, applied } = apply(skill, edit(text, { find }));
    expect(documents.skill).toBe(expected);
    expect(expected.split("\n")[applied[0].line - 1].toLowerCase()).toContain("new");
  });
});

describe.each([
  ["a tilde fence", "~~~\n## step two\n\n- x\n```\n~~~"],
  ["a fence inside a longer one", "````md\n```\n## step two\n\n- x\n```\n\n| y |\n````"],
  ["a fence in a list item", "1. Run:\n\n   ~~~\n   ## step two\n\n   - x\n   ~~~"],
])("a heading in %s", (_name, fence) => {
  const skill = `## step one\n\nBefore.\n${fence}\n\nAfter.\n`;

  it.each(["New.", "- new", "| new |", "## New"])("starts no section, so %j goes after the fence", (text) => {
    expect(apply(skill, edit(text, { find: "## step two" })).documents.skill).toBe(
      skill.replace("After.", `${text}\n\nAfter.`),
    );
  });

  it("stays whole when the text around it is edited", () => {
    const { documents } = apply(
      skill,
      edit("New.", { find: "Before." }),
      edit("Later.", { op: "replace", find: "After." }),
      edit("", { op: "delete", find: "## step one\n\n" }),
    );
    expect(documents.skill).toBe(`Before.\n\nNew.\n\n${fence}\n\nLater.\n`);
  });
});

it("replaces literally", () => {
  expect(apply("Pay now.", edit("$& $1 $$", { op: "replace", find: "now" })).documents.skill).toBe(
    "Pay $& $1 $$.",
  );
});

it("deletes the found text, and a whole row without leaving a gap in its table", () => {
  const remove = (skill, find) => apply(skill, edit("", { op: "delete", find })).documents.skill;
  expect(remove("One. Two.\n", " Two.")).toBe("One.\n");
  expect(remove("| h |\n| - |\n| a |\n| b |\n", "| a |")).toBe("| h |\n| - |\n| b |\n");
});

it.each([
  ["anchor-absent", edit("x", { find: "nowhere" })],
  ["anchor-absent", edit("x", { op: "replace" })],
  ["anchor-ambiguous", edit("x", { find: "aa" })],
  ["no-change", edit("Intro", { op: "replace", find: "Intro" })],
  ["no-change", edit(" \n")],
  ["too-large", edit("x".repeat(LIMITS.skillBytes))],
  ["no-guidance", edit("x", { target: "guidance" })],
  ["protected", edit("", { op: "delete", find: "Ask before" })],
  ["protected", edit("x", { find: "Ask before a refund." })],
  ["protected", edit("", { op: "delete", find: "aaa\n\n<!--" })],
  ["protected", edit("<!-- whetstone:keep -->", { find: "Intro" })],
])("skips an edit as %s, and applies the next", (cause, skipped) => {
  const skill = `Intro aaa\n\n${KEEP}\n\nEnd.\n`;
  expect(apply(skill, skipped, edit("New."))).toMatchObject({
    documents: { skill: `${skill}\nNew.\n` },
    skipped: [{ cause }],
    applied: [{ text: "New." }],
  });
});

it("protects to the end when a marker is never closed", () => {
  expect(
    apply("<!-- whetstone:keep -->\nRule.\n", edit("", { op: "delete", find: "Rule." })).skipped,
  ).toMatchObject([{ cause: "protected" }]);
});

it("changes only its own span, and never protected text", () => {
  const line = fc.constantFrom(
    "",
    "",
    "# Head",
    "Text $& here.",
    "wrapped",
    "- item",
    "  - sub",
    "1. step",
    "| a | b |",
    "| - | - |",
    "```",
    "> quote",
    "é😀",
    KEEP,
  );
  const document = fc
    .array(line, { maxLength: 14, size: "max" })
    .map((lines) => lines.map((text, n) => (/[a-z.]$/.test(text) ? `${text} ${n}` : text)).join("\n"));
  const text = fc.constantFrom("NEW $&", "- NEW", "2. NEW", "| NEW | x |", "NEW\n\nlines");
  const kept = (skill) => protectedSpans(skill).map(({ start, end }) => skill.slice(start, end));
  let made = 0;
  fc.assert(
    fc.property(
      document,
      fc.nat(),
      fc.nat(30),
      fc.constantFrom("add", "replace", "delete"),
      text,
      (before, from, length, op, added) => {
        const start = from % (before.length + 1);
        const find = before.slice(start, start + length);
        const { documents, applied } = apply(before, edit(added, { op, find }));
        const after = documents.skill;
        expect(documents).toMatchObject({ description: "d", guidance: null });
        expect(kept(after)).toEqual(kept(before));
        if (applied.length === 0) return void expect(after).toBe(before);
        made += 1;
        const [head, tail] = [before.slice(0, start), before.slice(start + find.length)];
        if (op === "replace") return void expect(after).toBe(head + added + tail);
        if (op === "delete")
          return void expect([head + tail, head + tail.replace(/^\n/, "")]).toContain(after);

        const at = after.slice(0, after.indexOf("NEW")).replace(/\n*[ \t]*(?:- |2\. |\| )?$/, "").length;
        const rest = after.slice(after.indexOf("NEW")).replace(/^NEW( \$&| \| x \||\n\nlines)?/, "");
        expect(before.startsWith(after.slice(0, at))).toBe(true);
        expect(rest.replace(/^\n*/, "")).toBe(before.slice(at).replace(/^\n*/, ""));
        if (find.trim() !== "") expect(at).toBeGreaterThanOrEqual((head + find).trimEnd().length);
      },
    ),
    { seed: 1, numRuns: 1500 },
  );
  expect(made).toBeGreaterThan(500);
});
