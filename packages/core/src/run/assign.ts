import { type Case, isRunnable, labelsOf, type Questions } from "../cases/case";
import { findCopies } from "../cases/copies/find";
import { suitsFolds } from "../cases/folds";
import { countCases, type Group, groupByQuestion, hasInput, inTurns, shuffle } from "../cases/groups";
import { canRun, whyLeftOut } from "../cases/left-out";
import { inputKeysOf, questionsToSeal, sealedByAuthor, separateSealed } from "../cases/seal";
import { splitOpen } from "../cases/split";
import { InputError } from "../errors";
import { inHashOrder } from "../hash";
import { LIMITS, MOST_CASES_TO_FOLD } from "../limits";
import { methodOf } from "../methods/table";
import { counted } from "../numbers";
import type { Unbudgeted } from "../search/config";
import { sealsCases } from "../search/presets";
import { FEWEST_VERDICT_CASES } from "../stats/verdict";
import type { RunCases } from "../trials/ports";
import type { RunConfig } from "./config";

type Rules = Pick<
  Unbudgeted<RunConfig>,
  | "method"
  | "preset"
  | "kind"
  | "seed"
  | "holdout"
  | "openSealed"
  | "baseline"
  | "graders"
  | "claim"
  | "epochs"
>;

/** What a workspace knows of these cases. Each set holds input keys, with those of their copies. */
export type History = {
  /** The inputs of the sealed cases. The command line stores none, and derives them from each input's hash. */
  marks?: ReadonlySet<string>;
  /** Inputs that the runs which made this skill used for training or validation. They cannot show that it is better. */
  seen?: ReadonlySet<string>;
  /** Inputs that any run used for training or validation. A verdict leaves them out, even if they are marked as sealed. */
  used?: ReadonlySet<string>;
  /** Inputs that a drafting model has seen. A run that seals cases of its own passes over them. */
  shown?: ReadonlySet<string>;
  /** Inputs that another dataset has sealed. */
  sealedElsewhere?: ReadonlySet<string>;
  /** The copies that were found when the cases were stored. Without them, they are found now. */
  questions?: Questions;
};

/** How many cases the run leaves out or warns of, for each reason. The plan describes them. */
type Counts = Record<"seen" | "exposed", number> & Pick<RunConfig, "onSeenCases">;

type Assigned = Omit<RunCases, "labels" | "questions"> & Counts;

const NONE: ReadonlySet<string> = new Set();
/** The share of a dataset that `auto` leaves unsealed. */
const OPEN_SHARE = 0.8;

function toMeasure(all: readonly Group[], rules: Rules, history: History): Assigned {
  const { marks = inputKeysOf(sealedByAuthor(all)), seen = NONE } = history;
  const groups = shuffle(all, rules.seed);
  const { open, sealed, exposed } = rules.openSealed
    ? { open: groups, sealed: [], exposed: [] }
    : separateSealed(groups, marks);
  if (open.length === 0) {
    throw new InputError("Every case is sealed. Add cases that are not, or measure the sealed cases too.");
  }
  const fresh = open.filter((group) => !hasInput(group, seen));
  // When no choice of cases could give a verdict, a comparison on those that were seen is better than none.
  const onSeenCases =
    rules.baseline !== null &&
    fresh.length < open.length &&
    fresh.length + sealed.length < FEWEST_VERDICT_CASES;
  if (rules.baseline !== null && fresh.length === 0 && !onSeenCases) {
    throw new InputError(
      "An earlier run used every open case to make this skill, so they cannot show that it is better. Measure the sealed cases too, or choose another dataset.",
    );
  }
  return {
    train: [],
    validation: [],
    sealed: inTurns(sealed),
    measured: inTurns(rules.baseline === null || onSeenCases ? open : fresh),
    ...(onSeenCases && { onSeenCases }),
    seen: countCases(open) - countCases(fresh),
    exposed: exposed.length,
  };
}

function emptySplitError(
  empty: "training" | "validation",
  open: readonly Case[],
  holdout: number,
): InputError {
  const problem = `The split leaves no ${empty} cases.`;
  if (open.length > 0 && open.every(({ split }) => split !== undefined)) {
    const value = empty === "training" ? "train" : "validation";
    return new InputError(
      `${problem} Give at least 1 case the split "${value}", or ignore the split column.`,
    );
  }
  let needed = Math.max(2, Math.floor(0.5 / Math.min(holdout, 1 - holdout)));
  if (needed > LIMITS.datasetCases) return new InputError(`${problem} Choose a share nearer to 0.5.`);
  while (Math.round(needed * holdout) < 1 || Math.round(needed * holdout) >= needed) needed += 1;
  if (needed <= open.length) {
    return new InputError(
      `${problem} Add at least 1 case that asks a new question, for a label that has one already.`,
    );
  }
  const more = counted(needed - open.length, "more case");
  return new InputError(`${problem} With a validation share of ${holdout}, add at least ${more}.`);
}

/** Requires queries of both kinds. With only one, a description that always loads, or never does, would be perfect. */
function assertBothClasses(cases: readonly Case[]): void {
  const wanted = cases.filter(({ shouldTrigger }) => shouldTrigger).length;
  if (wanted > 0 && wanted < cases.length) return;
  const [has, lacks] = wanted > 0 ? ["should", "should not"] : ["should not", "should"];
  throw new InputError(
    `Every query ${has} trigger the skill, so the set can be measured but not optimized. Add queries that ${lacks}.`,
  );
}

