import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { sharedData } from "@whetstone/testing";
import { expect, it } from "vitest";
import { findSecrets } from "../secrets";
import { packageFiles, readPackage } from "./package";
import { writeZip } from "./write-zip";

const SKILL = "---\nname: mail\ndescription: Sorts mail.\n---\nLook the answer up in faq.csv.\n";
const CASES = "input,expected\nA bill,billing\nA letter,mail\n";

function read(texts: Record<string, string | Buffer>, tracked: string[] = []) {
  const entries = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const found = readPackage(writeZip(entries, { compress: false }), tracked);
  const leftOut = Object.fromEntries(found.leftOut.map(({ path, reason }) => [path, reason]));
  return { ...found, kept: found.files.map(({ path }) => path), leftOut };
}
const named = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, "x"]));

it("leaves out files of environment variables by name, but not their examples", () => {
  const secret = [
    ".env",
    ".ENV.local",
    ".envrc",
    ".env-prod",
    "prod.env",
    "config/staging.env",
    "prod.env.local",
    "env.production",
    ".netrc",
    ".pgpass",
  ];
  const fine = [".env.example", ".env.sample", ".env.template", "env.md", "environment.yml"];
  const { kept, leftOut } = read({ "SKILL.md": SKILL, ...named(...secret, ...fine) }, secret);
  expect(kept).toEqual(fine);
  expect(leftOut).toEqual(Object.fromEntries(secret.map((path) => [path, "env"])));
});

it("leaves out eval suites by name or by content, and keeps the skill's own data", () => {
  const { kept, leftOut, warnings } = read({
    "SKILL.md": SKILL,
    ...named("evals/evals.json", "evals/files/a.pdf", "trigger-eval.json", "promptfooconfig.yaml"),
    ...named("scripts/run_eval.py", "scripts/evals/helper.py", "tests/test_run.py"),
    ...{ "requests.csv": CASES, "tests/golden.csv": CASES + "A parcel,post\n".repeat(10_000) },
    ...{
      "faq.csv": CASES,
      "references/routes.csv": CASES,
      "rates.csv": "country,rate\nFrance,20\nSpain,21\n",
    },
    "package.json": JSON.stringify({ name: "mail", description: "Sorts.", scripts: { test: "x" } }),
  });
  expect(leftOut).toEqual({
    ...{ "evals/": "suite", "trigger-eval.json": "suite", "promptfooconfig.yaml": "suite" },
    ...{ "requests.csv": "cases", "tests/golden.csv": "cases" },
  });
  expect(kept).toHaveLength(7);
  expect(warnings[0]?.message).toBe(
    "Left out, as an eval suite would give its answers to every agent: “evals/”, “promptfooconfig.yaml”, “trigger-eval.json”.",
  );
});

it("follows each .gitignore as Git does, and keeps what Git tracks", () => {
  const { kept, leftOut, tracked } = read(
    {
      "repo/.gitignore": "\uFEFFcredentials.json\r\n*.log\r\nbuild/\r\n/top.txt\r\n# notes.md\r\n",
      "repo/mail/SKILL.md": SKILL,
      "repo/mail/.gitignore": "!keep.log\ndist/\n",
      "repo/mail/lib/.gitignore": "!build/\n",
      ...named(
        ...[
          "credentials.json",
          "a.log",
          "keep.log",
          "build/a",
          "lib/build/a",
          "top.txt",
          "notes.md",
          "dist/a",
          "dist/b",
        ].map((path) => `repo/mail/${path}`),
      ),
    },
    ["dist/a"],
  );
  expect(kept).toEqual([
    ".gitignore",
    "dist/a",
    "keep.log",
    "lib/.gitignore",
    "lib/build/a",
    "notes.md",
    "top.txt",
  ]);
  expect(Object.keys(leftOut)).toEqual(["a.log", "build/", "credentials.json", "dist/b", "repo/.gitignore"]);
  expect(tracked).toEqual(["dist/a"]);
});

it.each([".claude/", ".claude", ".claude/**", ".claude/skills/*", "**/mail/*", "mail", "*", "/*"])(
  "does not count the rule %s, which ignores the whole skill, but counts the others",
  (rule) => {
    const { kept } = read({
      ".gitignore": `credentials.json\n${rule}\n`,
      ".claude/skills/mail/SKILL.md": SKILL,
      ...named(".claude/skills/mail/refs/a.md", ".claude/skills/mail/credentials.json"),
    });
    expect(kept).toEqual(["refs/a.md"]);
  },
);

it("follows a list of what to keep, and never leaves out SKILL.md or the guidance", () => {
  const files = { "SKILL.md": SKILL, "SKILL.guidance.md": "Be brief.", ...named("a.py", "b.txt") };
  expect(read({ ...files, ".gitignore": "*\n!SKILL.md\n!*.py\n" })).toMatchObject({
    kept: ["a.py"],
    guidance: "Be brief.",
  });
  expect(read({ ...files, ".gitignore": "*.md\n" }).kept).toEqual([".gitignore", "a.py", "b.txt"]);
});

it.each([
  ["UTF-16", Buffer.from("\uFEFFa.txt\r\n", "utf16le")],
  ["CR line ends", "b.txt\ra.txt\r"],
])("reads a .gitignore with %s", (_form, rules) => {
  expect(read({ "SKILL.md": SKILL, ".gitignore": rules, "a.txt": "x" }).kept).toEqual([".gitignore"]);
});

it("counts what is left out toward no limit", () => {
  const many = Array.from({ length: 1001 }, (_, n) => [`evals/${n}`, `out/${n}`]).flat();
  const big = { "out/big": Buffer.alloc(26 * 2 ** 20) };
  expect(read({ "SKILL.md": SKILL, ".gitignore": "out", ...named(...many), ...big }).kept).toEqual([
    ".gitignore",
  ]);
});

it.each([
  Buffer.from("\uFEFFCafé.\r\nBe kind.\r\n"),
  Buffer.from("Café.\nBe\r\nkind.\r"),
  Buffer.from("\uFEFFCafé.\r\n", "utf16le"),
  Buffer.from("Café.\r\n", "latin1"),
])("gives guidance back as the same bytes, case %#", (bytes) => {
  const [, guidance] = packageFiles(read({ "SKILL.md": SKILL, "SKILL.guidance.md": bytes }));
  expect(Buffer.from(guidance?.bytes ?? [])).toEqual(bytes);
});

it("finds no secret in any real skill, and leaves out only its suites", ({ skip }) => {
  const { path: data, skip: absent } = sharedData();
  if (absent) skip(absent);
  const list = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" });
  const folders = list(data)
    .filter((path) => path.endsWith("SKILL.md"))
    .map((path) => join(data, dirname(path)));
  expect(folders).toHaveLength(79);
  for (const folder of folders) {
    const paths = list(folder).filter((path) => statSync(join(folder, path)).isFile());
    const found = read(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))])));
    expect(packageFiles(found).flatMap(findSecrets), folder).toEqual([]);
    expect(
      found.kept.filter((path) => !/^(references|scripts)\/|\.md$/.test(path)),
      folder,
    ).toEqual([]);
    expect(Object.keys(found.leftOut).filter((path) => /^(references|scripts)\/|\.md$/.test(path))).toEqual(
      [],
    );
  }
});
