import type { Case } from "../cases/case";
import { nameOfCheck } from "../cases/demands";
import { groupBy } from "../group-by";
import type { JudgedOutcome } from "./score";
import type { Scored } from "./scores";
import type { OnTheseCases, Tries, TwoSides } from "./these-cases";

type Side = keyof TwoSides;

/** One check or expectation of a case, over both rounds. */
export type GridCheck = Record<Side, Tries> & {
  name: string;
  /** It passed every try with the skill and without it, so it shows nothing about the skill. */
  showsNothing: boolean;
};

/** One case, by version. A round is the list of its tries' scores, in which null is an unjudged try. */
export type GridRow = Record<Side, { first: (number | null)[]; second: (number | null)[] }> & {
  id: string;
  input: string;
  change: "broken" | "fixed" | null;
  flaky: boolean;
  checks: GridCheck[];
};

type Evidence = {
  first: TwoSides;
  second?: TwoSides | undefined;
  result: OnTheseCases;
  againstNoSkill: boolean;
};

/** How each check went in one try. A trial lists its checks only when its score does not say that. */
export function checksOfTrial(
  { checks = [] }: Pick<Case, "checks">,
  outcome: JudgedOutcome,
): { name: string; passed: boolean; unscored?: true }[] {
  if (outcome.checks) return outcome.checks;
  if (outcome.judgements)
    return outcome.judgements.map(({ expectation, passed }) => ({ name: expectation, passed }));
  // Trials that release 0.1.0 stored have no result for each check.
  if (checks.length > 1 && outcome.score < 1 && !outcome.refused) return [];
  const names = checks.flatMap((check) =>
    check.grader === "judge" ? check.expectations : nameOfCheck(check),
  );
  return names.map((name) => ({ name, passed: outcome.score === 1 }));
}

const byCase = (trials: readonly Scored[] = []): Map<string, Scored[]> =>
  groupBy(trials, ({ caseId }) => caseId);

function checksOf(testCase: Case, trials: Record<Side, Scored[]>, againstNoSkill: boolean): GridCheck[] {
  const tallies = new Map<string, Record<Side, Tries>>();
  for (const side of ["after", "before"] as const) {
    const results = trials[side].flatMap(({ outcome }) =>
      outcome.kind === "judged" ? checksOfTrial(testCase, outcome) : [],
    );
    for (const { name, passed } of results.filter(({ unscored }) => !unscored)) {
      const tally = tallies.get(name) ?? { before: { passed: 0, tried: 0 }, after: { passed: 0, tried: 0 } };
      tally[side] = { passed: tally[side].passed + Number(passed), tried: tally[side].tried + 1 };
      tallies.set(name, tally);
    }
  }
  const always = ({ passed, tried }: Tries): boolean => tried > 0 && passed === tried;
  return [...tallies].map(([name, tally]) => ({
    name,
    ...tally,
    showsNothing: againstNoSkill && always(tally.before) && always(tally.after),
  }));
}

/** The cases by version. Broken ones come first, then fixed ones, then the others that were tried again or are flaky. */
export function gridOf(
  cases: readonly Case[],
  { first, second, result, againstNoSkill }: Evidence,
): GridRow[] {
  const groups = {
    before: [first, second].map((round) => byCase(round?.before)),
    after: [first, second].map((round) => byCase(round?.after)),
  };
  const rows = cases.map((testCase): GridRow => {
    const { id, input } = testCase;
    const rounds = (side: Side): Scored[][] => groups[side].map((group) => group.get(id) ?? []);
    const scores = (side: Side): GridRow[Side] => {
      const [one = [], two = []] = rounds(side).map((trials) =>
        trials.map(({ outcome }) => (outcome.kind === "judged" ? outcome.score : null)),
      );
      return { first: one, second: two };
    };
    const has = (list: readonly { id: string }[]): boolean => list.some((each) => each.id === id);
    return {
      ...{ id, input, before: scores("before"), after: scores("after") },
      change: has(result.broken) ? "broken" : has(result.fixed) ? "fixed" : null,
      flaky: result.flaky.includes(id),
      checks: checksOf(
        testCase,
        { before: rounds("before").flat(), after: rounds("after").flat() },
        againstNoSkill,
      ),
    };
  });
  const rank = ({ change, flaky, before, after }: GridRow): number =>
    change === "broken"
      ? 0
      : change === "fixed"
        ? 1
        : flaky || String(before.first) !== String(after.first)
          ? 2
          : 3;
  return rows.sort((a, b) => rank(a) - rank(b));
}
