import { counted, percent, signedPoints } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { GainPlot } from "@/features/runs/overview/interval-plot";

import type { Review } from "../types";

/** The score with one edit and without it. The plots of a review share one scale. */
export function EditWorth({ review, number }: { review: Review; number: number }): ReactNode {
  const { edits = [], optimistic } = review.worth ?? {};
  const result = edits.find((edit) => edit.number === number);
  if (!result) return null;
  if ("why" in result) return <p className="px-4 py-2 text-sm text-text-3">Not measured. {result.why}</p>;

  const { scoreWith, scoreWithout, cases, gain } = result.worth;
  const ends = edits.flatMap((edit) => ("worth" in edit ? [edit.worth.gain.low, edit.worth.gain.high] : []));
  const reading = gain.low > 0 ? "It helps" : gain.high < 0 ? "It harms" : "No clear effect";
  return (
    <section
      aria-label={`Worth of edit ${number}`}
      className="flex items-center gap-x-6 px-4 py-1 max-sm:flex-wrap max-sm:pt-3"
    >
      <div className="min-w-0 grow tabular-nums">
        <p className="font-medium">
          {reading}: {signedPoints(gain.mean)} points {optimistic && <Badge>Optimistic</Badge>}
        </p>
        <p className="text-sm text-text-2">
          {percent(scoreWith)} with it and {percent(scoreWithout)} without, on {counted(cases, "case")}
          {optimistic && result.cited > 0 && " that it does not cite"}. The 95% interval is{" "}
          {signedPoints(gain.low)} to {signedPoints(gain.high)}.
        </p>
      </div>
      <div className="w-64 shrink-0 max-sm:w-full">
        <GainPlot {...gain} bare span={{ low: Math.min(...ends), high: Math.max(...ends) }} />
      </div>
    </section>
  );
}
