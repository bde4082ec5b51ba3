import { groupBy } from "@whetstone/core/group-by";
import { counted, dollars } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Stat, Stats } from "@/components/stat";
import { PlanNotes, TimeStat } from "@/features/runs/plan-notes";
import { formatNumber } from "@/lib/format";

import type { BatchPlan } from "./types";

/** The parts that have the same thing said of them, so that 200 skills with no dataset take one line. */
function byRemark(remarks: (readonly [label: string, remark: string])[]): [string, string[]][] {
  return [...groupBy(remarks, ([, remark]) => remark)].map(([remark, all]) => [
    remark,
    all.map(([label]) => label),
  ]);
}

type RemarksProps = { title: string; remarks: Parameters<typeof byRemark>[0]; open?: boolean };

function Remarks({ title, remarks, open }: RemarksProps): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <details open={open} className="px-4 py-2.5">
      <summary className="cursor-pointer rounded-xs font-medium">{title}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ul tabIndex={0} aria-label={title} className="mt-2 max-h-44 space-y-2 overflow-y-auto text-sm">
        {byRemark(remarks).map(([remark, labels]) => (
          <li key={remark} className="wrap-anywhere">
            <span className="font-medium">{labels.join(", ")}</span>
            <span className="block text-text-3">{remark}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function PlanSummary({ plan }: { plan: BatchPlan }): ReactNode {
  const { parts, skills, suites, queries, typical, most, unpriced, time, prices } = plan;
  const reasons = (status: string) =>
    parts.filter((part) => part.status === status).map(({ label, reason }) => [label, reason ?? ""] as const);
  const [failed, overBudget, leftOut] = [reasons("failed"), reasons("overBudget"), reasons("leftOut")];
  const notes = parts.flatMap(({ label, status, estimate }) =>
    status === "waiting" && estimate ? estimate.notes.map((note) => [label, note] as const) : [],
  );
  return (
    <>
      <Stats>
        <Stat label="Skills" value={formatNumber(skills)} note={`on ${counted(suites, "suite")}`} />
        <Stat label="Routing" value={formatNumber(queries)} note={queries === 1 ? "query" : "queries"} />
        <Stat
          label="Typical calls"
          value={formatNumber(typical.calls)}
          note={`${formatNumber(most.calls)} at most`}
        />
        <Stat
          label="Typical cost"
          value={unpriced.length > 0 ? "Unknown" : dollars(typical.costUsd)}
          note={unpriced.length === 0 && `${dollars(most.costUsd)} at most`}
        />
        <TimeStat time={time} />
      </Stats>
      <PlanNotes time={time} prices={prices}>
        {unpriced.length > 0 && (
          <p>
            No price is known for {unpriced.join(", ")}. An admin can give one under Connections, in Settings.
          </p>
        )}
      </PlanNotes>
      <Remarks open title={`Cannot be measured (${failed.length})`} remarks={failed} />
      <Remarks open title={`Not covered by this budget (${overBudget.length})`} remarks={overBudget} />
      <Remarks
        open={skills + queries === 0}
        title={`Nothing to measure (${leftOut.length})`}
        remarks={leftOut}
      />
      <Remarks title="Cases that are left out" remarks={notes} />
    </>
  );
}
