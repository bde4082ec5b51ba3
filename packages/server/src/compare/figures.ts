import { type CaseDifference, type Finding, findingOf } from "@whetstone/core";

type Counted =
  "cases" | "drafted" | "leftOut" | "was" | "now" | `${"refused" | "cut" | "limited"}${"Before" | "After"}`;

/** The cases that both runs tried and whose trials went the same way. `change` is null for the unjudged. */
export type Bucket = Record<Counted, number> & {
  used: boolean;
  change: number | null;
  /** The change if trials that are unjudged only in this run had scored 0. Null when there are none. */
  worst: number | null;
  /** The question that all these cases share. Null when each case is a distinct question. */
  question: string | null;
};

/** The cases that both runs tried. The means are of those that were judged for both, and null with none. */
type Tally = Record<"cases" | "unjudged" | "better" | "worse" | "modelWritten", number> &
  Record<"before" | "after", number | null> & {
    /** How many distinct questions `cases` ask. */
    questions: number;
    /** The cases with trials that are unjudged in this run but not in the baseline. */
    missing: number;
    /** The cases that one of the runs could not try, as when a set-up fails. They are not among `unjudged`. */
    leftOut: number;
    /** Counts of refused and cut-off replies, and of episodes stopped at a limit: `before` for the baseline, and `after` for the run. */
    replies: Record<"before" | "after", { refused: number; cutOff: number; limited: number }>;
  };

export type Figures = {
  /**
   * Cases not used for training or validation by either run, or by earlier runs that produced their texts. Only these
   * count toward a verdict.
   */
  unseen: Tally;
  used: Tally;
  /** The verdict and gain on the unseen cases, by the same rule as a run's own verdict. */
  finding: Finding | null;
};

function tallyOf(buckets: readonly Bucket[]): Tally {
  const sum = (name: Counted, counts = (_bucket: Bucket): boolean => true): number =>
    buckets.reduce((total, bucket) => total + (counts(bucket) ? bucket[name] : 0), 0);
  const judged = ({ change }: Bucket): boolean => change !== null;
  const cases = sum("cases", judged);
  const leftOut = sum("leftOut", (bucket) => !judged(bucket));
  const shared = new Set(buckets.filter(judged).flatMap(({ question }) => question ?? []));
  return {
    cases,
    unjudged: sum("cases") - cases - leftOut,
    leftOut,
    better: sum("cases", ({ change }) => (change ?? 0) > 0),
    worse: sum("cases", ({ change }) => (change ?? 0) < 0),
    modelWritten: sum("drafted", judged),
    before: cases > 0 ? sum("was", judged) / cases : null,
    after: cases > 0 ? sum("now", judged) / cases : null,
    questions: shared.size + sum("cases", (bucket) => judged(bucket) && bucket.question === null),
    missing: sum("cases", ({ worst }) => worst !== null),
    replies: {
      before: { refused: sum("refusedBefore"), cutOff: sum("cutBefore"), limited: sum("limitedBefore") },
      after: { refused: sum("refusedAfter"), cutOff: sum("cutAfter"), limited: sum("limitedAfter") },
    },
  };
}

/** Expands the buckets into one difference for each case that was judged for the baseline. */
function differencesIn(buckets: readonly Bucket[]): CaseDifference[] {
  return buckets
    .filter(({ change, worst }) => change !== null || worst !== null)
    .flatMap(({ cases, question, change, worst }) =>
      Array<CaseDifference>(cases).fill({
        question,
        difference: change,
        ...(worst !== null && { worstDifference: worst }),
      }),
    );
}

export function figuresOf(buckets: readonly Bucket[]): Figures {
  const unseen = buckets.filter(({ used }) => !used);
  return {
    unseen: tallyOf(unseen),
    used: tallyOf(buckets.filter(({ used }) => used)),
    finding: findingOf(differencesIn(unseen)),
  };
}
