import { type Case, inputKey, isRunnable, kindOf } from "../cases/case";
import { countQuestions } from "../cases/copies/find";
import { describeLeftOut } from "../cases/left-out";
import { needsJudge } from "../graders/judge/expectations";
import { FEWEST_CASES_TO_FOLD, FOLDS } from "../limits";
import { counted } from "../numbers";
import type { Unbudgeted } from "../search/config";
import { withAllTested } from "../search/folds/folds";
import type { PlanLine, SplitSizes, Workload } from "../search/procedure";
import { chooseRivalCases, withRivalCases } from "../search/rival-cases";
import { FIRST_TRIES, SMALL_SET } from "../search/second-round";
import { describeShortReach } from "../stats/describe";
import { detectableGain, FEWEST_VERDICT_CASES, type MarginReach, marginReach } from "../stats/verdict";
import { controlCalls } from "../trials/control";
import { mostTurns, type Sizing } from "../trials/episode-size";
import type { RunCases } from "../trials/ports";
import type { Role } from "../trials/records";
import { type Assignment, assignCases, type History } from "./assign";
import { chooseFolds } from "./choose-folds";
import { procedureFor, type RunConfig, type RunSettings } from "./config";
import { chooseHarness } from "./harness";
import { planVariants } from "./plan-variants";
import { resolveSettings } from "./resolve";
import { describeSeen } from "./summary";
import { FEWEST_TO_VALIDATE_IN_FOLDS, unvalidatedUnder } from "./unvalidated";

/** What a run may do, worked out before its first call. */
export type Plan = {
  sizes: SplitSizes;
  /** How many distinct questions each split has. Plans stored by release 0.1.0 lack this count. */
  questions?: SplitSizes;
  /** Cases that cannot be run. */
  leftOut: number;
  /** Cases that an earlier run used to make the skill, and that this one measures or leaves out for that reason. */
  seen: number;
  /** The original is scored on cases that an earlier run used to make it, so its score is optimistic. */
  optimistic?: true;
  /** Whether a run that only measures includes sealed cases, which counts as opening them. */
  opensSealed: boolean;
  /** The cases of the verdict, the questions that they ask, and the gain that those can detect. Null for no verdict. */
  verdict: {
    cases: number;
    questions?: number;
    detectableGain: number;
    margin?: MarginReach;
    folds?: number;
  } | null;
  whyUntested: string | null;
  lines: PlanLine[];
  /** The calls that the run makes if it never stops early. Under `auto` the roles share one budget, so they may add up to more. */
  mostCalls: Record<Role | "total", number>;
  warnings: string[];
};

export type PlannedRun = { config: RunConfig; cases: RunCases; plan: Plan };

const FEW_VALIDATION_CASES = 10;

/** The fewest calls with which a search can improve anything. */
export function leastCallsOf(config: RunConfig, work: Workload): number {
  return controlCalls(config) + (procedureFor(config).leastCalls?.(config, work) ?? 0);
}

function warningsFor(config: RunConfig, plan: Omit<Plan, "warnings">, work: Workload): string[] {
  const { sizes, seen, mostCalls } = plan;
  const validationQuestions = work.questions.validation;
  const least = leastCallsOf(config, work);
  const budget = `A budget of ${counted(config.maxCalls, "call")}`;
  const leaves = work.turns > 1 || config.secondRound !== "none" ? "may leave" : "leaves";
  const short = config.method === null ? `${leaves} some cases unjudged` : "may end the run early";
  const warnings = [
    config.maxCalls < least &&
      `${budget} cannot improve anything. That takes at least ${counted(least, "call")}.`,
    config.maxCalls >= least && config.maxCalls < mostCalls.total && `${budget} ${short}.`,
    config.method !== null &&
      plan.verdict?.margin !== undefined &&
      describeShortReach(plan.verdict.margin, work.questions.sealed),
    config.claim === "better" &&
      config.verdictCases > 0 &&
      config.verdictCases < sizes.sealed &&
      `A fifth of the budget covers a verdict on ${config.verdictCases.toLocaleString("en-US")} of the ${counted(sizes.sealed, "sealed case")}.`,
    seen > 0 && !config.variants && describeSeen(config, seen),
    config.method !== null &&
      !config.folds &&
      sizes.validation === 0 &&
      `With no validation cases, the run selects on the ${config.kind === "task" ? "cases" : "queries"} that the optimizer sees, so its score is optimistic.`,
    sizes.validation > 0 &&
      validationQuestions < FEW_VALIDATION_CASES &&
      `With ${counted(validationQuestions, validationQuestions < sizes.validation ? "distinct validation question" : "validation case")}, an edit can easily be kept by chance.`,
  ];
  return warnings.filter((warning) => warning !== false);
}

function callsOf(config: RunConfig, sizes: Workload): Pick<Plan, "lines" | "mostCalls"> {
  const control: PlanLine = { label: "Control query", role: "target", times: controlCalls(config), each: 1 };
  const lines = [control, ...procedureFor(config).plan(config, sizes)].filter(
    ({ times, each }) => times * each > 0,
  );
  const mostCalls = { target: 0, optimizer: 0, judge: 0, total: 0 };
  for (const { role, times, each, within } of lines) {
    mostCalls[role] += times * each;
    if (!within) mostCalls.total += times * each;
  }
  return { lines, mostCalls };
}

