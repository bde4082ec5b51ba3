import { clsx } from "clsx";
import { ArrowDown, Check, CirclePause, LoaderCircle, X } from "lucide-react";
import { memo, type ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { formatCount } from "@/lib/format";

import { DisclosureRow, EDGE, LAZY_ROWS } from "../disclosure";
import type { Episode, Step } from "../types";
import type { Folds } from "../use-folds";
import { OpenAll } from "./open-all";
import { Preamble } from "./preamble";
import { StepBody } from "./step-body";
import { StepLine } from "./step-line";

/** An episode of this many steps or fewer starts with every step open. */
const FEW_STEPS = 16;

type RowProps = Pick<Folds, "setOpen"> & {
  id: string;
  step: Step;
  number: number;
  open: boolean;
  marked: boolean;
  /** How the checks that this step decided went. */
  decides: "failed" | "passed" | undefined;
};

const Row = memo(function Row({ id, step, number, open, marked, decides, setOpen }: RowProps): ReactNode {
  return (
    <li className={clsx(marked && [EDGE, "before:bg-accent"], step.kind === "user" && "bg-bg-subtle")}>
      <DisclosureRow
        id={id}
        open={open}
        className="scroll-mt-24"
        onClick={() => setOpen(String(number), !open)}
      >
        <StepLine {...{ step, number, open }} />{" "}
        {decides && (
          <Badge tone={decides === "failed" ? "bad" : "good"} icon={decides === "failed" ? X : Check}>
            <span className="max-sm:sr-only">{decides === "failed" ? "Fails a" : "Passes a"} </span>check
          </Badge>
        )}
      </DisclosureRow>
      {open && (
        <div className="px-4 pt-0.5 pb-3 sm:pl-18">
          <StepBody step={step} />
        </div>
      )}
    </li>
  );
});

function Ending({ episode: { underWay, work } }: { episode: Episode }): ReactNode {
  if (!underWay && !work?.stoppedAt) return null;
  return (
    <p
      className={clsx(
        "flex items-center gap-2 px-4 py-2.5 sm:pl-12",
        underWay ? "text-text-3" : "bg-warn-bg text-warn",
      )}
    >
      {underWay ? <LoaderCircle className="motion-safe:animate-spin" /> : <CirclePause />}
      {underWay ? "The agent is working." : `The agent was stopped here, at ${work?.stoppedAt}.`}
    </p>
  );
}

type TimelineCardProps = { episode: Episode; datasetId: string; folds: Folds };

export function TimelineCard({ episode, datasetId, folds }: TimelineCardProps): ReactNode {
  const { steps, checks, underWay } = episode;
  const stepsOfChecks = (wanted: boolean): Set<number> =>
    new Set(
      checks.flatMap(({ passed, unscored, steps = [] }) => (passed === wanted && !unscored ? steps : [])),
    );
  const [failing, passing] = [stepsOfChecks(false), stepsOfChecks(true)];
  const errors = steps.flatMap((step, index) => (step.kind === "tool" && step.failed ? index + 1 : []));
  const nextError = errors.find((number) => number > Number(folds.marked)) ?? errors[0];
  const isShort = steps.length <= FEW_STEPS;
  // Rows must not close under a reader as a live episode grows past the few steps.
  const isUsuallyOpen = (step: Step, index: number): boolean =>
    step.kind !== "tool" || step.failed || failing.has(index) || (isShort && !underWay);
  return (
    <Card role="region" aria-label="Timeline">
      <div className="sticky top-0 z-10 bg-bg">
        <CardHeader
          title="Timeline"
          note={
            formatCount(steps.length, "step") +
            (errors.length > 0 ? `, ${formatCount(errors.length, "error")}` : "")
          }
          actions={
            <>
              {nextError !== undefined && (
                <Button size="sm" icon={ArrowDown} onClick={() => folds.jumpTo(String(nextError))}>
                  Next error
                </Button>
              )}
              <OpenAll folds={folds} usually={steps.every(isUsuallyOpen)} />
            </>
          }
        />
      </div>
      <Preamble testCase={episode.testCase} datasetId={datasetId} />
      <ol className={clsx("divide-y", !isShort && LAZY_ROWS)}>
        {steps.map((step, index) => {
          const name = String(index + 1);
          return (
            <Row
              key={name}
              id={folds.idOf(name)}
              step={step}
              number={index + 1}
              open={folds.isOpen(name, isUsuallyOpen(step, index))}
              marked={folds.marked === name}
              decides={failing.has(index) ? "failed" : passing.has(index) ? "passed" : undefined}
              setOpen={folds.setOpen}
            />
          );
        })}
      </ol>
      <Ending episode={episode} />
    </Card>
  );
}
