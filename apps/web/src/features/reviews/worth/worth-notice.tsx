"use client";

import { useMutation } from "@tanstack/react-query";
import { Scale } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { MeasureDialog } from "@/features/measure/measure-dialog";
import { useTRPC } from "@/lib/trpc";

import { RunLink, STATUSES } from "../checks/verdict-check";
import type { Review } from "../types";
import { useRefresh } from "../use-reviews";

export function MeasureEditsButton({ review }: { review: Review }): ReactNode {
  const [open, setOpen] = useState(false);
  const measure = useMutation(useTRPC().reviews.measureEdits.mutationOptions(useRefresh()));
  const { number: reviewNumber, revision, worth, latestRunNumber } = review;
  return (
    <>
      <Button size="sm" icon={Scale} onClick={() => setOpen(true)}>
        Measure each edit
      </Button>
      {open && (
        <MeasureDialog
          title="Measure each edit"
          description="The text is tried as it is, and then with each edit's tick changed in turn. That gives the score with and without each edit. It is not a verdict on the whole change."
          skillVersionId={review.proposedVersionId}
          editsOf={{ reviewNumber }}
          fromRunNumber={worth?.runNumber ?? latestRunNumber ?? undefined}
          onStart={(choice) => measure.mutateAsync({ ...choice, reviewNumber, revision })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Where the figures on the edits come from, or why there are none. */
export function WorthNotice({ review: { worth } }: { review: Review }): ReactNode {
  if (!worth) return null;
  const { status, stale, dataset, targets, cases, optimistic, limitReached } = worth;
  if (stale) {
    return (
      <Notice flush className="text-sm">
        <p>
          The text has changed since <RunLink {...worth} /> was started to measure each edit, so its figures
          no longer apply.
        </p>
      </Notice>
    );
  }
  if (status !== "done") {
    return (
      <Notice flush className="text-sm">
        <p>
          <RunLink {...worth} />, which measures each edit, {STATUSES[status]}.
        </p>
      </Notice>
    );
  }
  return (
    <Notice flush tone={optimistic || limitReached ? "warn" : "info"} className="text-sm">
      <p>
        <RunLink {...worth} /> measured each edit, on {dataset.name} v{dataset.version} with{" "}
        {targets.join(", ")}. {cases}{" "}
        {limitReached && "A limit stopped the run before it had tried them all, and you can resume it. "}
        Each figure keeps the other edits as they are, so the figures need not add up. None of them is a
        verdict.
      </p>
    </Notice>
  );
}