/**
 * Converts `holdout`, which under `auto` is a share of all the cases, to a share of the unsealed ones. If the author
 * sealed more than a fifth, validation shrinks in proportion.
 */
function shareOfOpen(rules: Rules, openShare: number): number {
  const { holdout } = rules;
  return sealsCases(rules) ? Math.min(1, holdout / Math.max(OPEN_SHARE, openShare)) : holdout;
}

/** The inputs that a run without folds seals. A workspace marks no fifth of a small set, so such a run seals its own. */
function marksOf(groups: readonly Group[], rules: Rules, history: History): ReadonlySet<string> {
  const { marks, seen = NONE, used = NONE, shown = NONE } = history;
  if (!sealsCases(rules)) return marks ?? inputKeysOf(sealedByAuthor(groups));
  if (marks && groups.length > MOST_CASES_TO_FOLD) return marks;
  const known = { marked: marks ?? NONE, used: new Set([...seen, ...used, ...shown]), sealedBefore: NONE };
  return new Set([...known.marked, ...inputKeysOf(questionsToSeal(groups, known))]);
}

function splitBy(
  marks: ReadonlySet<string>,
  groups: readonly Group[],
  rules: Rules,
  history: History,
): Assigned {
  const seals = sealsCases(rules);
  const { seen = NONE, used = NONE } = history;
  const { open, sealed, exposed } = separateSealed(groups, marks);
  const holdout = shareOfOpen(rules, countCases(open) / countCases(groups));
  if (holdout === 1) {
    throw new InputError(
      "With a fifth of the cases sealed, that validation share leaves none to train on. Choose a smaller one.",
    );
  }
  const eachClass = rules.method !== null && methodOf(rules.method).splitsEachClass === true;
  const split = splitOpen(open, { ...rules, holdout, eachClass });
  const unseen = sealed.filter((group) => !(seals && hasInput(group, seen)));
  const unused = unseen.filter((group) => !(seals && hasInput(group, used)));
  return {
    ...split,
    // Hash order, so that the seed cannot decide which sealed cases are tried when the budget does not cover them all.
    sealed: inTurns(inHashOrder(unused, ({ key }) => key)),
    measured: [],
    seen: countCases(sealed) - countCases(unseen),
    exposed: exposed.length + countCases(unseen) - countCases(unused),
  };
}

function toImprove(groups: readonly Group[], rules: Rules, history: History): Assigned {
  if (rules.kind === "trigger") assertBothClasses(groups.flatMap(({ cases }) => cases));
  const assigned = splitBy(marksOf(groups, rules, history), groups, rules, history);
  const { train, validation } = assigned;
  if (train.length === 0) throw emptySplitError("training", validation, rules.holdout);
  if (validation.length === 0 && rules.holdout > 0) throw emptySplitError("validation", train, rules.holdout);
  return assigned;
}

/** The split of the last search of a run in folds, which seals only what is marked. Null for a set that does not suit folds. */
function toImproveInFolds(groups: readonly Group[], rules: Rules, history: History): Assigned | null {
  if (!sealsCases(rules) || rules.claim !== "better" || rules.epochs === 0) return null;
  const { marks = NONE } = history;
  const sealed = groups.filter((group) => hasInput(group, marks)).length;
  const hasTestSplit = groups.some(({ split }) => split === "sealed");
  return suitsFolds({ questions: groups.length, sealed, hasTestSplit })
    ? splitBy(marks, groups, rules, history)
    : null;
}

export type Assignment = Counts & { cases: RunCases; leftOut: number };

/** Decides what the run does with each case that can be run. `inFolds` is the other way, for a set that suits folds. */
export function assignCases(
  all: readonly Case[],
  rules: Rules,
  history: History,
  rulesInFolds: Rules,
): Assignment & { inFolds: Assignment | null } {
  const runnable = all.filter((testCase) => canRun(testCase, rules));
  if (runnable.length === 0) {
    const unfit = all.find(isRunnable);
    if (unfit)
      throw new InputError(`This run can try none of the dataset's cases. ${whyLeftOut(unfit, rules)}`);
    const why = all.find(({ unsupported }) => unsupported)?.unsupported;
    const cause = why ? `No case in the dataset can be run. ${why}` : "The dataset has no case with a check.";
    throw new InputError(
      `${cause} A case needs an input, and an expected answer, a check or an expectation.`,
    );
  }
  const questions = history.questions ?? findCopies(all).questions;
  const assign = rules.method === null ? toMeasure : toImprove;
  const groups = groupByQuestion(runnable, questions);
  const complete = ({ seen, exposed, onSeenCases, ...uses }: Assigned): Assignment => ({
    cases: { ...uses, labels: labelsOf(all), questions },
    leftOut: all.length - runnable.length,
    seen,
    exposed,
    onSeenCases,
  });
  const plain = complete(assign(groups, rules, history));
  const folded = toImproveInFolds(groups, rulesInFolds, history);
  return { ...plain, inFolds: folded && complete(folded) };
}
