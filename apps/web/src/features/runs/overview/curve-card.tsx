"use client";

import { curveOf } from "@whetstone/core/curve";
import { CASE_NAMES } from "@whetstone/core/result";
import { counted } from "@whetstone/core/wording";
import { X } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";

import type { Run } from "../types";

// The chart library is most of this page's code, and the verdict should not wait for it.
const CurveChart = dynamic(async () => (await import("./curve-chart")).CurveChart, { ssr: false });

/** `auto` rarely runs all its epochs, so its axis grows as it goes. */
const EPOCHS_AHEAD = 5;

function Legend({ earlier }: { earlier: boolean }): ReactNode {
  return (
    <ul
      aria-label="Legend"
      className="flex flex-wrap gap-x-4 text-sm text-text-2 *:flex *:items-center *:gap-1.5"
    >
      <li>
        <span className="h-0.5 w-4 bg-accent" />
        Best so far
      </li>
      {earlier && (
        <li>
          <span className="w-4 border-text-3 border-t-2 border-dashed" />
          Earlier rules
        </li>
      )}
      <li>
        <span className="size-2 rounded-full bg-accent" />
        Kept
      </li>
      <li>
        <X className="size-3.5 text-text-3" />
        Rejected
      </li>
    </ul>
  );
}

function describeScores({ usage, plan, scoredOn, best }: Run): string {
  const cases = counted(plan.sizes[scoredOn], CASE_NAMES[scoredOn]);
  return `${usage.trials.unjudged > 0 ? "Up to " : ""}${cases}${best > 0 ? ", optimistic" : ""}`;
}

export function CurveCard({ run }: { run: Run }): ReactNode {
  const curve = curveOf(run.epochs, run.config);
  const gain = curve.unit === "gain";
  const planned = gain ? Math.min(run.mostEpochs, run.epoch + EPOCHS_AHEAD) : run.mostEpochs;
  const title = gain ? "Gain by epoch" : "Score by epoch";
  return (
    <Card className="flex flex-col">
      <CardHeader
        title={title}
        note={
          gain
            ? `The total gain of the kept edits${run.inFolds ? " in each search" : ""}, optimistic`
            : describeScores(run)
        }
        actions={<Legend earlier={curve.points[0]?.earlierRules !== undefined} />}
      />
      <div
        role="img"
        aria-label={`${title}. The epoch timeline has the figures.`}
        className="relative min-h-56 grow **:outline-none"
      >
        <CurveChart {...curve} lastEpoch={Math.max(run.status === "done" ? run.epoch : planned, 1)} />
      </div>
    </Card>
  );
}
