import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { awkwardText } from "../testing/edits";
import { SEEDED, utf8 } from "../testing/files";
import { readSkill } from "./read";

const file = (value: string) =>
  `---\nname:   mail\ndescription: ${value}\n# tools\nallowed-tools: [Read,  Grep]\n---\nBody: #1\n`;

it.each([
  ["Sorts mail: bills first", "'Sorts mail: bills first'"],
  ["Closes ticket #88 politely", "'Closes ticket #88 politely'"],
  ["Closes\n  ticket #88 politely", "'Closes ticket #88 politely'"],
  ["Closes ticket #88\n  politely", "'Closes ticket #88 politely'"],
  ["Closes ticket\n  #88 politely", "'Closes ticket #88 politely'"],
  ["#88 is closed", "'#88 is closed'"],
  ["Sorts mail. Use when:\n  a bill comes", "'Sorts mail. Use when: a bill comes'"],
  ['[Beta] It\'s "new": C:\\mail #1', `'[Beta] It''s "new": C:\\mail #1'`],
  ["Sorts:\tbills", '"Sorts:\\tbills"'],
])("offers to quote %j, and shows the line", (written, value) => {
  const [warning] = readSkill(utf8(file(written))).warnings;
  expect(warning).toMatchObject({
    lines: [expect.any(Number)],
    message: expect.stringContaining(`“description: ${value}”`),
    quotedText: file(value),
  });
  expect(readSkill(utf8(file(value)))).toMatchObject({ description: parse(value), warnings: [] });
});

it("replaces a no-break space after the colon, with one warning", () => {
  const pasted = file("Sorts mail").replace("description: ", "description:\u00A0");
  expect(readSkill(utf8(pasted)).warnings).toMatchObject([{ quotedText: file("'Sorts mail'") }]);
});

it.each(["Handles C# and a#b", "'Quoted' # why", "Sorts mail\n  # why", ">-\n  Closes: #88"])(
  "has nothing to offer for %j",
  (written) => {
    expect(readSkill(utf8(file(written))).warnings).toEqual([]);
  },
);

it("makes any one-line description valid, and loses none of its words", () => {
  const line = awkwardText.map((text) => `Sorts ${text.replaceAll("\n", " ")}`.trim());
  const property = fc.property(line, (written) => {
    const fixed = readSkill(utf8(file(written))).warnings[0]?.quotedText ?? file(written);
    expect(parse(fixed.slice(4, fixed.lastIndexOf("---\nBody")))).toEqual({
      name: "mail",
      description: written,
      "allowed-tools": ["Read", "Grep"],
    });
  });
  fc.assert(property, SEEDED);
});
