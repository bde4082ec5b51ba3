import type { Case } from "../../cases/case";
import type { SearchContext } from "../../search/config";
import type { GateDecision } from "../../search/gates/gate";
import { BudgetError } from "../../trials/halt";
import { pause, shortTarget } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import type { Subject } from "../../trials/slots";
import { canAfford, trialsOf, tryCases } from "../../trials/trials";
import { cutGate } from "./gate";

/** The gate first looks after this many cases, and again each time that their number has doubled. */
const FIRST_LOOK = 100;

export type TriedCut = GateDecision & { cases: readonly Case[]; trials: Trial[] };

/** Tries a shorter version and the original on more and more of `track`, until the gate can decide. */
export async function tryCut(
  context: SearchContext,
  subjects: Record<"original" | "candidate", Subject>,
  track: readonly Case[],
): Promise<TriedCut> {
  for (let count = FIRST_LOOK; ; count *= 2) {
    const cases = track.slice(0, count);
    const job = { subjects: [subjects.original, subjects.candidate], cases, purpose: "validation" as const };
    if (!(await canAfford(context, job))) throw new BudgetError("budget");
    const { trials, ranOut } = await tryCases(context, job);
    if (ranOut) throw ranOut;
    const [original, candidate] = [trialsOf(trials, subjects.original), trialsOf(trials, subjects.candidate)];
    const unfit = [original, candidate].find((side) => shortTarget(context, side, cases.length));
    if (unfit) throw pause(context, cases, unfit);
    const { questions } = context.ports.cases;
    const decision = cutGate(context.config, { original, candidate, questions, last: count >= track.length });
    if (decision) return { ...decision, cases, trials: candidate };
  }
}
