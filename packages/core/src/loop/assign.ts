import { type Case, isRunnable, labelsOf } from "../cases/case";
import { countCases, type Group, groupByInput, shuffle } from "../cases/groups";
import { chooseSealed } from "../cases/seal";
import { splitCases } from "../cases/split";
import { InputError } from "../errors";
import { inHashOrder } from "../hash";
import { LIMITS } from "../limits";
import { counted } from "../wording";
import type { Resolved } from "./config";
import type { RunCases } from "./ports";

type Rules = Pick<Resolved, "method" | "preset" | "kind" | "seed" | "holdout" | "openSealed" | "baseline">;

/** What earlier runs have made of these cases, by input key. */
export type History = {
  /** The sealed ones. Where no marks are kept, `auto` seals by the same rule that makes them. */
  marks?: ReadonlySet<string>;
  /** Those that a run trained or selected on to make the documents. They cannot show that these are better. */
  seen?: ReadonlySet<string>;
};

type Assigned = Omit<RunCases, "labels" | "questions"> & { seen: number };

const NONE: ReadonlySet<string> = new Set();
/** The share of a set that `auto` leaves open. */
const OPEN_SHARE = 0.8;

function toMeasure(cases: readonly Case[], rules: Rules, { marks = NONE, seen = NONE }: History): Assigned {
  const groups = shuffle(groupByInput(cases), rules.seed);
  const isSealed = ({ split, key }: Group): boolean =>
    !rules.openSealed && (split === "sealed" || marks.has(key));
  const open = groups.filter((group) => !isSealed(group));
  if (open.length === 0) {
    throw new InputError("Every case is sealed. Add cases that are not, or measure the sealed cases too.");
  }
  const fresh = open.filter(({ key }) => !seen.has(key));
  if (rules.baseline !== null && fresh.length === 0) {
    throw new InputError(
      "An earlier run used every open case to make this skill, so they cannot show that it is better. Measure the sealed cases too, or choose another dataset.",
    );
  }
  return {
    train: [],
    validation: [],
    sealed: groups.filter(isSealed).flatMap((group) => group.cases),
    measured: (rules.baseline === null ? open : fresh).flatMap((group) => group.cases),
    seen: countCases(open) - countCases(fresh),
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
      `${problem} Add at least 1 case with a new input, for a label that has one already.`,
    );
  }
  const more = counted(needed - open.length, "more case");
  return new InputError(`${problem} With a validation share of ${holdout}, add at least ${more}.`);
}

/** With one class, a description that always loads, or never does, would be perfect. */
function assertBothClasses(cases: readonly Case[]): void {
  const wanted = cases.filter(({ shouldTrigger }) => shouldTrigger).length;
  if (wanted > 0 && wanted < cases.length) return;
  const [has, lacks] = wanted > 0 ? ["should", "should not"] : ["should not", "should"];
  throw new InputError(
    `Every query ${has} trigger the skill, so the set can be measured but not optimized. Add queries that ${lacks}.`,
  );
}

/** Under `auto`, `holdout` is a share of all the cases. It stays in proportion when an author sealed many. */
function shareOfOpen({ preset, holdout }: Rules, cases: readonly Case[], marks: ReadonlySet<string>): number {
  if (preset !== "auto") return holdout;
  const open = countCases(
    groupByInput(cases).filter(({ split, key }) => split !== "sealed" && !marks.has(key)),
  );
  return Math.min(1, holdout / Math.max(OPEN_SHARE, open / cases.length));
}

function toImprove(cases: readonly Case[], rules: Rules, history: History): Assigned {
  if (rules.kind === "trigger") assertBothClasses(cases);
  const auto = rules.preset === "auto";
  const { seen = NONE, marks = auto ? new Set(chooseSealed(cases, { marked: NONE, used: seen })) : NONE } =
    history;
  const holdout = shareOfOpen(rules, cases, marks);
  if (holdout === 1) {
    throw new InputError(
      "With a fifth of the cases sealed, that validation share leaves none to train on. Choose a smaller one.",
    );
  }
  const split = splitCases(cases, { ...rules, holdout, marks, eachClass: rules.method === "rewrite" });
  if (split.train.length === 0) throw emptySplitError("training", split.validation, rules.holdout);
  if (split.validation.length === 0 && holdout > 0)
    throw emptySplitError("validation", split.train, rules.holdout);
  // In hash order: no seed decides which of them a verdict tries, when it cannot try all.
  const unseen = groupByInput(split.sealed).filter(({ key }) => !(auto && seen.has(key)));
  const sealed = inHashOrder(unseen, ({ key }) => key).flatMap((group) => group.cases);
  return { ...split, sealed, measured: [], seen: split.sealed.length - sealed.length };
}

/** Decides what the run does with each case that can be run. */
export function assignCases(
  all: readonly Case[],
  rules: Rules,
  history: History,
): { cases: RunCases; leftOut: number; seen: number } {
  const runnable = all.filter(isRunnable);
  if (runnable.length === 0) {
    const why = all.find(({ unsupported }) => unsupported)?.unsupported;
    const cause = why ? `No case in the dataset can be run. ${why}` : "The dataset has no case with a check.";
    throw new InputError(
      `${cause} A case needs an input that is text alone, and an expected answer, terms or expectations.`,
    );
  }
  const { seen, ...uses } = (rules.method === null ? toMeasure : toImprove)(runnable, rules, history);
  return {
    cases: { ...uses, labels: labelsOf(all), questions: new Map() },
    leftOut: all.length - runnable.length,
    seen,
  };
}
