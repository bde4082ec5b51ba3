import { countQuestions } from "../../cases/copies/find";
import { FEWEST_CASES_TO_FOLD, FEWEST_CASES_TO_SEAL } from "../../limits";
import { counted } from "../../numbers";
import { FEWEST_VERDICT_CASES } from "../../stats/verdict";
import { VERDICT_SHARE } from "../../trials/budget";
import { typicalTurns } from "../../trials/episode-size";
import { measureWithinBudget } from "../../trials/measure";
import { callsPerTrial, mostCallsPerCase, trialsPerCase } from "../../trials/trials";
import type { SearchConfig, SearchContext, Unbudgeted } from "../config";
import { measurePair } from "../paired";
import { passCalls, type Workload } from "../procedure";
import { gateSplit, remeasured } from "../standing";
import type { SearchState } from "../state";

type Allowance = Pick<SearchConfig, "verdictCases" | "heldCalls" | "whyUntested">;

const GROWING =
  "A model can write them, with whetstone draft or a dataset's Draft more cases, and whetstone harvest finds them in session logs.";

function whyUntested({ claim }: Unbudgeted, sizes: Workload, leastCalls: number): string {
  const { train, validation, sealed } = sizes.questions;
  const cases = train + validation + sealed;
  const unit = cases < sizes.train + sizes.validation + sizes.sealed ? "distinct question" : "case";
  if (sealed >= FEWEST_VERDICT_CASES) {
    const calls = counted(Math.round(leastCalls / VERDICT_SHARE), "call");
    return `A verdict takes a budget of at least ${calls}, a fifth of which tries ${FEWEST_VERDICT_CASES} sealed cases.`;
  }
  if (sealed === 0 && cases < FEWEST_CASES_TO_FOLD && claim === "better") {
    const more = FEWEST_CASES_TO_FOLD - cases;
    return `A verdict takes ${FEWEST_CASES_TO_FOLD} ${unit}s, and this set has ${cases}. Add ${more} more. ${GROWING}`;
  }
  if (sealed === 0 && cases < FEWEST_CASES_TO_SEAL) {
    const more = FEWEST_CASES_TO_SEAL - cases;
    return `A verdict on sealed cases takes ${FEWEST_CASES_TO_SEAL} ${unit}s, so that a fifth can be sealed, and this set has ${cases}. Add ${more} more. ${GROWING}`;
  }
  const add = counted(FEWEST_VERDICT_CASES - sealed, unit);
  return `A verdict takes ${FEWEST_VERDICT_CASES} sealed ${unit}s, and this set has ${sealed}. Add ${add} that no run has used, with the split "test" if the file has that column.`;
}

/** How many sealed cases the verdict tries, and the calls that the search must leave for it. */
export function allowVerdict(config: Unbudgeted, sizes: Workload, maxCalls: number): Allowance {
  const trialsACase = 2 * trialsPerCase(config);
  // At worst, the cases that need the judge all come first.
  const callsFor = (cases: number): number =>
    (cases * callsPerTrial(config) + Math.min(cases, sizes.judged.sealed)) * trialsACase;
  const share = Math.floor(maxCalls * VERDICT_SHARE);
  let verdictCases = Math.min(sizes.sealed, Math.floor(share / trialsACase));
  while (callsFor(verdictCases) > share) verdictCases -= 1;
  if (Math.min(verdictCases, sizes.questions.sealed) >= FEWEST_VERDICT_CASES) {
    // Episodes may be longer than is typical, so as much of the share is held as they could use.
    const longer = verdictCases * trialsACase * (sizes.turns - typicalTurns(config));
    const heldCalls = Math.min(share - (share % 2), callsFor(verdictCases) + Math.max(0, longer));
    return { verdictCases, heldCalls, whyUntested: null };
  }
  const { train, validation } = passCalls(config, sizes);
  const heldCalls = config.needsScore ? Math.min(share, (validation || train) * trialsPerCase(config)) : 0;
  return {
    verdictCases: 0,
    heldCalls,
    whyUntested: whyUntested(config, sizes, callsFor(FEWEST_VERDICT_CASES)),
  };
}

/** Whether the run has a changed version, and cases to test the change on. */
export function hasVerdictToTest({ config, original, best, folds }: SearchState): boolean {
  return config.verdictCases > 0 && best.hash !== original.hash && !folds?.abandoned;
}

/** Whether the next step tries sealed or held-out cases. That counts as opening them, even if the step does not finish. */
export function opensSealed(state: SearchState): boolean {
  return state.phase === "verdict" && hasVerdictToTest(state);
}

/** Measures the best version, when someone will act on its score and neither the verdict nor a race has given one. */
async function withScore(state: SearchState, context: SearchContext): Promise<SearchState> {
  const split = gateSplit(context);
  if (!state.config.needsScore || state.paired || state.best[split]) return state;
  const { budget, config, ports } = context;
  const affordable = Math.floor((budget.limits.calls - state.callsSpent) / mostCallsPerCase(config));
  const cases = ports.cases[split].slice(0, Math.max(affordable, 1));
  const { score } = await measureWithinBudget(context, { subject: state.best, cases, purpose: split });
  return remeasured(state, { [split]: score });
}

export async function autoVerdict(state: SearchState, context: SearchContext): Promise<SearchState> {
  const { original, best, config } = state;
  if (!opensSealed(state)) {
    return withScore({ ...state, verdict: best.hash === original.hash ? "unchanged" : "untested" }, context);
  }
  const cases = context.ports.cases.sealed.slice(0, config.verdictCases);
  // A run that was split before copies were detected may have too few distinct questions for a verdict. Skip those calls.
  if (countQuestions(cases, context.ports.cases.questions) < FEWEST_VERDICT_CASES) {
    return withScore({ ...state, verdict: "untested" }, context);
  }
  const { paired, verdict } = await measurePair(
    context,
    { before: original, after: best },
    { cases, purpose: "verdict" },
  );
  return { ...state, paired, verdict };
}
