import type { Case, Questions } from "../cases/case";
import { questionOf } from "../stats/finding";
import { type Worth, worthOf } from "../stats/worth";
import { pause } from "../trials/pause";
import type { Trial } from "../trials/records";
import { trialsOf, trialsPerCase, tryCases } from "../trials/trials";
import type { SearchContext } from "./config";
import { measurementOf } from "./measuring";
import { type Procedure, withGrading } from "./procedure";
import type { SearchState } from "./state";

/** The measured skill with one edit taken out, or with one put in. Its documents come through the ports. */
export type Variant = {
  /** The edit's number. */
  edit: number;
  hash: string;
  /** True when the variant has the edit, and the measured skill lacks it. */
  adds: boolean;
  /** The ids of the cases that prompted the edit. It is not measured on those, or on their copies. */
  cited: string[];
};

/** What an edit adds to the score. It is null when too few questions were judged both ways. */
export type EditWorth = { edit: number; worth: Worth | null };

/** Those of the cases that can show what a variant's edit is worth. */
export function casesFor(
  { cited }: Pick<Variant, "cited">,
  cases: readonly Case[],
  questions: Questions,
): Case[] {
  const prompted = new Set(cited.map((id) => questionOf(questions, id)));
  return cases.filter(({ id }) => !prompted.has(questionOf(questions, id)));
}

/** The cases up to the first one that a limit cut short. */
function reachedCases(
  cases: readonly Case[],
  trials: readonly Trial[],
  wanted: (id: string) => number,
): Case[] {
  const made = new Map<string, number>();
  for (const { caseId } of trials) made.set(caseId, (made.get(caseId) ?? 0) + 1);
  const short = cases.findIndex(({ id }) => (made.get(id) ?? 0) < wanted(id));
  return cases.slice(0, short < 0 ? undefined : short);
}

async function measureVariants(state: SearchState, context: SearchContext): Promise<Partial<SearchState>> {
  const { config, evaluator, ports } = context;
  const { measured: cases, questions } = ports.cases;
  const { best } = state;
  const variants = (config.variants ?? []).map((variant) => ({
    ...variant,
    ids: new Set(casesFor(variant, cases, questions).map(({ id }) => id)),
  }));
  const others = new Map(ports.variants?.map((subject) => [subject.hash, subject]));
  const subjects = [best, ...others.values()];
  const tries = (hash: string, id: string): boolean =>
    hash === best.hash || variants.some((variant) => variant.hash === hash && variant.ids.has(id));
  // Each case is tried on every version before the next, so a limit leaves all the edits about the same cases.
  const { trials, ranOut } = await tryCases(context, { subjects, cases, purpose: "measure", only: tries });
  const wanted = (id: string): number =>
    subjects.filter(({ hash }) => tries(hash, id)).length * trialsPerCase(config);
  const reached = ranOut ? reachedCases(cases, trials, wanted) : cases;

  function sideOf(hash: string, among: readonly Case[]): Trial[] {
    const ids = new Set(among.map(({ id }) => id));
    const own = trialsOf(trials, { hash }).filter(({ caseId }) => ids.has(caseId));
    if (among.length > 0 && evaluator.score(among, own).mean === null) throw pause(context, among, own);
    return own;
  }
  const whole = sideOf(best.hash, reached);
  const worths = variants.map(({ edit, hash, adds, ids }) => {
    const own = sideOf(
      hash,
      reached.filter(({ id }) => ids.has(id)),
    );
    const same = whole.filter(({ caseId }) => ids.has(caseId));
    const sides = adds ? { withPart: own, withoutPart: same } : { withPart: same, withoutPart: own };
    return { edit, worth: worthOf(sides, questions) };
  });
  const measurement = measurementOf(context, evaluator.score(cases, whole), whole);
  return { measurement, worths, stop: ranOut?.limit ?? "measured" };
}

/** A measuring run that also tries each of the skill's variants. It gives no verdict. */
export const measuringVariants: Procedure = {
  plan: (config, sizes) =>
    withGrading(config, sizes, ({ measured }) => [
      { label: "The whole text", role: "target", times: trialsPerCase(config), each: measured },
      {
        label: "One edit at a time",
        role: "target",
        times: trialsPerCase(config) * (config.variants?.length ?? 0),
        each: measured,
      },
    ]),

  baseline: async (state, context) => ({
    state: { ...state, ...(await measureVariants(state, context)) },
    record: null,
    candidates: [],
  }),

  verdict: async (state) => ({ state, record: null, candidates: [] }),
};
