import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { InputError } from "@whetstone/core";
import { pathWithin } from "@whetstone/formats";
import { GUIDANCE_FILE, SKILL_FILE } from "@whetstone/formats/package";
import { onExit } from "signal-exit";

import { realOf } from "../../input/disk";
import { gitFacts, repositoryOf } from "../../input/git";
import { causeOf } from "../../system-error";
import { discover } from "../discover/discover";
import { foldersAbove } from "../discover/skill-folders";
import type { DiscoveryRules, FoundSkill, Repository, Since, SkillChange } from "../repository";
import { filesDiffer } from "./agent-files";
import { openGit } from "./git";
import { matchSkills } from "./match";
import { mergeBaseOf } from "./merge-base";
import { type Snapshot, snapshotOf } from "./snapshot";
import { changedSuitesOf, lostCasesOf } from "./suites";
import { writeBase } from "./write-base";

type RulesAt = (baseRoot: string) => DiscoveryRules | Promise<DiscoveryRules>;

/** Whether the commit has all of these skills and suites. One that Git ignores is new, though Git lists no change. */
function holdsAll(snapshot: Snapshot, { root, skills }: Repository): boolean {
  const pathsOf = ({ top, files, submodules }: Snapshot): string[] => [
    ...files.map(({ path }) => `${top}/${path}`),
    ...[...submodules.values()].flatMap(pathsOf),
  ];
  const folders = new Set(pathsOf(snapshot).map((path) => posix.dirname(path)));
  return skills.every(({ path }) => folders.has(realOf(join(root, path)) ?? ""));
}

function unchanged(repository: Repository, commit: string): Since {
  const changes = repository.skills.map((skill): [string, SkillChange] => [
    skill.path,
    { before: skill, filesChanged: false, listingChanged: false, changedSuites: [] },
  ]);
  return {
    commit,
    base: repository,
    changes: new Map(changes),
    deletedSkills: [],
    removedCases: [],
    loosenedCases: [],
    close: async () => {},
  };
}

async function compare(
  today: Repository,
  base: Repository,
  { top, changed }: Snapshot,
  baseTop: string,
): Promise<Pick<Since, "changes" | "deletedSkills" | "removedCases" | "loosenedCases">> {
  const touched = new Set(changed.flatMap((path) => [`${top}/${path}`, ...foldersAbove(`${top}/${path}`)]));
  /** Whether the two versions may be read from different bytes, with links followed. */
  function mayDiffer(skill: FoundSkill, before: FoundSkill): boolean {
    return ["", SKILL_FILE, GUIDANCE_FILE].some((name) => {
      const now = realOf(join(today.root, skill.path, name));
      const then = realOf(join(base.root, before.path, name));
      if (now === null || then === null) return now !== then;
      return touched.has(now) || pathWithin(top, now) !== pathWithin(baseTop, then);
    });
  }
  const git = gitFacts();
  const matches = matchSkills(today, base);
  const changes = new Map<string, SkillChange>();
  for (const skill of today.skills) {
    const before = matches.get(skill) ?? null;
    const filesChanged =
      before === null ||
      (mayDiffer(skill, before) &&
        (await filesDiffer(
          [
            { root: base.root, skill: before },
            { root: today.root, skill },
          ],
          git,
        )));
    const listingChanged = before?.name !== skill.name || before.description !== skill.description;
    changes.set(skill.path, {
      before,
      filesChanged,
      listingChanged,
      changedSuites: changedSuitesOf(skill, before),
    });
  }
  const successors = new Map([...matches].map(([skill, before]) => [before, skill]));
  return {
    changes,
    deletedSkills: base.skills.filter((skill) => !successors.has(skill)),
    ...lostCasesOf(today, base, successors),
  };
}

/**
 * Compares a repository, with its uncommitted and untracked files, to the merge base of HEAD and `ref`. It writes only in a
 * temporary folder. `rulesAt` gives the rules of discovery that the base has.
 */
export async function openSince(repository: Repository, ref: string, rulesAt: RulesAt): Promise<Since> {
  const root = realOf(repository.root) ?? repository.root;
  const top = repositoryOf(root);
  if (top === undefined)
    throw new InputError(
      `--since needs a Git repository, and ${repository.root} is not in one. Run “git init” there and commit the skills, or leave out --since.`,
    );
  const git = openGit(top);
  const commit = mergeBaseOf(git, ref);
  const snapshot = snapshotOf(git, commit);
  if (snapshot.changed.length === 0 && holdsAll(snapshot, repository)) {
    await rulesAt(repository.root);
    return unchanged(repository, commit);
  }

  let folder: string | undefined;
  const remove = (): void => {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  };
  // The copy goes even if Ctrl-C ends the process first.
  const unwatch = onExit(remove);
  const close = async (): Promise<void> => {
    unwatch();
    remove();
  };
  try {
    folder = mkdtempSync(join(tmpdir(), "whetstone-base-"));
    // A skill at the top may take its name from the folder.
    const baseTop = `${realOf(folder)}/${posix.basename(top) || "base"}`;
    const baseRoot = posix.join(baseTop, pathWithin(top, root) ?? "");
    writeBase(snapshot, baseTop);
    mkdirSync(baseRoot, { recursive: true });
    const base = await discover(baseRoot, await rulesAt(baseRoot));
    return { commit, base, ...(await compare(repository, base, snapshot, baseTop)), close };
  } catch (cause) {
    await close();
    if ((cause as NodeJS.ErrnoException).syscall === undefined) throw cause;
    throw new InputError(
      `The merge base cannot be written to ${tmpdir()}: ${causeOf(cause)}. Set TMPDIR to another folder.`,
      { cause },
    );
  }
}
