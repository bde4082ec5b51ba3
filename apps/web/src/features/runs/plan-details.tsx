import type { Plan } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { CardBody } from "@/components/card";
import { Notice } from "@/components/notice";
import { SplitBar } from "@/components/split-bar";
import { Stat, Stats } from "@/components/stat";
import { formatNumber } from "@/lib/format";

function Line({ label, note, count }: { label: string; note?: string; count: number }): ReactNode {
  return (
    <div className="flex justify-between gap-3 tabular-nums">
      <dt className="text-text-2">
        {label} {note && <span className="ml-1 text-text-3">{note}</span>}
      </dt>
      <dd>{formatNumber(count)}</dd>
    </div>
  );
}

function Split({ sizes: { train, validation, sealed, measured } }: Pick<Plan, "sizes">): ReactNode {
  return (
    <CardBody>
      <div className="mb-2.5 flex justify-between">
        <h3 className="font-medium">{measured > 0 ? "Cases" : "Split"}</h3>
        <span className="text-text-3">{counted(train + validation + sealed + measured, "case")}</span>
      </div>
      {measured > 0 ? (
        <dl className="space-y-1.5">
          <Line label="Measured" count={measured} />
          {sealed > 0 && <Line label="Sealed, left alone" count={sealed} />}
        </dl>
      ) : (
        <>
          <SplitBar train={train} validation={validation} sealed={sealed} />
          <p className="mt-2.5 text-sm text-text-3">
            {sealed > 0 ? "This run leaves the sealed cases alone" : "No case is sealed"}, so any gain will be
            untested.
          </p>
        </>
      )}
    </CardBody>
  );
}

/** The rows of a Plan card. */
export function PlanDetails({ plan, maxCalls }: { plan: Plan; maxCalls: number }): ReactNode {
  return (
    <>
      <Split sizes={plan.sizes} />
      <CardBody>
        <h3 className="mb-2 font-medium">Calls</h3>
        <dl className="space-y-1.5">
          {plan.lines.map(({ label, times, each }) => (
            <Line
              key={label}
              label={label}
              note={times > 1 ? `${times} × ${formatNumber(each)}` : undefined}
              count={times * each}
            />
          ))}
        </dl>
      </CardBody>
      <Stats>
        <Stat label="Most calls" value={formatNumber(plan.mostCalls.total)} />
        <Stat label="Call budget" value={formatNumber(maxCalls)} />
      </Stats>
      {plan.opensSealed && <Notice flush>It measures sealed cases, which counts as an opening.</Notice>}
      {plan.warnings.map((warning) => (
        <Notice key={warning} tone="warn" flush>
          {warning}
        </Notice>
      ))}
    </>
  );
}
