import type { Comparison } from "@whetstone/core";
import { CASE_NAMES, type RunResult, samplesCases, verdictCaseName } from "@whetstone/core/result";
import { describeOpenings, describeSeen, describeStop } from "@whetstone/core/summary";
import { counted, percent } from "@whetstone/core/wording";
import { Plug } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { formatNumber } from "@/lib/format";

import { nameCandidate } from "../run/candidates";
import { RunBadge } from "../run-badge";
import { RunProgress } from "../run-progress";
import { canResume, describeActivity, describeStep, isActive } from "../status";
import type { Run } from "../types";
import { GainPlot, ScorePlot } from "./interval-plot";

type SummaryProps = { run: Run; comparison: Comparison | null };

function scopeOf(run: Run): string {
  const { status, method, epoch, mostEpochs, plan, paired, compares } = run;
  if (method === null) {
    const against = compares
      ? `Version ${run.skill.version} against ${nameCandidate(run, 0).toLowerCase()} · `
      : "";
    return against + (plan.opensSealed ? "Sealed cases included" : "No sealed case is measured");
  }
  if (paired)
    return `${formatNumber(paired.cases)} of ${counted(paired.planned ?? paired.tried, verdictCaseName(run.config))} judged`;
  const epochs = samplesCases(run)
    ? `${counted(epoch, "epoch")} done`
    : `${epoch} of ${counted(mostEpochs, "epoch")} done`;
  return status === "done" ? epochs : `${epochs} · no verdict${isActive({ status }) ? " yet" : ""}`;
}

function ValidationFigure({ before, after, cases, scoredOn }: Comparison & Pick<Run, "scoredOn">): ReactNode {
  return (
    <div className="rounded-md border border-dashed border-border-strong px-3 py-2.5">
      <p className="text-sm text-text-3">Optimistic: the edits were chosen on these cases</p>
      <p className="mt-0.5 text-text-2 tabular-nums">
        From {percent(before)} to {percent(after)} on {counted(cases, CASE_NAMES[scoredOn])}
      </p>
    </div>
  );
}

function Aside({ run, comparison }: SummaryProps): ReactNode {
  if (isActive(run)) return <RunProgress run={run} />;
  if (run.status === "failed" || (run.status === "paused" && !run.limitReached)) {
    return (
      <ButtonLink href="/settings/connections" icon={Plug} className="lg:float-right">
        Open Connections
      </ButtonLink>
    );
  }
  const { claim, margin } = run.config;
  if (run.paired) return <GainPlot {...run.paired.gain} margin={claim === "no_worse" ? margin : undefined} />;
  const { score, interval } = run.measurement ?? {};
  if (interval && score && score.mean !== null) return <ScorePlot mean={score.mean} {...interval} />;
  return (
    run.verdict === "untested" && comparison && <ValidationFigure {...comparison} scoredOn={run.scoredOn} />
  );
}

/** The verdict, or the run's status until it has one. */
export function RunSummary({ run, comparison, result }: SummaryProps & { result: RunResult }): ReactNode {
  const { headline, detail } = isActive(run)
    ? { headline: describeStep(run), detail: describeActivity(run) }
    : result;
  return (
    <section aria-label="Result" className="flex gap-x-10 gap-y-4 p-4 max-lg:flex-col lg:items-center">
      <div className="min-w-0 grow">
        <div className="flex flex-wrap items-center gap-x-2 text-sm text-text-3">
          {run.status === "done" && <RunBadge run={run} />}
          {scopeOf(run)}
        </div>
        <h2 aria-live="polite" className="mt-1.5 font-semibold text-lg tracking-tight sm:text-xl">
          {headline}
        </h2>
        {detail && <p className="wrap-anywhere mt-1 text-text-2">{detail}</p>}
        {run.method === null && run.compares && run.status === "done" && (
          <p className="mt-1 text-text-3">
            A verdict answers whether the change would help on new cases like these.
          </p>
        )}
        {run.paired && run.method !== null && run.stop && (
          <p className="mt-1 text-text-3">
            {describeOpenings(run)} {describeStop(run.stop, run.config)}
          </p>
        )}
        {run.plan.opensSealed && <p className="mt-1 text-text-3">{describeOpenings(run)}</p>}
        {run.method === null && !run.config.variants && run.plan.seen > 0 && (
          <p className="mt-1 text-text-3">{describeSeen(run.config, run.plan.seen)}</p>
        )}
        {canResume(run) && (
          <p className="mt-1 text-text-3">
            {run.scores.original === null && "There is no score. "}
            If you resume the run, it continues from where it stopped and reuses its saved answers.
          </p>
        )}
      </div>
      <div className="shrink-0 empty:hidden lg:w-1/3">
        <Aside run={run} comparison={comparison} />
      </div>
    </section>
  );
}
