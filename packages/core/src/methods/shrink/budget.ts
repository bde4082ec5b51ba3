import { counted } from "../../numbers";
import type { SearchConfig, Unbudgeted } from "../../search/config";
import type { PlanLine, Procedure, Workload } from "../../search/procedure";
import { casesForMargin, FEWEST_VERDICT_CASES } from "../../stats/verdict";
import { typicalTurns } from "../../trials/episode-size";
import { mostCallsPerCase, trialsPerCase } from "../../trials/trials";
import { FEWEST_TO_KEEP } from "./gate";
import { sectionsOf } from "./sections";

/** Showing that nothing was lost takes far more cases than showing a gain, so the verdict may take half of a budget. */
const VERDICT_SHARE = 1 / 2;
/** The default budget lets the search try the cases that the margin needs this many times, which is enough for about 16 sections. */
const DEFAULT_PASSES = 24;
const DEFAULT_CALLS = { least: 2000, most: 10_000 };
/** Under a low budget a cut is tried on fewer cases, so that the original and at least three cuts fit. */
const FEWEST_PASSES = 4;

/** The most cases that a verdict takes: twice what the margin needs, which leaves room for a small true loss. */
const enoughCases = ({ margin }: Pick<SearchConfig, "margin">): number => 2 * casesForMargin(margin);

/** The most cases that one cut is tried on, and whether the budget lowered that number. */
export function casesForCut(config: SearchConfig, open: number): { cases: number; economised: boolean } {
  const wanted = Math.min(open, Math.max(FEWEST_TO_KEEP, 3 * casesForMargin(config.margin)));
  const affordable = Math.floor(
    (config.maxCalls - config.heldCalls) / mostCallsPerCase(config) / FEWEST_PASSES,
  );
  const cases = Math.min(wanted, Math.max(FEWEST_VERDICT_CASES, affordable));
  return { cases, economised: cases < wanted };
}

function defaultBudget(config: Unbudgeted, { train, validation, sealed }: Workload): number {
  const usual = Math.min(train + validation, Math.max(FEWEST_TO_KEEP, casesForMargin(config.margin)));
  const cases = 2 * Math.min(sealed, enoughCases(config)) + DEFAULT_PASSES * usual;
  const calls = Math.ceil((cases * mostCallsPerCase(config)) / 100) * 100;
  return Math.min(DEFAULT_CALLS.most, Math.max(DEFAULT_CALLS.least, calls));
}

const allowVerdict: NonNullable<Procedure["allowVerdict"]> = (config, sizes, maxCalls) => {
  const untested = (whyUntested: string) => ({ verdictCases: 0, heldCalls: 0, whyUntested });
  if (sizes.questions.sealed < FEWEST_VERDICT_CASES) {
    const needed = casesForMargin(config.margin);
    return untested(
      `This set is too small to show that a shorter skill is no worse. That takes about ${counted(needed, "sealed case")} at this margin, which is a fifth of a set of ${counted(5 * needed, "case")}, and it has ${sizes.questions.sealed}.`,
    );
  }
  const [share, pairCalls] = [Math.floor(maxCalls * VERDICT_SHARE), 2 * mostCallsPerCase(config)];
  const verdictCases = Math.min(sizes.sealed, enoughCases(config), Math.floor(share / pairCalls));
  if (verdictCases < FEWEST_VERDICT_CASES) {
    const least = counted((FEWEST_VERDICT_CASES * pairCalls) / VERDICT_SHARE, "call");
    return untested(
      `A verdict takes a budget of at least ${least}, half of which tries ${FEWEST_VERDICT_CASES} sealed cases.`,
    );
  }
  // Episodes may be longer than is typical, so as much of the share is held as they could use.
  const longest = pairCalls + 2 * trialsPerCase(config) * Math.max(0, sizes.turns - typicalTurns(config));
  return {
    verdictCases,
    heldCalls: Math.min(share, verdictCases * longest),
    heldShare: VERDICT_SHARE,
    whyUntested: null,
  };
};

function plan(config: SearchConfig, sizes: Workload): PlanLine[] {
  const { maxCalls, heldCalls, epochs, optimizer, judge, graders } = config;
  const { cases } = casesForCut(config, sizes.train + sizes.validation);
  // The judge may be asked twice about one answer, and the optimizer twice in one epoch.
  const grading = graders.length + (judge === null ? 0 : 2);
  const asked = optimizer === null ? 0 : 2 * epochs;
  const wanted = (epochs + 1) * cases * trialsPerCase(config) * (sizes.turns + grading) + asked;
  const search = Math.min(maxCalls - heldCalls, wanted);
  const graded = Math.floor(((search + heldCalls) * grading) / (grading + 1));
  return [
    { label: "Trying cuts", role: "target", times: 1, each: search },
    {
      label: "Most optimizer calls among those",
      role: "optimizer",
      times: 1,
      each: Math.min(asked, search),
      within: true,
    },
    { label: "Verdict", role: "target", times: 1, each: heldCalls },
    { label: "Most grading calls among all those", role: "judge", times: 1, each: graded, within: true },
  ];
}

/** Each section is tried without. The optimizer is then asked to shorten about a third of them. */
const typical: NonNullable<Procedure["typical"]> = (config, { train, validation }, { skill }) => {
  const sections = Math.min(
    config.epochs,
    sectionsOf(skill).filter(({ isProtected }) => !isProtected).length,
  );
  const optimizerCalls = config.optimizer === null ? 0 : sections / 3;
  const cases = Math.min(FEWEST_TO_KEEP, casesForCut(config, train + validation).cases);
  return { trials: (1 + sections + optimizerCalls) * cases * trialsPerCase(config), optimizerCalls };
};

/** How a run that shrinks a skill shares its calls between the search and the verdict. */
export const SHRINK_BUDGET: Pick<
  Procedure,
  "defaultBudget" | "allowVerdict" | "plan" | "typical" | "leastCalls"
> = {
  defaultBudget,
  allowVerdict,
  plan,
  typical,
  leastCalls: (config, { train, validation }) =>
    config.heldCalls + 2 * casesForCut(config, train + validation).cases * mostCallsPerCase(config),
};
