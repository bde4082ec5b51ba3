// Reads a repository's skills and suites for a push, one at a time.

import { basename, join, posix } from "node:path";

import { groupBy, InputError } from "@whetstone/core";
import { zipDataset } from "@whetstone/formats";
import { sha256 } from "@whetstone/formats/package";

import { discover } from "../check/discover/discover";
import type { FoundSkill, FoundSuite, Problem } from "../check/repository";
import { readConfig } from "../config/read";
import { openDataset, readDatasetFile } from "../input/dataset";
import { gitFacts } from "../input/git";
import { treeAround } from "../input/references";
import { readSkillFiles, type SkillFiles, zipOfSkill } from "../input/skill-files";
import { type Commit, commitFinder } from "./commits";
import { nameOnServer } from "./upload";

/** `path` is from the repository's root, and `suitePath` from the skill's folder. `open` throws for one that cannot be read. */
type SuiteToPush = { path: string; suitePath: string; open(): Promise<Commit & { file: File }> };

export type SkillToPush = {
  /** Its name in the dashboard. */
  name: string;
  path: string;
  /** Throws for a skill that cannot be read, or that has another's name. */
  open(): Promise<{ files: SkillFiles; commit: Commit }>;
  suites: SuiteToPush[];
};

type RepositoryToPush = Commit & { skills: SkillToPush[]; problems: Problem[] };

const UNREADABLE = ["unreadable-skill", "unreadable-suite", "bad-row"];

function refusalOf({ problems }: FoundSkill, isAbout: (problem: Problem) => boolean): InputError {
  const found = problems.find((problem) => UNREADABLE.includes(problem.code) && isAbout(problem));
  const line = found?.line === undefined ? "" : `Line ${found.line}: `;
  return new InputError(found ? line + found.message : "It cannot be read. Run whetstone check to see why.");
}

/** The suite's own file if that is all of it, and otherwise a zip of its cases and their files. */
async function fileOf(path: string, skillFolder: string, { cases }: FoundSuite): Promise<File> {
  const dataset = await readDatasetFile(path);
  const { reading, refersToFiles } = openDataset(dataset, {}, treeAround(dataset.path, skillFolder));
  const isWhole = !refersToFiles && reading.cases.length === cases.length;
  if (isWhole) return new File([Buffer.from(dataset.bytes)], basename(path));
  return new File([zipDataset(cases, reading.files, "jsonl")], "suite.zip");
}

/** Finds what `check` would, and says how to read each part. One that is wrong fails only when it is opened. */
export async function openRepository(dir: string): Promise<RepositoryToPush> {
  const { root, skills: found, problems } = await discover(dir, readConfig(dir).discovery);
  if (found.length === 0)
    throw new InputError(`${dir} holds no SKILL.md. Give a skill's folder, or one that skills are under.`);
  const git = gitFacts();
  const commitOf = commitFinder(git);

  function toPush(skill: FoundSkill): SkillToPush {
    const folder = join(root, skill.path);
    const placeIn = (path: string): Pick<SuiteToPush, "path" | "suitePath"> => ({
      path,
      suitePath: posix.relative(folder, join(root, path)) || ".",
    });
    const suites = [
      ...skill.suites.map((suite) => ({
        ...placeIn(suite.path),
        open: async () => ({
          file: await fileOf(join(root, suite.path), folder, suite),
          ...commitOf(suite.sources),
        }),
      })),
      ...skill.unreadSuites.map((path) => ({
        ...placeIn(path),
        open: () => Promise.reject(refusalOf(skill, (problem) => problem.path === path)),
      })),
    ];
    return {
      name: nameOnServer(folder, skill.name),
      path: skill.path,
      suites,
      async open() {
        if (skill.description === null) throw refusalOf(skill, ({ code }) => code === "unreadable-skill");
        const paths = suites.map(({ path }) => join(root, path));
        const files = await readSkillFiles({
          skillPath: join(dir, skill.path),
          whole: true,
          git,
          suites: paths,
        });
        return { files, commit: commitOf([folder]) };
      },
    };
  }

  const skills: SkillToPush[] = [];
  for (const namesakes of groupBy(found.map(toPush), ({ name }) => name).values())
    skills.push(...(await settle(namesakes)));
  return { ...commitOf([root]), skills, problems };
}

async function hashOfSkill({ open, path }: SkillToPush): Promise<string> {
  try {
    return sha256(zipOfSkill((await open()).files));
  } catch (error) {
    if (error instanceof InputError) return path;
    throw error;
  }
}

/** Of exact copies of a skill, the one with the most suites is pushed. Skills of one name that differ all fail. */
async function settle(namesakes: SkillToPush[]): Promise<SkillToPush[]> {
  if (namesakes.length === 1) return namesakes;
  const hashes = new Set(await Promise.all(namesakes.map(hashOfSkill)));
  if (hashes.size === 1) return namesakes.toSorted((a, b) => b.suites.length - a.suites.length).slice(0, 1);
  return namesakes.map((skill) => {
    const other = namesakes.find((each) => each !== skill)?.path;
    const message = `The skill in ${other} has the same name and other content. Rename one, or list one under “skip” in whetstone.yaml.`;
    return { ...skill, open: () => Promise.reject(new InputError(message)) };
  });
}
