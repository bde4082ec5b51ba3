import { type Case, isRunnable, labelsOf } from "../cases/case";
import { findCopies } from "../cases/copies/find";
import { groupByQuestion } from "../cases/groups";
import { questionsToSeal } from "../cases/seal";
import { inHashOrder } from "../hash";
import { MOST_EXAMPLES } from "./prompt";

const NONE: ReadonlySet<string> = new Set();
const MOST_LABELS = 200;
/** The lowest fifth of a set's hashes is sealed. A hash under this one, three eighths of the way up, may be among them one day. */
const MAY_BE_SEALED = "6";

/** `open` are all the cases that are not sealed. Only `examples` are shown to a model. */
export type Showable = { examples: Case[]; labels: string[]; open: Case[] };

/**
 * Chooses what a drafting model may see of a dataset that has no stored marks. Nothing records what it saw, so it is also
 * kept from the cases that could be sealed once the set has grown.
 */
export function showableCases(cases: readonly Case[]): Showable {
  const groups = groupByQuestion(cases.filter(isRunnable), findCopies(cases).questions);
  const sealed = new Set(questionsToSeal(groups, { marked: NONE, used: NONE, sealedBefore: NONE }));
  const unsealed = groups.filter((group) => !sealed.has(group) && group.split !== "sealed");
  const safe = unsealed.filter(({ key, split }) => split !== undefined || key >= MAY_BE_SEALED);
  const shown = inHashOrder(safe, ({ key }) => key).slice(-MOST_EXAMPLES);
  const open = unsealed.flatMap((group) => group.cases);
  return {
    examples: shown.flatMap((group) => group.cases.slice(0, 1)),
    labels: labelsOf(open).slice(0, MOST_LABELS),
    open,
  };
}
