import { readdirSync, readFileSync } from "node:fs";

import { sharedData } from "@whetstone/testing";
import fc from "fast-check";
import { expect, it } from "vitest";

import { protectedSpans } from "../../skill/edits/protected";
import { bodyWith } from "./cut";
import { sectionsOf } from "./sections";

const words = (word: string, count = 30): string => `${word} `.repeat(count).trim();
const titlesOf = (body: string): string[] => sectionsOf(body).map(({ title }) => title);

function without(body: string, isRemoved: (title: string, index: number) => boolean): string {
  const parts = sectionsOf(body).map((section, index) => {
    const cut = !section.isProtected && isRemoved(section.title, index) ? { kind: "removed" as const } : null;
    return { ...section, next: null, worth: null, cut };
  });
  return bodyWith(body, parts);
}

const NESTED = `# Guide\n\n## Big\n\nIntro.\n\n### One\n\n${words("one")}\n\n### Two\n\n${words("two")}\n\n## Small\n\n### Tiny\n\nA.\n`;

it("splits a large heading by its subheadings, and keeps a small one whole", () => {
  expect(titlesOf(NESTED)).toEqual(["Big (opening)", "One", "Two", "Small"]);
});

it("keeps a heading for as long as anything stands under it", () => {
  expect(without(NESTED, (title) => title.startsWith("Big"))).toBe(NESTED.replace("Intro.\n\n", ""));
  expect(without(NESTED, (title) => title !== "Small")).toBe("# Guide\n\n## Small\n\n### Tiny\n\nA.\n");
});

it.each(["\n", "\r\n"])("takes no line of a code block for a heading, with the line end %j", (end) => {
  const body = "Setup\n=====\n\n```sh\n# install\n\n## then run\n```\n\n# Use\n\nAsk.\n".replaceAll(
    "\n",
    end,
  );
  expect(titlesOf(body)).toEqual(["Setup", "Use"]);
  expect(without(body, (title) => title === "Setup")).toBe(`# Use${end}${end}Ask.${end}`);
});

it("splits a skill with no headings between its paragraphs and bullets", () => {
  const body = `Always do these two things:\n\n- Check the total of each invoice.\n- Name the currency every time.\n\nThen thank the customer warmly.\n`;
  expect(titlesOf(body)).toHaveLength(3);
  expect(without(body, (title) => title.includes("currency"))).toBe(
    body.replace("- Name the currency every time.\n", ""),
  );
});

it("makes protected text a section of its own, so that the text around it can go", () => {
  const kept = "<!-- whetstone:keep -->\n## Safety\n\nNever refund.\n<!-- /whetstone:keep -->\n";
  const body = `## Tone\n\nBe kind.\n\n${kept}\n## Last\n\nBye.\n`;
  expect(sectionsOf(body).map(({ title, isProtected }) => [title, isProtected])).toEqual([
    ["Tone", false],
    ["Safety", true],
    ["Last", false],
  ]);
  expect(without(body, () => true)).toBe(kept);
});

const protectedTexts = (body: string): string[] =>
  protectedSpans(body).map(({ start, end }) => body.slice(start, end).trimEnd());

function expectSound(body: string, isRemoved: (title: string, index: number) => boolean): void {
  const texts = sectionsOf(body).map(({ start, end }) => body.slice(start, end));
  expect(texts.join("").replace(/\s/g, "")).toBe(body.replace(/\s/g, ""));
  expect(without(body, () => false)).toBe(body);
  expect(protectedTexts(without(body, isRemoved))).toEqual(protectedTexts(body));
}

it("loses no text between sections, and never changes protected text", () => {
  const line = fc.constantFrom(
    ...[
      "# A",
      "## B",
      "### C",
      "",
      "",
      "Text.",
      "Do this:",
      "- item",
      "  - inner",
      "1. step",
      "```",
      "    code",
      "===",
      "> quote",
      "| a |",
      "[a]: b",
    ],
    ...["<!-- whetstone:keep -->", "<!-- /whetstone:keep -->", "Mid <!-- whetstone:keep -->line"],
  );
  const property = fc.property(fc.array(line, { maxLength: 25, size: "max" }), fc.nat(), (lines, mask) =>
    expectSound(lines.join("\n"), (_title, index) => ((mask >> index) & 1) === 1),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const data = sharedData("skills");

it.skipIf(data.skip)("splits real skills without losing text", () => {
  const files = readdirSync(data.path, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith("SKILL.md"),
  );
  for (const file of files.sort().slice(0, 10))
    expectSound(readFileSync(`${data.path}/${file}`, "utf8"), () => true);
});
