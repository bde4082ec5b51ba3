import { join } from "node:path";

import { type Chances, excerpt, onTheseCases } from "@whetstone/core";
import {
  compareRouting,
  listedName,
  type RoutingTest,
  type RoutingTry,
  renamedTries,
  routingBySkill,
  routingMatrix,
  suiteScore,
  suiteTrials,
} from "@whetstone/core/routing";
import { counted } from "@whetstone/core/wording";
import { SKILL_FILE } from "@whetstone/formats/package";

import { evalCommand } from "./command";
import type { Correction } from "./correct";
import type { Pass, RoutingPlan } from "./plan-routing";
import type { CheckedSkill, CheckedSuite, CheckProblem, CheckReport } from "./report-types";
import type { FoundSkill, FoundSuite } from "./repository";
import type { Routed } from "./routed";
import { isChanged, type Scope } from "./scope";

const MOST_QUERIES = 10;
const QUERY_CHARS = 120;

export type RoutedSides = Partial<Record<Pass["side"], Routed>>;

/** What the routing passes say of one skill. */
type OfSkill = {
  routing: CheckedSkill["routing"];
  problems: CheckProblem[];
  /** Whether the passes were to test it, and whether they did. */
  due: boolean;
  isMeasured: boolean;
  figuresOf(suite: FoundSuite): Partial<CheckedSuite>;
};

export type RoutingReport = Pick<CheckReport, "routing" | "routing_before" | "problems"> & {
  /** The tests of before against after, to be corrected with the others. */
  chances: Chances[];
  of(skill: FoundSkill, correction: Correction): OfSkill;
};

export const NOT_ROUTED: RoutingReport = {
  ...{ routing: null, routing_before: null, problems: [], chances: [] },
  of: () => ({ routing: null, problems: [], due: false, isMeasured: false, figuresOf: () => ({}) }),
};

function harmProblem(scope: Scope, skill: FoundSkill, { harm, queries }: RoutingTest): CheckProblem {
  const count = counted(queries.length, "query", "queries");
  const owners = [...new Set(queries.flatMap(({ from }) => from))];
  const what = {
    takes: `it takes ${count} from ${owners.join(", ")}`,
    loses: `it loses ${count} of its own`,
    "false-triggers": `it loads for ${count} that it should leave alone`,
  }[harm];
  const details = queries.slice(0, MOST_QUERIES).map(({ input, to, before, after }) => {
    const loads = to.length > 0 ? to.join(", ") : "no skill";
    return `“${excerpt(input, QUERY_CHARS)}” now loads ${loads}. Right on ${before.passed} of ${before.tried} tries before, and ${after.passed} of ${after.tried} now.`;
  });
  const owner =
    harm === "takes" ? scope.repository.skills.find(({ name }) => listedName(name) === owners[0]) : skill;
  const suite = owner?.suites.find(({ kind }) => kind === "trigger");
  const own = owner &&
    suite && {
      "--skill-path": join(scope.dir, owner.path),
      "--eval-set": join(scope.dir, suite.path),
      "--rivals": scope.dir,
    };
  // A server's rivals are its live skills, so that command runs only here.
  const command = own && scope.flags.server === undefined && evalCommand(scope, own);
  return {
    level: "error",
    code: harm === "takes" ? "takes-queries" : "worse",
    message: `The routing is worse on these queries than at ${scope.since?.ref}: ${what}. Reword its description.`,
    path: skill.path === "." ? SKILL_FILE : `${skill.path}/${SKILL_FILE}`,
    details,
    ...(command && { command }),
  };
}

function underTodaysNames(
  { since }: Scope,
  relisted: readonly FoundSkill[],
  tries: RoutingTry[],
): RoutingTry[] {
  const names = relisted.flatMap(({ path, name }): [string, string][] => {
    const before = since?.changes.get(path)?.before;
    return before ? [[before.name, name]] : [];
  });
  return renamedTries(tries, new Map(names));
}

export function routingReport(scope: Scope, plan: RoutingPlan, sides: RoutedSides): RoutingReport {
  const { queries, paths, relisted, passes, obstacle } = plan;
  const after = sides.after?.tries;
  const before = sides.before?.tries && underTodaysNames(scope, relisted, sides.before.tries);
  const isWhole = passes.length > 0 && passes.every(({ side }) => sides[side]?.tries);
  const shortfall = obstacle ?? sides.after?.shortfall ?? sides.before?.shortfall;
  const tests =
    before && after
      ? compareRouting(
          queries,
          { before, after },
          relisted.map(({ name }) => name),
        )
      : [];
  const bySkill = after && routingBySkill(queries, after);
  const expected = new Set(queries.flatMap((query) => query.expected));
  const triesEach = scope.targets.length * (passes[0]?.planned.config.repeats ?? 0);
  // Models that can never route leave a gap that a repository may live with, until a change needs the routing.
  const isOwed = !scope.flags.dryRun && (obstacle === undefined || scope.since !== null);
  const unrouted = (path: string, message: string): CheckProblem[] =>
    shortfall === undefined
      ? []
      : [{ level: isOwed ? "error" : "warning", code: "not-measured", message, path }];

  function of(skill: FoundSkill, correction: Correction): OfSkill {
    const own = tests.filter((test) => test.skill === skill.name && relisted.includes(skill));
    const harms = own.filter(({ chances }) => correction.answerOf(chances) === "worse");
    const suites = skill.suites.filter(({ kind, path }) => kind === "trigger" && paths.has(path));
    const hasQueries = suites.length > 0 || expected.has(listedName(skill.name));
    const figures = bySkill?.(skill.name);
    const failsUnrouted = scope.since !== null && isChanged(scope, skill);
    return {
      routing: figures
        ? {
            recall: figures.recall,
            false_triggers: figures.falseTriggers,
            taken_by: Object.fromEntries(figures.takenBy.map((each) => [each.skill, each.count])),
          }
        : null,
      problems: [
        ...harms.map((test) => harmProblem(scope, skill, test)),
        ...suites.flatMap(({ path }) =>
          failsUnrouted ? unrouted(path, "It was not measured, since the queries were not routed.") : [],
        ),
      ],
      due: hasQueries && obstacle === undefined,
      isMeasured: hasQueries && isWhole,
      figuresOf(suite) {
        if (!after || !suites.includes(suite)) return {};
        const now = suiteTrials(skill.name, suite.cases, after);
        const score = suiteScore(now, suite.cases.length * triesEach);
        if (!before) return { score };
        const was = suiteTrials(skill.name, suite.cases, before);
        const compared = {
          score,
          baseline: "version" as const,
          baseline_score: suiteScore(was, suite.cases.length * triesEach),
        };
        if (!relisted.includes(skill)) return compared;
        const answers = own.flatMap(({ harm, chances }) =>
          harm === "takes" ? [] : correction.answerOf(chances),
        );
        const { broken, fixed, flaky } = onTheseCases({
          first: { before: was, after: now },
          complete: true,
          level: correction.level,
        });
        return {
          ...compared,
          on_these_cases:
            (["worse", "better"] as const).find((each) => answers.includes(each)) ?? "no_difference_found",
          ...{ broken: broken.map(({ id }) => id), fixed: fixed.map(({ id }) => id), flaky },
        };
      },
    };
  }

  return {
    routing: after ? routingMatrix(queries, after) : null,
    routing_before: before ? routingMatrix(queries, before) : null,
    problems: unrouted(".", `The trigger queries were not routed. ${shortfall}`),
    chances: tests.map(({ chances }) => chances),
    of,
  };
}
