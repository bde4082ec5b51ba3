// While a description is tuned, some of the queries that its rivals are for count as queries that should not load it.

import { type Case, inputKey, type TriggerCase } from "../cases/case";
import { findCopies } from "../cases/copies/find";
import { addTo } from "../cases/groups";
import { termsOf } from "../cases/terms";
import { compareText } from "../hash";
import { slugOf } from "../skill/listing";
import type { RivalCase, TrialConfig } from "../trials/config";
import type { RunCases } from "../trials/ports";

/** A query that should load the skill of this name. */
export type WantedQuery = { skill: string; input: string };

/** A run adds half as many cases as it has of its own to train and validate on, within these bounds. */
const FEWEST = 4;
const MOST = 40;
/** The chosen queries are stored with the run's settings, which must stay small. */
const LONGEST_CHARS = 2000;

type Ranked = WantedQuery & { id: string; nearness: number };

/** The queries that share the most rare words with our own come first, since a wider description takes those first. */
function nearestFirst(queries: readonly WantedQuery[], own: readonly Case[]): Ranked[] {
  const ours = new Set(own.flatMap(({ input, shouldTrigger }) => (shouldTrigger ? termsOf(input) : [])));
  const read = queries.map((query) => ({ query, terms: [...new Set(termsOf(query.input))] }));
  const users = new Map<string, Set<string>>();
  for (const { query, terms } of read)
    for (const term of terms) users.set(term, (users.get(term) ?? new Set<string>()).add(query.skill));
  const byRank = (a: Ranked, b: Ranked): number =>
    b.nearness - a.nearness || compareText(a.id, b.id) || compareText(a.skill, b.skill);
  const byRival = new Map<string, Ranked[]>();
  for (const { query, terms } of read) {
    const shared = terms.reduce(
      (sum, term) => sum + Number(ours.has(term)) / (users.get(term)?.size ?? 1),
      0,
    );
    const id = `rival-${inputKey(query).slice(0, 12)}`;
    addTo(byRival, query.skill, { ...query, id, nearness: 0.05 + shared / Math.max(1, terms.length) });
  }
  // Each further query of one rival counts for less, so that the other rivals get places too.
  return [...byRival.values()]
    .flatMap((list) => list.sort(byRank).map((each, at) => ({ ...each, nearness: each.nearness / (at + 1) })))
    .sort(byRank);
}

/** One wording of each question that the skill's own cases do not ask, whatever their label or split. */
function newQuestions(queries: readonly Ranked[], own: readonly Case[]): Ranked[] {
  const numbered = [...queries, ...own].map(({ input }, at) => ({
    id: String(at),
    input,
    shouldTrigger: true,
  }));
  const { questions } = findCopies(numbered);
  const keys = numbered.map((each) => questions.get(each.id) ?? inputKey(each));
  const taken = new Set(keys.slice(queries.length));
  return queries.filter((_, at) => !taken.has(keys[at] ?? "") && taken.add(keys[at] ?? ""));
}

/** Chooses the rivals' queries for a run. None is sealed, so the verdict is on the skill's own cases alone. */
export function chooseRivalCases(
  { skillName, rivals }: Pick<TrialConfig, "skillName" | "rivals">,
  wanted: readonly WantedQuery[],
  all: readonly Case[],
  { train, validation }: RunCases,
): RivalCase[] {
  const names = new Set(rivals.map(({ name }) => name));
  const listed = wanted.map(({ skill, input }) => ({ skill: slugOf(skill), input }));
  const theirs = listed.filter(({ skill, input }) => names.has(skill) && input.length <= LONGEST_CHARS);
  if (theirs.length === 0) return [];
  const ours = listed.flatMap(({ skill, input }) =>
    skill === skillName ? { id: "", input, shouldTrigger: true } : [],
  );
  const open = [...train, ...validation];
  const room = Math.min(MOST, Math.max(FEWEST, Math.ceil(open.length / 2)));
  const ids = new Set(all.map(({ id }) => id));
  return newQuestions(nearestFirst(theirs, open), [...all, ...ours])
    .filter(({ id }) => !ids.has(id))
    .slice(0, room)
    .sort((a, b) => compareText(a.skill, b.skill))
    .map(({ id, input, skill }, at) => ({
      ...{ id, input, rival: skill },
      use: validation.length > 0 && at % 2 === 0 ? "validation" : "train",
    }));
}

export const caseOfRival = ({ id, input, rival }: RivalCase): TriggerCase => ({
  id,
  input,
  shouldTrigger: false,
  tags: [`for:${rival}`],
});

/** Spreads the rivals' cases evenly through the skill's own, so that the start of each list stays a fair sample. */
export function withRivalCases(cases: RunCases, added: readonly RivalCase[]): RunCases {
  const mixed = (use: RivalCase["use"]): Case[] =>
    [cases[use], added.filter((each) => each.use === use).map(caseOfRival)]
      .flatMap((list) => list.map((testCase, at) => ({ testCase, place: (at + 0.5) / list.length })))
      .sort((a, b) => a.place - b.place)
      .map(({ testCase }) => testCase);
  return { ...cases, train: mixed("train"), validation: mixed("validation") };
}
