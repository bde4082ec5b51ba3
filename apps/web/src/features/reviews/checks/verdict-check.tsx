"use client";

import { useMutation } from "@tanstack/react-query";
import { isEarlier } from "@whetstone/core/rules";
import {
  counted,
  describeRefusals,
  FOLDS_MEASURE_THE_SEARCH,
  percent,
  signedPoints,
} from "@whetstone/core/wording";
import { Ruler } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Link } from "@/components/link";
import { MeasureDialog } from "@/features/measure/measure-dialog";
import { describeMargin, describeMissing, describeQuestions } from "@/features/runs/evidence-wording";
import { GainPlot } from "@/features/runs/overview/interval-plot";
import { VerdictBadge } from "@/features/runs/run-badge";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { type Checks, isMeasurable, isUndecided, type Review } from "../types";
import { useRefresh } from "../use-reviews";
import { CheckRow } from "./check-row";

type Measurement = Checks["verdict"]["runs"][number];

export const STATUSES = {
  queued: "is about to start",
  running: "is running",
  paused: "is paused",
  failed: "failed",
  cancelled: "was cancelled",
};

const underRules = ({ rules }: Measurement): string =>
  isEarlier(rules) ? ", under earlier grading rules" : "";

function verdictOf({ status, paired, verdict, optimized }: Measurement): string {
  if (status !== "done") return STATUSES[status];
  if (paired)
    return `found it ${verdict?.replace("_", " ")}: ${signedPoints(paired.gain.mean)} on ${counted(paired.cases, "case")}`;
  if (verdict === null) return "tried it, but gave its verdict on another candidate";
  return optimized ? "chose this text, but gave no verdict" : "had too few unseen cases for a verdict";
}

export function resultOf(run: Measurement): string {
  const answer = run.onTheseCases?.answer;
  const differs = answer === "worse" || answer === "better";
  return verdictOf(run) + (differs ? `. On the cases that it tried, the text does ${answer}` : "");
}

/** Describes a run that was unfinished when the review was decided, using its current state. */
function laterResultOf({ runNumber }: Measurement, { laterRuns, checks, status }: Review): string {
  const isStored = status === "approved" || status === "rejected";
  const run = (isStored ? laterRuns : checks.verdict.runs).find((one) => one.runNumber === runNumber);
  if (!run) return "had not finished, and has been deleted";
  return run.status === "done" ? `had not finished, and later ${resultOf(run)}` : resultOf(run);
}

export function RunLink({ runNumber }: Pick<Measurement, "runNumber">): ReactNode {
  return (
    <Link href={`/runs/${runNumber}`} className="link whitespace-nowrap">
      Run {runNumber}
    </Link>
  );
}

function Figures({ run }: { run: NonNullable<Checks["verdict"]["decisive"]> }): ReactNode {
  const { paired, verdict, margin, optimized, dataset, targets, openedBefore } = run;
  if (!paired) return null;
  const {
    before,
    after,
    cases,
    tried,
    gain,
    modelWritten,
    scores,
    planned,
    questions = cases,
    missing = 0,
  } = paired;
  const notes = [
    paired.folds ? FOLDS_MEASURE_THE_SEARCH : "",
    planned === undefined
      ? ""
      : `A limit cut the run short: ${counted(planned, "case was", "cases were")} planned.`,
    describeQuestions(questions, cases),
    describeMissing({ missing, verdict, gain, margin }, "this text"),
    describeRefusals(scores.before) && `With the base, ${describeRefusals(scores.before)}.`,
    describeRefusals(scores.after) &&
      `With ${paired.folds ? "the searches' texts" : "this text"}, ${describeRefusals(scores.after)}.`,
  ].filter((note) => note !== "");
  return (
    <>
      <GainPlot {...gain} margin={margin} />
      <p>
        {percent(before)} to {percent(after)} on{" "}
        {counted(cases, paired.folds ? "held-out case" : optimized ? "sealed case" : "case")}
        {tried > cases && `, ${tried - cases} more unjudged`}
        {modelWritten ? `, ${modelWritten} of them model-written` : ""}. From <RunLink {...run} />, on{" "}
        {dataset.name} v{dataset.version} with {targets.join(", ")}
        {run.harness === "agent" && " as an agent"}
        {underRules(run)}.
        {openedBefore
          ? ` Its ${paired.folds ? "cases" : "sealed cases"} had been opened ${counted(openedBefore, "time")} before, which makes a lucky result more likely.`
          : ""}
      </p>
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
    </>
  );
}

