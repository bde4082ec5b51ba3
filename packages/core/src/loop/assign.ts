import { type Case, isRunnable, labelsOf } from "../cases/case";
import { groupByInput, shuffle } from "../cases/groups";
import { splitCases } from "../cases/split";
import { InputError } from "../errors";
import { LIMITS } from "../limits";
import { counted } from "../wording";
import type { RunConfig } from "./config";
import type { RunCases } from "./ports";

type Rules = Pick<RunConfig, "method" | "kind" | "seed" | "holdout" | "openSealed">;

function toMeasure(
  cases: readonly Case[],
  rules: Rules,
  marks: ReadonlySet<string>,
): Omit<RunCases, "labels"> {
  const groups = shuffle(groupByInput(cases), rules.seed);
  const sealed = new Set(
    rules.openSealed ? [] : groups.filter((g) => g.split === "sealed" || marks.has(g.key)),
  );
  const measured = groups.filter((group) => !sealed.has(group)).flatMap((group) => group.cases);
  if (measured.length === 0) {
    throw new InputError("Every case is sealed. Add cases that are not, or measure the sealed cases too.");
  }
  return { train: [], validation: [], sealed: [...sealed].flatMap((group) => group.cases), measured };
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

/** Decides what the run does with each case that can be run. */
export function assignCases(all: readonly Case[], rules: Rules, marks: ReadonlySet<string>): RunCases {
  const cases = all.filter(isRunnable);
  if (cases.length === 0) {
    const why = all.find(({ unsupported }) => unsupported)?.unsupported;
    const cause = why ? `No case in the dataset can be run. ${why}` : "The dataset has no case with a check.";
    throw new InputError(`${cause} Add cases with an expected answer or required terms.`);
  }
  const labels = labelsOf(all);
  if (rules.method === null) return { ...toMeasure(cases, rules, marks), labels };

  if (rules.kind === "trigger") assertBothClasses(cases);
  const split = splitCases(cases, { ...rules, marks, eachClass: rules.method === "rewrite" });
  if (split.train.length === 0) throw emptySplitError("training", split.validation, rules.holdout);
  if (split.validation.length === 0 && rules.holdout > 0)
    throw emptySplitError("validation", split.train, rules.holdout);
  return { ...split, measured: [], labels };
}
