import { type Documents, InputError, LIMITS } from "@whetstone/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { anyDescription, awkwardText, splice } from "../testing/edits";
import { SAVED_AS, SEEDED, sameBytes, textOf, utf8 } from "../testing/files";
import { readText, writeText } from "./guidance";
import { readDocuments } from "./read";
import { writeSkill } from "./write";

const edit = (bytes: Uint8Array, change: Partial<Documents>) =>
  writeSkill(bytes, { ...readDocuments(bytes, null), ...change });
const edited = (text: string, change: Partial<Documents>) => textOf(edit(utf8(text), change));

describe("the body", () => {
  it.each(Object.entries(SAVED_AS))("keeps the other bytes of %s with mixed line ends", (_, save) => {
    const file = (line: string) => save(`---\r\nname: café\n---\r\none\r\ntwo\n${line}\rfour\nfive`);
    const written = edit(file("three"), { skill: "one\ntwo\n3 €\nfour\nfive" });
    expect(sameBytes(written, file("3 €"))).toBe(true);
  });

  it("gives new lines the line end of their neighbour", () => {
    expect(edited("a\nb\r\nc", { skill: "a\na2\nb\nb2\nc\nd\n" })).toBe("a\na2\nb\r\nb2\r\nc\r\nd\r\n");
    expect(edited("---\r\nname: a\r\n---", { skill: "x\ny" })).toBe("---\r\nname: a\r\n---\r\nx\r\ny");
  });

  it("keeps fences whole around an edit", () => {
    const body = "~~~\n## step two\n~~~\nOld\n````\n```\n---\n## step two\n```\n````\n";
    const file = `---\nname: a\n---\n${body}`.replaceAll("\n", "\r\n");
    expect(edited(file, { skill: body.replace("Old", "New") })).toBe(file.replace("Old", "New"));
  });

  it("keeps a NUL on a line that was not edited", () => {
    expect(edited("some\0text\nold\n", { skill: "some\uFFFDtext\nnew\n" })).toBe("some\0text\nnew\n");
  });

  it("moves to UTF-8 when Windows-1252 cannot hold the new text", () => {
    expect(textOf(edit(SAVED_AS["windows-1252"]("café\n"), { skill: "café\n語\n" }))).toBe("café\n語\n");
  });

  it("writes a rewrite of more lines than are worth diffing", () => {
    const lines = (word: string) => Array.from({ length: 3000 }, (_, at) => `${word} ${at}\n`).join("");
    const crlf = (text: string) => text.replaceAll("\n", "\r\n");
    expect(edited(crlf(lines("old")), { skill: lines("new") })).toBe(crlf(lines("new")));
  });

  it("refuses a result past the size limit", () => {
    expect(() => edited("x", { skill: "x".repeat(LIMITS.skillBytes + 1) })).toThrow(/limit of 1 MB/);
  });
});

describe("the description", () => {
  const around = (entry: string) =>
    `\uFEFF---\r\nteam:   billing\r\n${entry}\r\n# tools\r\nallowed-tools: [Read,  Grep]\r\n---\r\nBody\n`;

  it.each([
    ["description: Old text", "New text", "description: New text"],
    ["description:   'Old' # why", "New text", 'description:   "New text" # why'],
    ["description: Old text", '[a] "b": c', 'description: "[a] \\"b\\": c"'],
    ["description: Old text", "no", 'description: "no"'],
    ["description: Sorts: bills", "New text", 'description: "New text"'],
    ["description: > # why\r\n    Old\r\n    text", "New: text", "description: >- # why\r\n    New: text"],
    ["description: |\r\n  Old", "One\ntwo\n", "description: |\r\n  One\r\n  two"],
    ["description: Old text", "One\r\ntwo", 'description: "One\\r\\ntwo"'],
    ["description: Old text", "No\0 NUL", "description: No\uFFFD NUL"],
    ["description: Old text", "One --- two", 'description: "One --\\u002d two"'],
    ["description:", "New text", "description: New text"],
  ])("replaces only the value of %j", (before, description, after) => {
    expect(edited(around(before), { description })).toBe(around(after));
  });

  it("adds only what is missing", () => {
    const description = "Sorts mail";
    expect(edited("---\nname: a\n---\nx", { description })).toBe(
      "---\nname: a\ndescription: Sorts mail\n---\nx",
    );
    expect(edited("x\r\n", { description })).toBe("---\r\ndescription: Sorts mail\r\n---\r\nx\r\n");
  });

  it("refuses 1,025 characters, but leaves a long one that was already there", () => {
    const long = "d".repeat(1025);
    expect(() => edited("x", { description: long })).toThrow(InputError);
    expect(() => edited("x", { description: long })).toThrow(/1025 characters.*limit is 1024/);
    expect(edited("x", { description: "😀".repeat(1024) })).toContain("😀".repeat(1024));
    expect(edited("x", { description: long.slice(1) })).toContain(long.slice(1));
    expect(edited(`---\ndescription: ${long}\n---\nx`, { skill: "y" })).toBe(
      `---\ndescription: ${long}\n---\ny`,
    );
  });
});

describe("any edit", () => {
  const VALID = [
    "name: a\ndescription: Old text\nteam: b\n",
    "description: >\n  Old\n  text\n\n # note\nname: a\n",
    "description: |+\n  Old\n\nname: a\n",
    "  name: a\n  description: 'Old\n   text' # note\n",
    "description: # none\nname: a\n",
    "description:\n- a\n- b\nname: a\n",
    "{name: a, description: b}\n",
    "{name: a}\n",
    "name: a\nabout: |\n  text\n",
    "# only a comment\n",
    "",
  ];
  const heads = [...VALID, "description: a: b\n  more\nx: [@y]\n", "x: [@y\n"].map(
    (yaml) => `---\n${yaml}---\n`,
  );
  const file = fc
    .tuple(
      fc.constantFrom("", "<!-- note -->\n---\nname: a\n---\n", "---\nname: a\n", ...heads),
      awkwardText,
      fc.array(fc.constantFrom("\n", "\r\n", "\r"), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(...Object.values(SAVED_AS)),
    )
    .map(([head, body, ends, save]) => {
      let line = 0;
      const text = `${head}Some text\n${body.replace(/[^\n -~é]/gu, "")}`;
      return save(text.replace(/\n/g, () => ends[line++ % ends.length] ?? "\n"));
    });

  it("reads back as it was written, and no edit gives the same bytes", () => {
    const property = fc.property(file, fc.option(awkwardText), splice, (bytes, description, change) => {
      const before = readDocuments(bytes, null);
      expect(sameBytes(writeSkill(bytes, before), bytes)).toBe(true);
      const after = {
        ...before,
        description: description ?? before.description,
        skill: change(before.skill),
      };
      expect(readDocuments(writeSkill(bytes, after), null)).toEqual(after);
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });

  it("gives a strict reader the new description and the other keys as they were", () => {
    const property = fc.property(fc.constantFrom(...VALID), anyDescription, (yaml, description) => {
      const written = edited(`---\n${yaml}---\nx`, { description }).slice(4, -5);
      for (const version of ["1.1", "1.2"] as const) {
        expect(parse(written, { version })).toEqual({ ...parse(yaml), description });
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });

  it("does the same for guidance", () => {
    const property = fc.property(file, splice, (bytes, change) => {
      const before = readText(bytes);
      expect(sameBytes(writeText(bytes, before), bytes)).toBe(true);
      expect(readText(writeText(bytes, change(before)))).toBe(change(before));
    });
    fc.assert(property, SEEDED);
  });
});