const PATHS_NAMED = 3;

function describePaths(paths: string[]): string {
  const more = paths.length - PATHS_NAMED;
  const named = [...paths.slice(0, PATHS_NAMED), ...(more > 0 ? [counted(more, "more file")] : [])];
  return new Intl.ListFormat("en-GB").format(named);
}

function MeasureButton({ review }: { review: Review }): ReactNode {
  const [open, setOpen] = useState(false);
  const measure = useMutation(useTRPC().reviews.measure.mutationOptions(useRefresh()));
  const { number: reviewNumber, revision, base, runNumber } = review;
  return (
    <>
      <Button size="sm" icon={Ruler} className="text-text" onClick={() => setOpen(true)}>
        Measure against v{base.number}
      </Button>
      {open && (
        <MeasureDialog
          title={`Measure this text against v${base.number}`}
          description="Both versions are tried on the same cases, each with its own files. Cases that a run used to produce either one are left out, unless there are too few others. The scores are then optimistic, and there is no verdict."
          skillVersionId={review.proposedVersionId}
          baselineVersionId={base.id}
          forReview={reviewNumber}
          madeByRunNumbers={runNumber === null ? [] : [runNumber]}
          fromRunNumber={review.latestRunNumber ?? undefined}
          onStart={(choice) => measure.mutateAsync({ ...choice, reviewNumber, revision })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function VerdictCheck({ review }: { review: Review }): ReactNode {
  const { state, verdict, decisive, runs, caveats, covered = [], neverRead = [] } = review.checks.verdict;
  const canMeasure = useCan("reviews:write") && isMeasurable(review);
  const [gain, margin] = [decisive?.paired?.gain, decisive?.margin];
  return (
    <CheckRow state={state} title="Verdict">
      <div className="flex flex-wrap items-center gap-x-2" aria-live="polite">
        <VerdictBadge verdict={verdict} />
        {gain && (
          <span className="text-text-3 tabular-nums">
            95%: {signedPoints(gain.low)} to {signedPoints(gain.high)}
          </span>
        )}
      </div>
      {review.checks.theseCases && <p>The verdict is about new cases like those that were tried.</p>}
      {decisive && <Figures run={decisive} />}
      {gain && margin !== undefined && <p>{describeMargin(gain, margin)}</p>}
      {verdict === "inconclusive" && gain && margin === undefined && gain.low <= 0 && (
        <p>The interval includes zero, so the difference could be chance.</p>
      )}
      {verdict === "unchanged" && <p>The text is the same as v{review.base.number}.</p>}
      {verdict === "untested" && review.testable && !runs.some(({ paired }) => paired) && (
        <p>No run has given a verdict on this exact text against v{review.base.number}.</p>
      )}
      {covered.length > 0 && (
        <p className="wrap-anywhere">
          The agent could use the skill's files, so the verdict covers {describePaths(covered)}.
          {neverRead.length > 0 &&
            ` But no episode read or ran ${describePaths(neverRead)}, so the score says little about ${neverRead.length > 1 ? "them" : "it"}.`}
        </p>
      )}
      {caveats.map((caveat) => (
        <p key={caveat}>{caveat}</p>
      ))}
      {runs
        .filter(({ runNumber }) => runNumber !== decisive?.runNumber)
        .map((run) => (
          <p key={run.runNumber}>
            <RunLink {...run} />{" "}
            {isUndecided(review) || run.status === "done" ? resultOf(run) : laterResultOf(run, review)}
            {run.status === "done" && underRules(run)}.
          </p>
        ))}
      {canMeasure && <MeasureButton review={review} />}
    </CheckRow>
  );
}
