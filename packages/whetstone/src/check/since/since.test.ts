import { chmodSync, existsSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";

import { sha256 } from "@whetstone/formats/package";
import { expect, it, onTestFinished, vi } from "vitest";

import { casesText, scratchRepository, skillText } from "../../testing/scratch-repository";
import { discover } from "../discover/discover";
import type { Since } from "../repository";
import { openSince } from "./since";

async function since(root: string, ref = "main"): Promise<Since> {
  const opened = await openSince(await discover(root), ref, () => ({}));
  onTestFinished(opened.close);
  return opened;
}

/** What has changed in each skill that has a change. */
function changesOf({ changes }: Since): Record<string, string[]> {
  const all = [...changes].map(([path, { before, filesChanged, listingChanged, changedSuites }]) => {
    const parts = [filesChanged && "files", listingChanged && "listing", ...changedSuites];
    return [path, before ? parts.filter(Boolean) : ["new"]] as const;
  });
  return Object.fromEntries(all.filter(([, parts]) => parts.length > 0)) as Record<string, string[]>;
}

const attaching = (file: string): string =>
  JSON.stringify([{ prompt: "Read it", expected: "yes", files: [file] }]);

it("tells each kind of change since the merge base, committed or not", async () => {
  const names = [
    "body",
    "listing",
    "reference",
    "readme",
    "fixture",
    "suite",
    "moved",
    "old",
    "gone",
    "theirs",
  ];
  const { root, git, write, commit } = scratchRepository({
    ...Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillText(name)])),
    ".gitignore": "*.log\n",
    "shared/rates.log": "1\n",
    "skills/fixture/evals/evals.json": attaching("../../shared/rates.log"),
    "skills/suite/tests/cases.json": casesText("a"),
    "skills/moved/evals/evals.json": casesText("a"),
    "skills/old/SKILL.md": skillText("old", "One.\nTwo.\nThree."),
    "skills/gone/evals/evals.json": casesText("a"),
  });
  git("add", "--force", "shared");
  commit();
  git("branch", "work");
  write({ "skills/theirs/SKILL.md": skillText("theirs", "Changed on main.") });
  commit();
  git("checkout", "--quiet", "work");
  expect(changesOf(await since(root))).toEqual({});

  write({ "skills/body/SKILL.md": skillText("body", "New."), "skills/gone": null, "skills/old": null });
  commit();
  write({ "other/.keep": "" });
  git("mv", "skills/moved", "other/moved");
  write({
    "skills/listing/SKILL.md": skillText("listing", undefined, "Other words"),
    "skills/reference/references/new.md": "New",
    "skills/readme/README.md": "For people",
    "skills/readme/LICENSE": "MIT",
    "skills/readme/debug.log": "",
    "shared/rates.log": "2\n",
    "skills/suite/tests/cases.json": casesText("a", "b"),
    "skills/renamed/SKILL.md": skillText("renamed", "One.\nTwo.\nThree."),
    "skills/fresh/SKILL.md": skillText("fresh"),
  });
  const found = await since(root);
  expect(changesOf(found)).toEqual({
    "skills/body": ["files"],
    "skills/listing": ["listing"],
    "skills/reference": ["files"],
    "skills/fixture": ["skills/fixture/evals/evals.json"],
    "skills/suite": ["skills/suite/tests/cases.json"],
    "skills/renamed": ["listing"],
    "skills/fresh": ["new"],
  });
  expect(found.changes.get("skills/fixture")?.before?.suites[0]?.cases[0]?.files).toMatchObject([
    { hash: sha256(Buffer.from("1\n")) },
  ]);
  expect(found.deletedSkills.map(({ name }) => name)).toEqual(["gone"]);
  expect(found.removedCases).toEqual([
    { skill: "gone", suite: "skills/gone/evals/evals.json", id: "1", input: "a" },
  ]);
  expect(Object.keys(changesOf(await since(join(root, "other"))))).toEqual(["moved"]);
  await found.close();
  expect(existsSync(found.base.root)).toBe(false);
});

it("lists removed cases, and not those that were edited, numbered afresh or moved", async () => {
  const numbered = (...inputs: string[]): string =>
    JSON.stringify(inputs.map((prompt, at) => ({ id: at + 1, prompt, expected: "yes" })));
  const { root, write, commit } = scratchRepository({
    "skills/a/SKILL.md": skillText("a"),
    "skills/a/evals/edit.json": numbered("one", "two"),
    "skills/a/evals/evals.json": numbered("three", "four", "five"),
    "skills/a/evals/plain.json": casesText("six", "seven"),
    "skills/a/evals/old-evals.json": numbered("eight", "nine"),
    "routing.csv": "query,expected_skill\nten,a\neleven,none\n",
  });
  commit();
  write({
    "skills/a/evals/edit.json": numbered("one", "two, reworded"),
    "skills/a/evals/evals.json": numbered("three", "five"),
    "skills/a/evals/plain.json": casesText("seven"),
    "skills/a/evals/old-evals.json": null,
    "skills/a/evals/new-evals.json": numbered("eight", "nine, reworded"),
    "routing.csv": "query,expected_skill\neleven,none\n",
  });
  expect((await since(root)).removedCases.map(({ input }) => input)).toEqual(["four", "six", "ten"]);
});

