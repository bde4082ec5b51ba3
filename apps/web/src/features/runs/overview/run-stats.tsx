import type { Comparison } from "@whetstone/core";
import { describeLostCost, describeOverrun, type Losses, lostRequests } from "@whetstone/core/losses";
import { counted, dollars } from "@whetstone/core/wording";
import { ArrowDown, ArrowUp, Check, CircleDashed, type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";

import { Stat, Stats } from "@/components/stat";
import { formatNumber } from "@/lib/format";

import { resultUse, SCORED_CASE } from "../status";
import type { Run } from "../types";

type CountProps = { label: string; icon: LucideIcon; colour?: string; count: number; of: string };

function Count({ label, icon: Icon, colour = "", count, of }: CountProps): ReactNode {
  return (
    <Stat
      label={
        <>
          <Icon className={`size-3.5 ${colour}`} />
          {label}
        </>
      }
      value={formatNumber(count)}
      note={`of ${of}`}
    />
  );
}

function Cost({ usage: { tokens, costUsd }, config: { maxCostUsd } }: Run): ReactNode {
  const notes = [
    maxCostUsd !== null && (describeOverrun(costUsd, maxCostUsd) || `of ${dollars(maxCostUsd)} at most`),
    tokens
      ? tokens.input > 0 && `${formatNumber(tokens.input)} tokens in, ${formatNumber(tokens.output)} out`
      : "tokens not reported",
  ];
  return <Stat label="Cost" value={dollars(costUsd)} note={notes.filter(Boolean).join(" · ")} />;
}

function Lost(lost: Losses): ReactNode {
  if (lostRequests(lost) === 0) return null;
  return (
    <Stat
      label="Lost requests"
      value={formatNumber(lostRequests(lost))}
      note={`sent with no answer, and ${describeLostCost(lost)}`}
    />
  );
}

export function RunStats({ run, comparison }: { run: Run; comparison: Comparison | null }): ReactNode {
  const { made, budget } = run.calls;
  const score = run.measurement?.score;
  const { judged, unjudged } = score && !comparison ? score : run.usage.trials;
  const paired = comparison && counted(comparison.cases, SCORED_CASE[resultUse(run)]);
  const { passed, failed } = score?.queries ?? {
    passed: score?.passed ?? 0,
    failed: judged - (score?.passed ?? 0),
  };
  const of = score?.queries
    ? counted(passed + failed, "judged query", "judged queries")
    : counted(judged, "judged trial");
  return (
    <Stats>
      {comparison && paired && (
        <>
          <Count label="Fixed" icon={ArrowUp} colour="text-good" count={comparison.fixed} of={paired} />
          <Count label="Broken" icon={ArrowDown} colour="text-bad" count={comparison.broken} of={paired} />
        </>
      )}
      {score && score.mean !== null && !comparison && (
        <>
          <Count label="Passed" icon={Check} colour="text-good" count={passed} of={of} />
          <Count label="Failed" icon={X} colour="text-bad" count={failed} of={of} />
        </>
      )}
      {judged + unjudged > 0 && (
        <Count
          label="Unjudged"
          icon={CircleDashed}
          count={unjudged}
          of={counted(judged + unjudged, "trial")}
        />
      )}
      <Stat
        label="Calls"
        value={formatNumber(made)}
        note={budget === null ? "all free" : `of ${formatNumber(budget)} at most`}
      />
      <Cost {...run} />
      <Lost {...run.usage.lost} />
    </Stats>
  );
}
