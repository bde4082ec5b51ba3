import { type Measurement, measure } from "../trials/measure";
import type { Subject } from "../trials/slots";
import type { SearchContext } from "./config";
import type { SearchState, Standing } from "./state";

export function measureOn(
  context: SearchContext,
  split: "train" | "validation",
  subject: Subject,
): Promise<Measurement> {
  return measure(context, { subject, cases: context.ports.cases[split], purpose: split });
}

/** Records a newer measurement of the best version. Until an edit is kept, that version is also the original. */
export function remeasured(
  state: SearchState,
  scores: Partial<Pick<Standing, "train" | "validation">>,
): SearchState {
  const best = { ...state.best, ...scores };
  return { ...state, best, original: best.candidate === 0 ? best : state.original };
}

/** The split that decides which edits are kept: validation, or training when the run has no validation cases. */
export function gateSplit({ ports }: SearchContext): "train" | "validation" {
  return ports.cases.validation.length > 0 ? "validation" : "train";
}
