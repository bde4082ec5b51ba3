import { InputError, LIMITS } from "@whetstone/core";
import { describe, expect, it } from "vitest";
import { SAVED_AS, utf8, warned } from "../testing/files";
import { readText } from "./guidance";
import { readDocuments, readSkill } from "./read";
import { looksLikeSkill } from "./recognize";

const skill = (yaml: string, body = "Sort it.\n") =>
  readSkill(utf8(`---\nname: mail\n${yaml}\n---\n${body}`));

describe("readSkill", () => {
  const text = "---\nname: mail\ndescription: Sorts the café’s € bills\n---\n\n# Mail\n";

  it.each(Object.entries(SAVED_AS))("reads the same fields from %s with any line ends", (_, save) => {
    for (const end of ["\n", "\r\n", "\r"]) {
      expect(readSkill(save(text.replaceAll("\n", end)))).toMatchObject({
        name: "mail",
        description: "Sorts the café’s € bills",
        body: "\n# Mail\n",
      });
    }
  });

  it("reads a description with an unquoted colon whole, and says to quote it", () => {
    const { description, warnings } = skill("description: Sorts mail: bills first\nteam: billing");
    expect(description).toBe("Sorts mail: bills first");
    expect(warnings).toMatchObject([
      {
        code: "unquoted-description",
        lines: [3],
        message: expect.stringMatching(/strict readers refuse.*quotes/),
      },
    ]);
  });

  it("warns that YAML cuts a description at a hash", () => {
    const { description, warnings } = skill("description: Closes ticket #88 politely");
    expect(description).toBe("Closes ticket");
    expect(warnings).toMatchObject([
      { lines: [3], message: expect.stringMatching(/only “Closes ticket”.*quotes/) },
    ]);
  });

  it.each([
    ["description: >-\n  One\n  two\n  three", "One two three"],
    ["description: |\n  One\n  ---\n  two", "One\n---\ntwo\n"],
    ["description: 'It''s\n  long'", "It's long"],
    ["description:\n  Starts below", "Starts below"],
    ["description: 2.50", "2.50"],
    ["about: &a Shared text\ndescription: *a", "Shared text"],
    ['description: "Say \\"hi\\"" # a note', 'Say "hi"'],
  ])("reads %j as YAML does", (yaml, description) => {
    expect(skill(yaml)).toMatchObject({ description, warnings: [] });
  });

  it.each(["[Beta] Sorts mail", "[TODO]", '"Quoted" and more', "`mail` sorter", "*Always* sort"])(
    "takes %s as it is written, with a warning",
    (written) => {
      const reading = skill(`description: ${written}`);
      expect(reading.description).toBe(written);
      expect(warned(reading)).toEqual({ "unquoted-description": [3] });
    },
  );

  it("reads a block description when another key is invalid", () => {
    const reading = skill("keywords: [@if]\ndescription: >-\n  One\n  two");
    expect(reading.description).toBe("One two");
    expect(warned(reading)).toEqual({ "invalid-yaml": [3] });
  });

  it("accepts unknown keys, tool lists and comments", () => {
    expect(skill("description: Sorts\n# owner\nteam: billing\nallowed-tools: [Read]").warnings).toEqual([]);
  });

  it.each([
    ["# Mail\n", { "no-frontmatter": [1] }],
    ["---\nname: mail\n# Mail\n", { "unclosed-frontmatter": [1] }],
    ["<!-- a\nnote -->\n---\nname: mail\ndescription: d\n---\nx", { "frontmatter-not-first": [3] }],
    ["---\ndescription: d\nname: Mail Sorter\n---\nx", { "invalid-name": [3] }],
    ["---\nteam: a\n---\nx", { "no-name": [2], "no-description": [2] }],
    ["---\nname: a\ndescription: d\nname: b\n---\nx", { "invalid-yaml": [4] }],
    ["---\nname: a\ndescription: d\n---", { "empty-body": [4] }],
    [`---\nname: a\ndescription: ${"d".repeat(1025)}\n---\nx`, { "long-description": [3] }],
    [`---\nname: a\ndescription: d\n---\n${"x\n".repeat(500)}`, { "long-body": [5] }],
    ["---\nname: a\ndescription: d\n---\nx\0y", { "unstorable-characters": [5] }],
  ])("lints file %#", (file, expected) => {
    expect(warned(readSkill(utf8(file)))).toEqual(expected);
  });

  it("takes nothing in a fence for frontmatter", () => {
    const body = "~~~\n## step two\n~~~\n````\n```\n---\nname: other\n---\n## step two\n```\n````\n";
    expect(skill("description: d", body)).toEqual({ name: "mail", description: "d", body, warnings: [] });
    expect(readSkill(utf8(body))).toMatchObject({ name: null, body });
  });

  it("leaves rules around prose in the body", () => {
    const file = "---\nRead this first.\n---\nThen this.\n";
    expect(readSkill(utf8(file))).toMatchObject({ name: null, description: "", body: file });
  });

  it("survives frontmatter that nests without end", () => {
    expect(skill(`description: d\nx: ${"[".repeat(20_000)}`).description).toBe("d");
  });

  it.each([
    [utf8(""), /empty/],
    [utf8("\uFEFF \r\n"), /empty/],
    [utf8("PK\x03\x04rest"), /zip archive.*SKILL\.md/],
    [Uint8Array.from({ length: 512 }, (_, at) => (at * 167) % 256), /binary/],
    [new Uint8Array(2), /binary/],
    [utf8("x".repeat(LIMITS.skillBytes + 1)), /limit of 1 MB/],
    [Buffer.concat([utf8("é é\nca"), Buffer.from([0xe9, 10])]), /Line 2 is not valid UTF-8/],
  ])("refuses file %# with its cause", (bytes, message) => {
    expect(() => readSkill(bytes)).toThrow(InputError);
    expect(() => readSkill(bytes)).toThrow(message);
  });
});

it("reads documents and guidance with LF line ends and no BOM", () => {
  expect(readText(SAVED_AS["utf-16le with a BOM"]("a\r\nb\r"))).toBe("a\nb\n");
  expect(readText(utf8(""))).toBe("");
  expect(readDocuments(utf8("---\r\ndescription: d\r\n---\r\nx\r\n"), "\uFEFFg\r\n")).toEqual({
    description: "d",
    skill: "x\n",
    guidance: "g\n",
  });
});

it.each([
  ["SKILL.md", "No frontmatter", true],
  ["upload.txt", "---\nname: mail\n---\nx", true],
  ["SKILL", "# Mail\n\n## Steps\n", true],
  ["cases.csv", "# Cases\n## March\ninput,expected\n", false],
  ["cases.yaml", "---\ntests:\n  - vars: {}\n", false],
  ["cases.xlsx", "PK\x03\x04", false],
])("looksLikeSkill(%s)", (name, text, expected) => {
  expect(looksLikeSkill(name, utf8(text))).toBe(expected);
});
