import { type Case, contentKey, fold, groupBy, hashOf } from "@whetstone/core";
import type { SourceQuery } from "@whetstone/core/routing";

import type { FoundSkill, FoundSuite, Repository, Since } from "../repository";

import { isLoosened } from "./loosened";

type Listed = Since["removedCases"];

const keys = new WeakMap<FoundSuite, string>();

/** Equal for suites that ask and check the same, in any order. A case's key covers the bytes of the files that it attaches. */
function keyOf(suite: FoundSuite): string {
  const key =
    keys.get(suite) ??
    hashOf(suite.cases.map((each) => `${contentKey(each)} ${each.unsupported ?? ""}`).sort());
  keys.set(suite, key);
  return key;
}

/** The paths of today's suites that the skill did not have with these very cases. */
export function changedSuitesOf(skill: FoundSkill, before: FoundSkill | null): string[] {
  const known = new Set(before?.suites.map(keyOf));
  const changed = skill.suites.filter((suite) => !known.has(keyOf(suite))).map(({ path }) => path);
  return [...changed, ...skill.unreadSuites.filter((path) => !before?.unreadSuites.includes(path))];
}

type Entry = { suite: FoundSuite; testCase: Case };

const entriesOf = (suites: readonly FoundSuite[]): Entry[] =>
  suites.flatMap((suite) => suite.cases.map((testCase) => ({ suite, testCase })));

type Lost = Record<"lacked" | "loosened", Entry[]>;

/**
 * The cases of `before` that `skill` lacks, and those that it has with a check dropped or rewritten. Inputs are matched before ids, since people often number a file's cases afresh
 * when they delete one. A case with a new input is then still the same case if it has its id.
 */
function lostBy(skill: FoundSkill | undefined, before: FoundSkill): Lost {
  const [oldPaths, newPaths] = [before, skill].map((each) => new Set(each?.suites.map(({ path }) => path)));
  const inputOf = ({ suite, testCase }: Entry): string => `${suite.kind}\n${fold(testCase.input)}`;
  const idOf = ({ suite, testCase }: Entry): string => {
    const stays = oldPaths?.has(suite.path) && newPaths?.has(suite.path);
    return suite.hasOwnIds ? `${suite.kind}\n${stays ? suite.path : ""}\n${testCase.id}` : "";
  };
  const spare = new Set(entriesOf(skill?.suites ?? []));
  let lacked = entriesOf(before.suites);
  const loosened: Entry[] = [];
  for (const key of [
    ({ testCase }: Entry) => contentKey(testCase),
    (entry: Entry) => inputOf(entry) + idOf(entry),
    inputOf,
    idOf,
  ]) {
    const groups = groupBy(spare, key);
    lacked = lacked.filter((entry) => {
      const found = key(entry) === "" ? undefined : groups.get(key(entry))?.pop();
      if (!found || !spare.delete(found)) return true;
      if (isLoosened(entry.testCase, found.testCase)) loosened.push(entry);
      return false;
    });
  }
  // Nobody can tell what a suite that cannot be read still holds. It fails the check in any case.
  const unread = new Set(skill?.unreadSuites.map((path) => path.split("/").at(-1)));
  return { lacked: lacked.filter(({ suite }) => !unread.has(suite.path.split("/").at(-1))), loosened };
}

function removedQueries(today: Repository, base: Repository): Listed {
  const isRouted = (query: SourceQuery) => "expectedSkill" in query;
  const kept = new Set(today.queries.map(({ input }) => fold(input)));
  const unread = new Set(today.problems.filter(({ level }) => level === "error").map(({ path }) => path));
  const ofSuites = new Set(base.skills.flatMap(({ suites }) => suites.map(({ path }) => path)));
  return [...groupBy(base.queries.filter(isRouted), ({ path }) => path)]
    .filter(([path]) => !unread.has(path) && !ofSuites.has(path))
    .flatMap(([suite, queries]) =>
      queries.flatMap(({ input, expectedSkill }, at) =>
        kept.has(fold(input)) ? [] : { skill: expectedSkill ?? "none", suite, id: String(at + 1), input },
      ),
    );
}

/** `successors` has today's version of each skill of the base that still exists. */
export function lostCasesOf(
  today: Repository,
  base: Repository,
  successors: ReadonlyMap<FoundSkill, FoundSkill>,
): Pick<Since, "removedCases" | "loosenedCases"> {
  const had = new Map([...successors].map(([before, skill]) => [skill, new Set(before.suites.map(keyOf))]));
  // A suite that moved as a whole to another skill has lost nothing.
  const moved = new Set(
    today.skills.flatMap((skill) => skill.suites.map(keyOf).filter((key) => !had.get(skill)?.has(key))),
  );
  const newPaths = new Set(today.skills.flatMap(({ suites }) => suites.map(({ path }) => path)));
  const ofSkills = base.skills.flatMap((before) => {
    const gone = new Set(
      before.suites.filter((suite) => !newPaths.has(suite.path) && moved.has(keyOf(suite))),
    );
    const skill = successors.get(before);
    const kept = new Set(skill?.suites.map(keyOf));
    if (before.suites.every((suite) => kept.has(keyOf(suite)))) return [];
    const list = (entries: Entry[]): Listed =>
      entries
        .filter(({ suite }) => !gone.has(suite))
        .map(({ suite, testCase: { id, input } }) => ({ skill: before.name, suite: suite.path, id, input }));
    const { lacked, loosened } = lostBy(skill, before);
    return { removed: list(lacked), loosened: list(loosened) };
  });
  return {
    removedCases: [...ofSkills.flatMap(({ removed }) => removed), ...removedQueries(today, base)],
    loosenedCases: ofSkills.flatMap(({ loosened }) => loosened),
  };
}
