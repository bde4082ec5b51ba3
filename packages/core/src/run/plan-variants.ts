import { inputKey } from "../cases/case";
import { countQuestions } from "../cases/copies/find";
import { InputError } from "../errors";
import { counted } from "../numbers";
import { casesFor, type Variant } from "../search/variants";
import { FEWEST_VERDICT_CASES } from "../stats/verdict";
import type { RunCases } from "../trials/ports";
import type { History } from "./assign";

/**
 * Chooses the cases on which to measure each edit: those that no run used to make the skill, or all of them when too
 * few are left. An edit that leaves too few cases besides those that it cites is dropped.
 */
export function planVariants(
  asked: readonly Variant[],
  from: RunCases,
  { seen }: History,
): { cases: RunCases; variants: Variant[] } {
  const { measured: all, questions } = from;
  const usedIds = all.filter((each) => seen?.has(inputKey(each))).map(({ id }) => id);
  const fresh = casesFor({ cited: usedIds }, all, questions);
  const isEnough = (cases: RunCases["measured"]): boolean =>
    countQuestions(cases, questions) >= FEWEST_VERDICT_CASES;
  const measured = isEnough(fresh) ? fresh : all;
  const variants = asked.filter((variant) => isEnough(casesFor(variant, measured, questions)));
  if (variants.length === 0) {
    const has = counted(countQuestions(measured, questions), "distinct question");
    throw new InputError(
      `Measuring an edit takes ${FEWEST_VERDICT_CASES} distinct questions besides those that prompted it, and these cases ask ${has} in all. Add cases, or choose another dataset.`,
    );
  }
  return { cases: { ...from, measured }, variants };
}
