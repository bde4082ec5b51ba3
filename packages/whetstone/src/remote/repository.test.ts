import { join } from "node:path";

import { expect, it } from "vitest";

import { readSkillFiles } from "../input/skill-files";
import { casesText, scratchRepository, skillText } from "../testing/scratch-repository";
import { openRepository } from "./repository";

const withCheck = (file: string, more = {}) => ({
  input: "Work it out.",
  checks: [{ type: "command", run: "sh check.sh", files: [{ path: "check.sh", from: file }] }],
  ...more,
});
const pathsOf = ({ others = [] }: { others?: { path: string }[] }) => others.map(({ path }) => path);

it("leaves every suite's files out of a version, by whichever command it is uploaded", async () => {
  const { root } = scratchRepository({
    "whetstone.yaml": "suites: { mail: [quality/far.json] }",
    "quality/far.json": JSON.stringify([withCheck("../skills/mail/checks/far.sh")]),
    "skills/mail/SKILL.md": skillText("mail", "Run sort.py on what is in tables/."),
    "skills/mail/evals/first-cases.json": casesText("One"),
    "skills/mail/evals/second-cases.json": JSON.stringify([
      withCheck("scripts/grade.sh", { files: ["inbox/a.txt", "tables/b.csv", "scripts/sort.py"] }),
      // A bad row must not let the other rows' files through.
      { input: "Lost", expected: "x", files: ["absent.txt"] },
    ]),
    ...Object.fromEntries(
      ["checks/far.sh", "inbox/a.txt", "tables/b.csv", "scripts/grade.sh", "scripts/sort.py", "notes.md"].map(
        (path) => [`skills/mail/${path}`, `This is ${path}.`],
      ),
    ),
  });
  const kept = ["notes.md", "scripts/sort.py", "tables/b.csv"];
  const alone = await readSkillFiles({ skillPath: join(root, "skills/mail"), whole: true });
  expect(pathsOf(alone)).toEqual(kept);
  expect(alone.warnings.join()).toMatch(/use them.*checks\/far.sh.*inbox\/a.txt.*scripts\/grade.sh/);
  const [skill] = (await openRepository(root)).skills;
  expect(pathsOf((await skill.open()).files)).toEqual(kept);
});

it("gives each skill its commit, and fails only those that are unreadable or share a name", async () => {
  const { root, commit, write, git } = scratchRepository({
    ".gitignore": "results/\n",
    "whetstone.yaml": "skip: [drafts/]",
    "drafts/idea/SKILL.md": skillText("idea"),
    "a/clean/SKILL.md": skillText("clean"),
    "a/edited/SKILL.md": skillText("edited"),
    "a/broken/SKILL.md": "\0\0\0",
    "a/twin/SKILL.md": skillText("twin", "One."),
    "b/twin/SKILL.md": skillText("twin", "Another."),
    "b/clean/SKILL.md": skillText("clean"),
    "b/clean/evals/evals.json": casesText("One"),
  });
  commit();
  write({ "a/edited/new.md": "New." });
  const head = git("rev-parse", "HEAD").trim();
  const { skills, ...whole } = await openRepository(root);
  expect(whole).toMatchObject({ commit: head, dirty: true });
  const outcomes = skills.map(async ({ path, open }) => [
    path,
    await open().then(
      (opened) => opened.commit,
      ({ message }) => message,
    ),
  ]);
  expect(Object.fromEntries(await Promise.all(outcomes))).toEqual({
    "a/broken": expect.any(String),
    "a/edited": { commit: head, dirty: true },
    "a/twin": expect.stringContaining("b/twin has the same name"),
    "b/twin": expect.stringContaining("a/twin has the same name"),
    "b/clean": { commit: head, dirty: false },
  });
});
