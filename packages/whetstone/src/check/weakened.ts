import { existsSync } from "node:fs";
import { join } from "node:path";

import { excerpt } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { SKILL_FILE } from "@whetstone/formats/package";

import type { Weakening } from "./report-types";
import { floorIn, type Scope } from "./scope";

const INPUT_CHARS = 80;

type Since = NonNullable<Scope["since"]>;

function loweredFloors({ repository, config }: Scope, since: Since): Weakening[] {
  const lowered = (skill: string | null, was: number | null, now: number | null): Weakening[] => {
    if (was === null || (now ?? 0) >= was) return [];
    const how = now === null ? `, ${was}, was removed` : ` was lowered from ${was} to ${now}`;
    return [{ kind: "floor_lowered", skill, message: `The floor of ${skill ?? "all skills"}${how}.` }];
  };
  const [wasAll, nowAll] = [since.config.floors.all, config.floors.all];
  const own = repository.skills.flatMap(({ name, path }) => {
    const before = since.changes.get(path)?.before;
    const [was, now] = [before ? floorIn(since.config, before.name) : wasAll, floorIn(config, name)];
    return was === wasAll && now === nowAll ? [] : lowered(name, was, now);
  });
  return [...lowered(null, wasAll, nowAll), ...own];
}

function lostSkills({ repository, config }: Scope, since: Since): Weakening[] {
  const skippedBefore = new Set(since.config.discovery.skip);
  const skipped = (config.discovery.skip ?? []).filter(
    (each) => !skippedBefore.has(each) && !each.startsWith("!"),
  );
  return [
    ...skipped.map(
      (pattern): Weakening => ({
        kind: "folder_skipped",
        skill: null,
        message: `${pattern} is now skipped.`,
      }),
    ),
    ...since.deletedSkills.map(({ name, path }): Weakening => {
      const how = existsSync(join(repository.root, path, SKILL_FILE))
        ? "is no longer checked"
        : "was deleted";
      return { kind: "skill_removed", skill: name, message: `The skill ${name}, in ${path}, ${how}.` };
    }),
  ];
}

/** A suite is lost when all of its cases are. One that was only moved or renamed is not. */
function lostSuites({ base, removedCases }: Since): Weakening[] {
  return base.skills.flatMap(({ name, suites }) =>
    suites.flatMap(({ path, cases }): Weakening[] => {
      const removed = removedCases.filter(({ skill, suite }) => skill === name && suite === path);
      if (removed.length === 0 || removed.length < cases.length) return [];
      const message = `${name} lost all of ${path}, which had ${counted(cases.length, "case")}.`;
      return [{ kind: "suite_removed", skill: name, message }];
    }),
  );
}

/** All that the merge base checked and today's repository does not. */
export function weakenings(scope: Scope): Weakening[] {
  const { since } = scope;
  if (!since) return [];
  const cases = since.removedCases.map(
    ({ skill, suite, id, input }): Weakening => ({
      kind: "case_removed",
      skill,
      message: `Case ${id} of ${skill} was removed from ${suite}: “${excerpt(input, INPUT_CHARS)}”`,
    }),
  );
  const changed = since.loosenedCases.map(
    ({ skill, suite, id, input }): Weakening => ({
      kind: "case_changed",
      skill,
      message: `Case ${id} of ${skill}, in ${suite}, no longer checks all that it did: “${excerpt(input, INPUT_CHARS)}”`,
    }),
  );
  return [
    ...loweredFloors(scope, since),
    ...lostSkills(scope, since),
    ...lostSuites(since),
    ...cases,
    ...changed,
  ];
}
