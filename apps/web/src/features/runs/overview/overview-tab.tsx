"use client";

import { useQuery } from "@tanstack/react-query";
import { resultOf } from "@whetstone/core/result";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { LiveCard } from "@/features/episodes/run/live-card";
import { WorkCards } from "@/features/episodes/run/work-cards";
import { RunRoutingCard } from "@/features/library/run-routing-card";
import { useTRPC } from "@/lib/trpc";
import { RunGrid } from "../grid/grid-card";
import { JudgeNote } from "../judge-note";
import { nameCandidate } from "../run/candidates";
import { TabLink } from "../run/tab-link";
import { isActive } from "../status";
import { DescriptionCard } from "../triggers/description-card";
import { ModelsCard } from "../triggers/models-card";
import type { Run } from "../types";
import { BrokenCard, FailingCard } from "./case-cards";
import { CautionsNote } from "./cautions-note";
import { CurveCard } from "./curve-card";
import { EditsWorthCard } from "./edits-worth-card";
import { EpochTimeline } from "./epoch-timeline";
import { RulesNote } from "./rules-note";
import { RunStats } from "./run-stats";
import { RunSummary } from "./run-summary";
import { RemovedSectionsNote, SectionsCard } from "./sections-card";
import { TargetNotes } from "./target-notes";

export function OverviewTab({ run }: { run: Run }): ReactNode {
  const { data: atGate } = useQuery(
    useTRPC().runs.comparison.queryOptions(
      { runNumber: run.number },
      { enabled: run.best > 0 && !run.paired },
    ),
  );
  const comparison = run.paired ?? run.measurement?.compared ?? atGate ?? null;
  // What a fold's search broke says nothing of the best version's own answers. The timeline counts it for each fold.
  const broken = comparison !== null && comparison.broken > 0 && !run.paired?.folds;
  const hasAgent = run.config.harness === "agent";
  // A run that claims no gain has none to draw.
  const hasCurve = run.config.claim === "better";
  const result = resultOf({ ...run, comparison });
  const isRouted = run.routed !== null && run.stop === "measured" && result.label === "measured";
  return (
    <div className="space-y-4">
      <Card>
        <RunSummary run={run} comparison={comparison} result={result} />
        <RunStats figures={result.figures} />
      </Card>
      {hasAgent && isActive(run) && <LiveCard run={run} />}
      <EditsWorthCard run={run} />
      <RulesNote run={run} />
      {run.findings && !isActive(run) && <RemovedSectionsNote {...run.findings} />}
      {run.method !== null && run.best > 0 && !isActive(run) && <CautionsNote run={run} />}
      <TargetNotes run={run} />
      <JudgeNote run={run}>
        <TabLink tab="cases" className="underline">
          See its decisions
        </TabLink>
      </JudgeNote>
      {run.method === null && run.compares && run.status === "done" && (
        <RunGrid
          inPlace
          runNumber={run.number}
          names={{ before: nameCandidate(run, 0), after: nameCandidate(run, 1) }}
        />
      )}
      {isRouted && <RunRoutingCard run={run} />}
      {run.kind === "trigger" && !run.routed && (
        <>
          <ModelsCard run={run} />
          <DescriptionCard run={run} from={0} to={run.best} />
        </>
      )}
      {run.measurement && broken && run.config.secondRound === "none" && (
        <BrokenCard run={run} comparison={comparison} />
      )}
      {run.measurement && !run.routed && <FailingCard run={run} />}
      {run.findings && <SectionsCard {...run.findings} />}
      {run.epochs.length > 0 && (
        <>
          <div
            className={clsx(
              "grid grid-cols-1 gap-4 empty:hidden",
              broken && hasCurve && "wide:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]",
            )}
          >
            {hasCurve && <CurveCard run={run} />}
            {broken && <BrokenCard run={run} comparison={comparison} />}
          </div>
          <EpochTimeline run={run} />
        </>
      )}
      {hasAgent && <WorkCards run={run} />}
    </div>
  );
}
