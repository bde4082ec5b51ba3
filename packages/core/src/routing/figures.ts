import type { Case } from "../cases/case";
import { groupBy } from "../group-by";
import { compareText } from "../hash";
import { type Scored, summarize } from "../stats/scores";
import { isUnwanted, listedName, queryId } from "./merge";
import { NONE } from "./none";
import { type JudgedTry, judgedByQuery } from "./tries";
import type { RoutingMatrix, RoutingQuery, RoutingTry, SkillRouting } from "./types";

/** Keeps a skill that is named "none" apart from no skill at all. */
export const matrixKey = (name: string): string => (name === NONE ? "none (the skill)" : name);

/** How often each name occurs, the most frequent first. */
export function tallied(names: readonly string[]): { skill: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([skill, count]) => ({ skill, count }))
    .sort((a, b) => b.count - a.count || compareText(a.skill, b.skill));
}

/** The rows of the matrix that a query's tries count in. */
export const rowsOf = ({ expected }: RoutingQuery): string[] =>
  expected.length > 0 ? expected.map(matrixKey) : [NONE];

/** The columns that a try counts in, in the row of each expected skill or in that of none. */
export function columnsOf(query: RoutingQuery, { loaded, undecided }: JudgedTry): string[] {
  if (query.expected.length > 0) return loaded.length > 0 ? loaded.map(matrixKey) : [NONE];
  if (loaded.length === 0) return undecided ? [] : [NONE];
  return loaded.filter((name) => isUnwanted(query, name)).map(matrixKey);
}

/**
 * A try that loads several skills counts once for each. The row of none leaves out the tries that were undecided, and
 * those that loaded a skill of which no file says anything.
 */
export function routingMatrix(queries: readonly RoutingQuery[], tries: readonly RoutingTry[]): RoutingMatrix {
  const byQuery = judgedByQuery(tries);
  const rows = new Map<string, string[]>();
  for (const query of queries) {
    const columns = (byQuery.get(query.id) ?? []).flatMap((each) => columnsOf(query, each));
    if (columns.length === 0) continue;
    for (const name of rowsOf(query)) {
      const row = rows.get(name) ?? [];
      rows.set(name, row);
      row.push(...columns);
    }
  }
  const counts = (row: string[]): Record<string, number> =>
    Object.fromEntries(tallied(row).map(({ skill, count }) => [skill, count]));
  const sorted = [...rows].sort(([a], [b]) => Number(a === NONE) - Number(b === NONE) || compareText(a, b));
  return Object.fromEntries(sorted.map(([name, row]) => [name, counts(row)]));
}

/** Gives the figures of any skill, by its name. A query is taken from a skill only on a try that did not load it. */
export function routingBySkill(
  queries: readonly RoutingQuery[],
  tries: readonly RoutingTry[],
): (skill: string) => SkillRouting {
  type Counts = { tried: number; hits: number; falseTriggers: number; takers: string[] };
  const bySkill = new Map<string, Counts>();
  const countsOf = (name: string): Counts => {
    const counts = bySkill.get(name) ?? { tried: 0, hits: 0, falseTriggers: 0, takers: [] };
    bySkill.set(name, counts);
    return counts;
  };
  const byQuery = judgedByQuery(tries);
  for (const query of queries) {
    for (const { loaded } of byQuery.get(query.id) ?? []) {
      for (const name of loaded) if (isUnwanted(query, name)) countsOf(name).falseTriggers += 1;
      for (const name of query.expected) {
        const counts = countsOf(name);
        counts.tried += 1;
        if (loaded.includes(name)) counts.hits += 1;
        else counts.takers.push(...loaded);
      }
    }
  }
  return (skill) => {
    const { tried, hits, falseTriggers, takers } = countsOf(listedName(skill));
    return { recall: tried === 0 ? null : hits / tried, falseTriggers, takenBy: tallied(takers) };
  };
}

export type SuiteCase = Pick<Case, "id" | "input" | "shouldTrigger">;

/** The tries of one skill's trigger suite as its own trials, under its own case ids. `onTheseCases` compares two such lists. */
export function suiteTrials(
  skill: string,
  cases: readonly SuiteCase[],
  tries: readonly RoutingTry[],
): Scored[] {
  const name = listedName(skill);
  const byQuery = groupBy(cases, ({ input }) => queryId(input));
  return tries.flatMap(({ queryId: id, model, loaded, undecided }) =>
    (byQuery.get(id) ?? []).map(({ id: caseId, shouldTrigger = false }): Scored => {
      if (!loaded) return { caseId, model, outcome: { kind: "unjudged", reason: "The try has no answer." } };
      const score = Number(!undecided && loaded.includes(name) === shouldTrigger);
      const said = `It loaded ${loaded.join(", ") || "no skill"}.`;
      const feedback = undecided ? "The reply was refused, empty or cut off." : said;
      return { caseId, model, outcome: { kind: "judged", score, feedback } };
    }),
  );
}

/** The share of a suite's tries that went rightly. `planned` is its cases × models × repeats. Null when too few are judged. */
export const suiteScore = (trials: readonly Scored[], planned: number): number | null =>
  summarize(trials, planned).mean;
