import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { expect, it } from "vitest";

import { ROOT } from "./bootstrap/root.mjs";

const markdownIn = (folder: string, recursive: boolean): string[] =>
  readdirSync(path.join(ROOT, folder), { recursive, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.join(folder, name));

const PAGES = [...markdownIn(".", false), ...markdownIn("docs", true), "examples/README.md"];

/** A page without its code blocks, whose lines are neither headings nor links. */
const proseOf = (file: string): string => readFileSync(file, "utf8").replace(/^ *```.*?^ *```$/gms, "");

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
function anchorsOf(file: string): string[] {
  const slugs = [...proseOf(file).matchAll(/^#+ (.*)$/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats === 0 ? slug : `${slug}-${repeats}`;
  });
}

function relativeLinksOf(file: string): string[] {
  const text = proseOf(file).replace(/`[^`\n]*`/g, "");
  return [...text.matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, link = ""]) => link)
    .filter((link) => !URL.canParse(link));
}

function resolves(link: string, from: string): boolean {
  const [name, anchor] = link.split("#");
  const target = name ? path.resolve(path.dirname(from), name) : from;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

it.each(PAGES)("every relative link and anchor in %s resolves", (page) => {
  const file = path.join(ROOT, page);
  expect(relativeLinksOf(file).filter((link) => !resolves(link, file))).toEqual([]);
});

it("links to every guide and reference page from the index", () => {
  const linked = relativeLinksOf(path.join(ROOT, "docs/README.md")).map((link) => path.join("docs", link));
  const pages = [...markdownIn("docs/guides", false), ...markdownIn("docs/reference", false)];
  expect(pages.filter((page) => !linked.includes(page))).toEqual([]);
});