it("lists the cases whose expected answer was rewritten or dropped, and not those that only ask for more", async () => {
  const suite = (...expectations) =>
    JSON.stringify(
      expectations.map((each, at) => ({ id: at + 1, prompt: `task ${at + 1}`, expectations: each })),
    );
  const queries = (second) =>
    JSON.stringify(
      [true, second].map((wanted, at) => ({ query: `query ${at + 1}`, should_trigger: wanted })),
    );
  const { root, write, commit } = scratchRepository({
    "skills/a/SKILL.md": skillText("a"),
    "skills/a/evals/evals.json": suite(
      ["Is short"],
      ["Is short", "Is kind"],
      ["Is short"],
      ["Is short", "Is kind"],
    ),
    "skills/a/evals/triggers.json": queries(true),
  });
  commit();
  write({
    "skills/a/evals/evals.json": suite(
      ["Is long"],
      ["Is kind"],
      ["Is short", "Is kind"],
      ["Is kind", "Is short"],
    ),
    "skills/a/evals/triggers.json": queries(false),
  });
  const { loosenedCases, removedCases } = await since(root);
  expect(loosenedCases.map(({ input }) => input).sort()).toEqual(["query 2", "task 1", "task 2"]);
  expect(removedCases).toEqual([]);
});

it("sees no change in line ends or filters, runs nothing of the repository's, and writes nothing in it", async () => {
  const { root, git, write, commit } = scratchRepository({
    ".gitattributes": "*.dat filter=upper\n",
    "skills/a/SKILL.md": skillText("a"),
    "skills/a/notes.md": "One\nTwo\n",
    "skills/a/table.dat": "rows",
    "skills/a/evals/evals.json": attaching("in.txt"),
    "skills/a/evals/in.txt": "One\nTwo\n",
    "../spy": '#!/bin/sh\ntouch "$0.ran"\n',
  });
  commit();
  const spy = join(root, "../spy");
  git("config", "core.autocrlf", "true");
  git("config", "filter.upper.smudge", "tr a-z A-Z");
  git("config", "filter.upper.clean", "tr A-Z a-z");
  write({ skills: null });
  git("checkout", "--", "skills");
  git("mv", "skills/a/evals", "skills/a/.evals");
  expect(readFileSync(join(root, "skills/a/notes.md"), "utf8")).toBe("One\r\nTwo\r\n");
  chmodSync(spy, 0o755);
  for (const key of ["filter.upper.clean", "filter.upper.smudge", "core.fsmonitor", "diff.external"])
    git("config", key, spy);
  write({ ".git/hooks/post-index-change": { link: spy }, "skills/a/notes.md": "One\nTwo\n" });
  // An index that is older than its files makes Git look into each of them.
  utimesSync(join(root, ".git/index"), 1000, 1000);
  const stamps = (): string[] =>
    readdirSync(root, { recursive: true, encoding: "utf8" }).map(
      (path) => `${path} ${statSync(join(root, path)).ctimeMs}`,
    );
  const before = stamps();
  // Git sets this for a hook, from which a team may run the check.
  vi.stubEnv("GIT_INDEX_FILE", join(root, ".git/index"));

  const found = await since(root);
  expect(changesOf(found)).toEqual({});
  expect(readFileSync(join(found.base.root, "skills/a/table.dat"), "utf8")).toBe("ROWS");
  expect(stamps()).toEqual(before);
  expect(existsSync(`${spy}.ran`)).toBe(false);
});

it("compares a submodule's skills with the commit that the base records, under the base's own rules", async () => {
  const vendor = scratchRepository({ "a/SKILL.md": skillText("a"), "b/SKILL.md": skillText("b") });
  vendor.commit();
  const { root, git, write, commit } = scratchRepository({
    "skip.txt": "drafts/",
    "drafts/c/SKILL.md": skillText("c"),
  });
  git("submodule", "add", "--quiet", vendor.root, "vendor");
  commit();
  expect(changesOf(await since(root))).toEqual({});
  write({ "vendor/b/SKILL.md": skillText("b", "New."), "skip.txt": null });
  git("-C", "vendor", "commit", "--quiet", "--all", "--message", "Change");
  const found = await openSince(await discover(root), "main", (base) => ({
    skip: [readFileSync(join(base, "skip.txt"), "utf8")],
  }));
  onTestFinished(found.close);
  expect(changesOf(found)).toEqual({ "drafts/c": ["new"], "vendor/b": ["files"] });
});

it("says which command mends a comparison that cannot be made", async () => {
  const { root, git, write, commit } = scratchRepository({
    "a/SKILL.md": skillText("a"),
    "../loose/SKILL.md": skillText("loose"),
  });
  await expect(since(root)).rejects.toThrow("git commit");
  commit();
  git("checkout", "--quiet", "-b", "work");
  write({ "a/SKILL.md": skillText("a", "New.") });
  commit();
  git("config", "uploadpack.allowFilter", "true");
  git("clone", "--quiet", "--depth=1", "--no-single-branch", `file://${root}`, "../shallow");
  git("clone", "--quiet", "--filter=blob:none", `file://${root}`, "../partial");
  await expect(since(join(root, "../shallow"), "origin/main")).rejects.toThrow("git fetch --unshallow");
  await expect(since(join(root, "../shallow"), "main")).rejects.toThrow("--since origin/main");
  await expect(since(join(root, "../partial"), "origin/main")).rejects.toThrow("git diff --stat");
  await expect(since(join(root, "../loose"))).rejects.toThrow("git init");
  await expect(since(root, "origin/trunk")).rejects.toThrow(
    "git fetch origin trunk:refs/remotes/origin/trunk",
  );
  await expect(since(root, "--output=x")).rejects.toThrow("as in --since origin/main");
  git("checkout", "--quiet", "--orphan", "apart");
  git("commit", "--quiet", "--message", "Start again");
  await expect(since(root)).rejects.toThrow("no commit in common");
  vi.stubEnv("PATH", join(root, "a"));
  await expect(since(root)).rejects.toThrow("needs Git");
});
