import { readFileSync, rmSync } from "node:fs";

import { fromMarkdown } from "mdast-util-from-markdown";
import { Parser } from "saxen";
import { expect, it } from "vitest";

import { committed, skillFiles, skillText, suiteText } from "../../testing/checked-garden";
import { rows } from "../../testing/garden";
import { markdownOf } from "./markdown";

const ODD =
  "@team #12 <b>&amp;</b> [a](https://example.com) www.example.com | `x` \\| ]]> \n# Title \u001b[31m\uffff";

const typesIn = ({ type, children = [] }) => [type, ...children.flatMap(typesIn)];
const textIn = ({ value = "", children = [] }) => value + children.map(textIn).join("");

it("keeps a case's text as text in the Markdown and the XML, and heads both with what was removed", async () => {
  const cases = [{ id: `-${ODD}`, input: `birch ${ODD}`, expected: "right" }];
  const { checked, write, outside } = await committed(
    {
      "fir/SKILL.md": skillText("fir", ["birch"]),
      "fir/evals/a|b.jsonl": suiteText([...cases, { id: "gone", input: ODD, expected: "right" }]),
    },
    ({ system }) => (system.includes("birch") ? "right" : ODD),
  );
  write({ "fir/SKILL.md": skillText("fir", ["apple"]), "fir/evals/a|b.jsonl": suiteText(cases) });
  await checked({ since: "main", markdown: outside("out/check.md"), junit: outside("out/check.xml") });

  const markdown = readFileSync(outside("out/check.md"), "utf8");
  const tree = fromMarkdown(markdown);
  expect([...new Set(typesIn(tree))].sort()).toEqual([
    "heading",
    "list",
    "listItem",
    "paragraph",
    "root",
    "strong",
    "text",
  ]);
  expect(textIn(tree).replaceAll("\u2060", "")).toContain(`birch ${ODD.slice(0, ODD.indexOf("\n"))}`);
  expect(markdown).not.toMatch(/@team|(?<!&)#12|:\/\/|www\./);
  expect(markdown.match(/^#+ .*/gm)?.slice(1)).toEqual([
    "### ⚠️ This change checks less than before",
    "### Failures",
    "### Skills",
  ]);
  expect(markdown.match(/^\|.*/gm)?.map((row) => row.split("|").length)).toEqual([8, 8, 8]);

  const xml = readFileSync(outside("out/check.xml"), "utf8");
  const tags: string[] = [];
  const parser = new Parser();
  parser.on("openTag", (name) => tags.push(name));
  parser.on("error", (error) => tags.push(error.message));
  parser.parse(xml);
  expect(tags.join(" ")).toBe("testsuites testsuite testcase skipped testsuite testcase testcase failure");
  expect(xml).not.toMatch(/[^\P{Cc}\n]|\uffff|\]\]>/u);
});

it("keeps the Markdown under GitHub's limit, with the failures still in it", async () => {
  const { checked, write, path } = await committed({
    ...skillFiles("ash"),
    ...skillFiles("fir"),
    "ash/evals/cases.jsonl": suiteText(rows(1500)),
  });
  rmSync(path("ash/evals/cases.jsonl"));
  write({ "fir/evals/evals.json": "{ not JSON" });
  const markdown = markdownOf((await checked({ since: "main", dryRun: true })).report);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/ash lost all of.*own output has \d+ more.*### Failures.*evals\.json/s);
});

it("refuses to write a summary over a file that it checks", async () => {
  const { checked, path } = await committed(skillFiles("ash"));
  await expect(checked({ markdown: path("ash/SKILL.md") })).rejects.toThrow("another file");
});
