import type { Plan, PlannedCost, RunConfig } from "@whetstone/core";
import {
  counted,
  describeQuestions,
  describeReach,
  describeUntested,
  dollars,
  FOLDS_PLANNED,
} from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { CardBody } from "@/components/card";
import { Notice } from "@/components/notice";
import { SplitBar } from "@/components/split-bar";
import { Stat, Stats } from "@/components/stat";
import { formatNumber } from "@/lib/format";

import { PlanNotes, TimeStat } from "./plan-notes";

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

const total = (sizes: Plan["sizes"]): number => Object.values(sizes).reduce((sum, count) => sum + count);

function Split({
  sizes,
  questions,
  leftOut,
  verdict,
  whyUntested,
  claim,
}: Plan & Pick<RunConfig, "claim">): ReactNode {
  const { train, validation, sealed, measured } = sizes;
  return (
    <CardBody>
      <div className="mb-2.5 flex justify-between">
        <h3 className="font-medium">{measured > 0 ? "Cases" : "Split"}</h3>
        <span className="text-text-3">{counted(total(sizes), "case")}</span>
      </div>
      {measured > 0 ? (
        <dl className="space-y-1.5">
          <Line label="Measured" count={measured} />
          {sealed > 0 && <Line label="Sealed, left alone" count={sealed} />}
        </dl>
      ) : (
        <SplitBar train={train} validation={validation} sealed={sealed} />
      )}
      {leftOut > 0 && (
        <dl className="mt-1.5">
          <Line label="Left out" note="see why below" count={leftOut} />
        </dl>
      )}
      {questions && (
        <p className="mt-2.5 text-sm text-text-3">{describeQuestions(total(sizes), total(questions))}</p>
      )}
      {verdict?.folds && <p className="mt-2.5 text-sm text-text-3">{FOLDS_PLANNED}</p>}
      <p className="mt-2.5 text-sm text-text-3 empty:hidden">
        {verdict ? describeReach(verdict) : whyUntested && describeUntested(claim, whyUntested)}
      </p>
    </CardBody>
  );
}

type Settings = Pick<RunConfig, "kind" | "claim" | "maxCalls" | "harness" | "whyHarness" | "sandbox">;

function Harness({ harness, whyHarness, sandbox }: Settings): ReactNode {
  return (
    <CardBody>
      <div className="mb-1.5 flex justify-between gap-3">
        <h3 className="font-medium">Harness</h3>
        <span className="text-text-2">{harness === "agent" ? "Agent" : "Chat"}</span>
      </div>
      <p className="text-sm text-text-3">
        {whyHarness} {sandbox !== "auto" && `Commands run in the ${sandbox} sandbox.`}
      </p>
    </CardBody>
  );
}

function CostNote({
  mostUsd,
  limitUsd,
  replyTokens,
  unpriced,
  typicalReplyTokens,
  hasAgent,
}: PlannedCost & { hasAgent: boolean }): ReactNode {
  if (mostUsd === 0) return null;
  if (mostUsd === null)
    return <p>No price is set for {unpriced.join(" or ")}. An admin can add one under Connections.</p>;
  const typical =
    typicalReplyTokens &&
    `The typical cost assumes answers of ${counted(typicalReplyTokens, "token")}, reasoning included. `;
  const within = limitUsd === null ? "" : ` It is within the ${dollars(limitUsd)} spending limit.`;
  const assumed = hasAgent
    ? "The most cost assumes that the run makes every call that it may, with the longest replies and nothing cached."
    : `The most cost assumes that every answer takes ${counted(replyTokens, "token")}.`;
  return (
    <p>
      {typical}
      {mostUsd !== limitUsd && assumed + within}
    </p>
  );
}

/** The rows of a Plan card. */
export function PlanDetails({
  plan,
  config,
}: {
  plan: Plan & { cost: PlannedCost };
  config: Settings;
}): ReactNode {
  const { typicalUsd, time, prices } = plan.cost;
  return (
    <>
      <Split {...plan} claim={config.claim} />
      {config.kind === "task" && <Harness {...config} />}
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
        <Stat label="Most calls" value={formatNumber(Math.min(plan.mostCalls.total, config.maxCalls))} />
        <TimeStat time={time} />
        {typeof typicalUsd === "number" && <Stat label="Typical cost" value={dollars(typicalUsd)} />}
        <Stat label="Most cost" value={dollars(plan.cost.mostUsd)} />
      </Stats>
      <PlanNotes time={time} prices={prices}>
        <CostNote {...plan.cost} hasAgent={config.harness === "agent"} />
      </PlanNotes>
      {plan.opensSealed && (
        <Notice flush>
          This run opens the sealed cases, so later verdicts on them will be less certain.
        </Notice>
      )}
      {[...plan.warnings, ...plan.cost.warnings].map((warning) => (
        <Notice key={warning} tone="warn" flush>
          {warning}
        </Notice>
      ))}
    </>
  );
}
