import type { Case } from "../cases/case";
import { compareText } from "../hash";
import type { ModelScore, QueryScore } from "./score";
import type { Scored } from "./scores";

type Tally = {
  /** Of the judged tries, those that loaded the skill. */
  triggers: number;
  /** Of the judged tries, those that were refused, empty or cut off before they loaded it. They count as wrong. */
  undecided: number;
  /** The judged tries. */
  runs: number;
  /** The unjudged tries, which count neither way. */
  errors: number;
  /** Null when it is unjudged. */
  pass: boolean | null;
};

/** One query, over all its tries on one description. */
export type QueryResult = Tally & {
  id: string;
  query: string;
  shouldTrigger: boolean;
  /** In the order of the run's targets. */
  models: (Tally & { model: string })[];
  /** The other skills that loaded instead of ours, the most frequent first. */
  rivals: { name: string; count: number }[];
};

type Rules = { targets: readonly string[]; threshold: number };

function tally(trials: readonly Scored[], shouldTrigger: boolean, threshold: number): Tally {
  const judged = trials.flatMap(({ outcome }) => (outcome.kind === "judged" ? [outcome] : []));
  const decided = judged.filter(({ refused, cutOff }) => !refused && !cutOff);
  const runs = judged.length;
  const undecided = runs - decided.length;
  const triggers = decided.filter(({ score }) => (score === 1) === shouldTrigger).length;
  const asTriggers = shouldTrigger ? triggers : triggers + undecided;
  const pass = runs === 0 ? null : asTriggers / runs >= threshold === shouldTrigger;
  return { triggers, undecided, runs, errors: trials.length - runs, pass };
}

function rivalsIn(trials: readonly Scored[]): QueryResult["rivals"] {
  const counts = new Map<string, number>();
  for (const { outcome } of trials) {
    if (outcome.kind === "judged" && outcome.rival)
      counts.set(outcome.rival, (counts.get(outcome.rival) ?? 0) + 1);
  }
  return [...counts]
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count || compareText(a.name, b.name));
}

/** A result for each case, in order. `trials` are those of one description, and may cover other cases too. */
export function queryResults(
  cases: readonly Pick<Case, "id" | "input" | "shouldTrigger">[],
  trials: readonly Scored[],
  { targets, threshold }: Rules,
): QueryResult[] {
  const byCase = new Map<string, Scored[]>(cases.map(({ id }) => [id, []]));
  for (const trial of trials) byCase.get(trial.caseId)?.push(trial);
  return cases.map(({ id, input: query, shouldTrigger = false }) => {
    const own = byCase.get(id) ?? [];
    const models = targets.map((model) => {
      const onModel = own.filter((trial) => trial.model === model);
      return { model, ...tally(onModel, shouldTrigger, threshold) };
    });
    const passes = models.map(({ pass }) => pass);
    const pass = passes.includes(false) ? false : passes.includes(null) ? null : true;
    return {
      id,
      query,
      shouldTrigger,
      ...tally(own, shouldTrigger, threshold),
      pass,
      models,
      rivals: rivalsIn(own),
    };
  });
}

const share = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

function modelScore(results: readonly QueryResult[], model: string, index: number): ModelScore {
  const count = (shouldTrigger: boolean, pass: boolean): number =>
    results.filter((result) => result.shouldTrigger === shouldTrigger && result.models[index]?.pass === pass)
      .length;
  const [hits, misses] = [count(true, true), count(true, false)];
  const [rejections, falseTriggers] = [count(false, true), count(false, false)];
  const judged = hits + misses + rejections + falseTriggers;
  return {
    model,
    accuracy: share(hits + rejections, judged),
    precision: share(hits, hits + falseTriggers),
    recall: share(hits, hits + misses),
    hits,
    misses,
    falseTriggers,
    rejections,
    unjudged: results.length - judged,
  };
}

export function queryScore(results: readonly QueryResult[], targets: readonly string[]): QueryScore {
  const count = (pass: boolean | null): number => results.filter((result) => result.pass === pass).length;
  const models = targets.map((model, index) => modelScore(results, model, index));
  const accuracies = models.flatMap(({ accuracy }) => accuracy ?? []);
  const min = accuracies.length === models.length ? Math.min(...accuracies) : null;
  return { passed: count(true), failed: count(false), unjudged: count(null), min, models };
}
