"use client";

import { counted } from "@whetstone/core/wording";
import { X } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";

import { SCORED_CASE } from "../status";
import type { Run } from "../types";
import { atGate, curveOf } from "./curve";

// The chart library is most of this page's code, and the verdict should not wait for it.
const CurveChart = dynamic(async () => (await import("./curve-chart")).CurveChart, { ssr: false });

function Legend(): ReactNode {
  return (
    <ul aria-label="Legend" className="flex gap-4 text-sm text-text-2 *:flex *:items-center *:gap-1.5">
      <li>
        <span className="h-0.5 w-4 bg-accent" />
        Best so far
      </li>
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

export function CurveCard({ run }: { run: Run }): ReactNode {
  const gaps = run.usage.trials.unjudged > 0 ? "Up to " : "";
  const cases = gaps + counted(run.plan.sizes[run.scoredOn], SCORED_CASE[run.scoredOn]);
  const lastEpoch = Math.max(run.status === "done" ? run.epoch : run.mostEpochs, 1);
  return (
    <Card className="flex flex-col">
      <CardHeader
        title="Score by epoch"
        note={run.best > 0 ? `${cases}, optimistic` : cases}
        actions={<Legend />}
      />
      <div
        role="img"
        aria-label="The validation score of each epoch. The epoch timeline has the same figures."
        className="relative min-h-56 grow **:outline-none"
      >
        <CurveChart points={curveOf(atGate(run.epochs, run.scoredOn))} lastEpoch={lastEpoch} />
      </div>
    </Card>
  );
}