function whyNoVerdict(
  { method, baseline, onSeenCases }: Unbudgeted<RunConfig>,
  { measured, questions }: Workload,
): string | null {
  if (method !== null) return "The classic preset opens no sealed case. Use the auto preset for a verdict.";
  if (onSeenCases)
    return `A verdict takes ${FEWEST_VERDICT_CASES} cases that no run used to make either version. Add new cases for one.`;
  if (baseline === null || questions.measured >= FEWEST_VERDICT_CASES) return null;
  const unit = questions.measured < measured ? "distinct questions" : "cases";
  return `A verdict takes ${FEWEST_VERDICT_CASES} ${unit}, and this run has ${questions.measured}.`;
}

/** A comparison of a small set goes in two rounds, unless someone has set its repeats or a budget that is too low for that. */
function withRounds(
  resolved: Unbudgeted<RunConfig>,
  work: Workload,
  asked: RunSettings,
): Unbudgeted<RunConfig> {
  if (resolved.baseline === null) return resolved;
  const repeats = Math.max(FIRST_TRIES, resolved.repeats);
  const firstCalls =
    2 *
    repeats *
    resolved.targets.length *
    (work.measured * (1 + resolved.graders.length) + work.judged.measured);
  const affords = asked.maxCalls === undefined || asked.maxCalls >= controlCalls(resolved) + firstCalls;
  if (asked.repeats === undefined && work.measured < SMALL_SET && affords)
    return { ...resolved, repeats, secondRound: "always" };
  return { ...resolved, secondRound: asked.cachesBaseline ? "if-worse" : "none" };
}

function withBudget(resolved: Unbudgeted<RunConfig>, sizes: Workload, asked: number | undefined): RunConfig {
  const { defaultBudget, allowVerdict } = procedureFor(resolved);
  const plain = {
    ...resolved,
    maxCalls: 0,
    verdictCases: 0,
    heldCalls: 0,
    whyUntested: whyNoVerdict(resolved, sizes),
  };
  const maxCalls = asked ?? defaultBudget?.(resolved, sizes) ?? callsOf(plain, sizes).mostCalls.total;
  return { ...plain, maxCalls, ...allowVerdict?.(resolved, sizes, maxCalls) };
}

/** How many of these cases need a judge. */
export const judgedCount = (cases: readonly Case[]): number =>
  cases.filter((each) => isRunnable(each) && needsJudge(each)).length;

function sizesOf(cases: RunCases, count: (cases: readonly Case[]) => number): SplitSizes {
  const { train, validation, sealed, measured } = cases;
  return {
    train: count(train),
    validation: count(validation),
    sealed: count(sealed),
    measured: count(measured),
  };
}

export function workloadOf(config: Sizing, cases: RunCases): Workload {
  const questions = sizesOf(cases, (some) => countQuestions(some, cases.questions));
  const longest = sizesOf(cases, (some) =>
    some.reduce((most, each) => Math.max(most, mostTurns(config, each)), 1),
  );
  const turns = Math.max(...Object.values(longest));
  return { ...sizesOf(cases, ({ length }) => length), questions, turns, judged: sizesOf(cases, judgedCount) };
}

/** The parts of a plan that follow from the call budget. */
function reachOf(
  config: RunConfig,
  work: Workload,
): Pick<Plan, "whyUntested" | "lines" | "mostCalls" | "verdict"> {
  const cases = config.baseline === null ? config.verdictCases : work.measured;
  const { folds } = config;
  const tested = folds ? withAllTested(config, work) : work;
  // Each list starts with one case of every question.
  const questions = Math.min(cases, tested.questions[config.baseline === null ? "sealed" : "measured"]);
  const gain = config.onSeenCases ? null : detectableGain(questions);
  const margin = config.claim === "no_worse" && { margin: marginReach(questions, config.margin) };
  const verdict =
    gain === null ? null : { cases, questions, detectableGain: gain, ...margin, ...(folds && { folds }) };
  return { whyUntested: config.whyUntested, ...callsOf(config, work), verdict };
}

function scoresSeen({ measured, validation, train }: RunCases, { seen }: History): boolean {
  const scored = [measured, validation].find(({ length }) => length > 0) ?? train;
  return seen !== undefined && seen.size > 0 && scored.some((each) => seen.has(inputKey(each)));
}

function sealingWarnings(
  { train, validation, measured }: RunCases,
  exposed: number,
  history: History,
): string[] {
  const { sealedElsewhere, marks } = history;
  const elsewhere = (cases: readonly Case[]): number =>
    sealedElsewhere?.size
      ? cases.map(inputKey).filter((key) => sealedElsewhere.has(key) && !marks?.has(key)).length
      : 0;
  const [spent, shown] = [elsewhere(train) + elsewhere(validation), elsewhere(measured)];
  const warnings = [
    exposed > 0 &&
      `The run leaves out ${counted(exposed, "sealed case")} whose question is also among the unsealed cases, or was trained on before. Such a case cannot show that a skill is better.`,
    spent > 0 &&
      `The run trains or validates on ${counted(spent, "case")} that another dataset has sealed. Verdicts on that dataset will leave such cases out.`,
    shown > 0 &&
      `The run measures ${counted(shown, "case")} that another dataset has sealed, which counts as an opening.`,
  ];
  return warnings.filter((warning) => warning !== false);
}

