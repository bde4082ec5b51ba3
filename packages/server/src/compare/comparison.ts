import type { Db } from "@whetstone/db";

import type { ShownTrial } from "../runs/trials";
import { aggregate, type PageInput } from "./aggregate";
import { answersTo, type ComparedCase } from "./answers";
import { type Claim, claimOf } from "./claim";
import type { Filter, ListedKey } from "./pass";
import type { Side, Sides } from "./sides";

/** A summary of one run's trials of one case. */
type Cell = Record<"passed" | "judged" | "unjudged", number> & {
  runNumber: number;
  caseId: string | null;
  /** True when this run, or one that produced its starting text, used the case or a copy for training or validation. */
  used: boolean;
  /** The score's difference from the baseline's. Null for the baseline itself, or when either is unjudged. */
  change: number | null;
  /** The lowest-scoring judged trial, or else an unjudged one. Null when the case was not tried. */
  sample: Pick<ShownTrial, "callKey" | "score" | "answer" | "note" | "leftOut"> | null;
};

type Row = Omit<ComparedCase, "runs"> & { cells: Cell[] };

type Comparison = {
  /**
   * One for each run except the baseline. `measuredIn` is the latest run that measured the two texts against each
   * other.
   */
  claims: (Claim & { measuredIn: number | null })[];
  counts: Record<Filter, number>;
  items: Row[];
  nextCursor: string | null;
};

function toRow({ runs, ...testCase }: ComparedCase, listed: ListedKey | undefined): Row {
  const cells = runs.map(({ trials, ...run }, side): Cell => {
    const judged = trials.filter(({ score }) => score !== null);
    const sample = judged.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))[0] ?? trials[0];
    return {
      ...run,
      used: listed?.used[side] ?? false,
      change: listed?.changes[side] ?? null,
      passed: judged.filter(({ score }) => score === 1).length,
      judged: judged.length,
      unjudged: trials.length - judged.length,
      sample: sample
        ? {
            callKey: sample.callKey,
            score: sample.score,
            answer: sample.brief,
            note: sample.note,
            leftOut: sample.leftOut,
          }
        : null,
    };
  });
  return { ...testCase, cells };
}

async function measuredIn(db: Db, baseline: Side, run: Side): Promise<number | null> {
  const hashes = [baseline.state.best.hash, run.state.best.hash];
  if (hashes[0] === hashes[1]) return null;
  const found = await db.run.findFirst({
    where: {
      workspaceId: run.workspaceId,
      method: null,
      rules: { gte: Math.max(baseline.rules, run.rules) },
      status: { notIn: ["cancelled", "failed"] },
      AND: hashes.map((hash) => ({ candidates: { some: { hash } } })),
    },
    select: { number: true },
    orderBy: { number: "desc" },
  });
  return found?.number ?? null;
}

export async function compareRuns(db: Db, sides: Sides, input: PageInput): Promise<Comparison> {
  const [baseline, ...others] = sides;
  const [{ pairs, counts, page }, measured] = await Promise.all([
    aggregate(db, sides, input),
    Promise.all(others.map((run) => measuredIn(db, baseline, run))),
  ]);
  const listed = page.slice(0, input.limit);
  const cases = await answersTo(
    db,
    sides,
    listed.map(({ key }) => key),
  );
  return {
    claims: others.flatMap((run, index) => {
      const figures = pairs[index];
      return figures ? [{ ...claimOf(baseline, run, figures), measuredIn: measured[index] ?? null }] : [];
    }),
    counts,
    items: cases.map((testCase, index) => toRow(testCase, listed[index])),
    nextCursor: page.length > input.limit ? (listed.at(-1)?.place ?? null) : null,
  };
}