function measuresSealed({ measured }: RunCases, { marks, sealedElsewhere }: History): boolean {
  return measured.some(
    (each) => each.split === "sealed" || marks?.has(inputKey(each)) || sealedElsewhere?.has(inputKey(each)),
  );
}

function describeRivalCases({ rivalCases = [] }: RunConfig): string[] {
  if (rivalCases.length === 0) return [];
  const rivals = counted(new Set(rivalCases.map(({ rival }) => rival)).size, "rival");
  return [
    `The run adds ${counted(rivalCases.length, "query", "queries")} of ${rivals} to its training and validation cases. They should not load the skill, and a description that takes them is rejected.`,
  ];
}

type Arranged = Assignment & { config: Unbudgeted<RunConfig>; work: Workload };

/** Adds the rivals' queries to a split, and counts the work on it. */
function arranged(
  assignment: Assignment,
  resolved: Unbudgeted<RunConfig>,
  settings: RunSettings,
  all: readonly Case[],
): Arranged {
  const wanted = (resolved.method !== null && settings.rivalQueries) || [];
  const rivalCases = chooseRivalCases(resolved, wanted, all, assignment.cases);
  const added = rivalCases.length > 0 ? { rivalCases } : null;
  const cases = added ? withRivalCases(assignment.cases, rivalCases) : assignment.cases;
  const { onSeenCases } = assignment;
  return {
    ...assignment,
    cases,
    config: { ...resolved, ...added, ...(onSeenCases && { onSeenCases }) },
    work: workloadOf(resolved, cases),
  };
}

/** Splits the cases: for folds if the set suits them and the budget covers them. `advice` names a budget that would. */
function splitCases(
  resolved: Unbudgeted<RunConfig>,
  settings: RunSettings,
  all: readonly Case[],
  history: History,
): Arranged & { advice: string | null } {
  const forFolds = unvalidatedUnder(FEWEST_TO_VALIDATE_IN_FOLDS, resolved, settings, all);
  const { inFolds, ...plain } = assignCases(all, resolved, history, forFolds);
  if (settings.variants) {
    const { cases, variants } = planVariants(settings.variants, plain.cases, history);
    return { ...arranged({ ...plain, cases }, { ...resolved, variants }, settings, all), advice: null };
  }
  const folded = inFolds && arranged(inFolds, { ...forFolds, folds: FOLDS }, settings, all);
  const choice = folded && chooseFolds(folded.config, folded.cases, folded.work, settings.maxCalls);
  if (folded && choice?.fits) return { ...folded, advice: null };
  return {
    ...arranged(plain, resolved, settings, all),
    advice: choice?.fits === false ? choice.advice : null,
  };
}

/** Checks the settings, fills in defaults and splits the cases. */
export function planRun(settings: RunSettings, all: readonly Case[], history: History = {}): PlannedRun {
  const checked = resolveSettings(settings, kindOf(all), judgedCount(all), chooseHarness(settings, all));
  const resolved = unvalidatedUnder(FEWEST_CASES_TO_FOLD, checked, settings, all);
  const { cases, work, leftOut, seen, exposed, advice, ...split } = splitCases(
    resolved,
    settings,
    all,
    history,
  );
  const { questions, judged: _judged, turns: _turns, ...sizes } = work;
  const config = withBudget(withRounds(split.config, work, settings), work, settings.maxCalls);
  const plan = {
    ...{ sizes, questions, leftOut, seen, ...reachOf(config, work) },
    ...(scoresSeen(cases, history) && { optimistic: true as const }),
    opensSealed: measuresSealed(cases, history),
  };
  const warnings = [
    ...warningsFor(config, plan, work),
    ...(advice ? [advice] : []),
    ...describeRivalCases(config),
    ...describeLeftOut(all, config),
    ...sealingWarnings(cases, exposed, history),
  ];
  return { config, cases, plan: { ...plan, warnings } };
}

/** The same run, on the same split, under a call budget that a person has raised. */
export function withCallBudget(
  { config: before, cases, plan: old }: PlannedRun,
  maxCalls: number,
  keepsVerdict: boolean,
): PlannedRun {
  const work = workloadOf(before, cases);
  const asked = { ...before, budgetSetByUser: true, maxCalls };
  const config = keepsVerdict ? asked : withBudget(asked, work, maxCalls);
  const plan = { ...old, ...reachOf(config, work) };
  const outdated = warningsFor(before, old, work);
  const others = old.warnings.filter((warning) => !outdated.includes(warning));
  return { config, cases, plan: { ...plan, warnings: [...warningsFor(config, plan, work), ...others] } };
}
