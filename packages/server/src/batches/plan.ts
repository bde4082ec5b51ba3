import type { PlannedTime } from "@whetstone/core";
import { type Prices, sumTimes } from "@whetstone/core/wording";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { remembered } from "../remembered";
import { nameModels } from "../runs/models";
import type { Host } from "../runs/plan";
import { assertPriced, type Spent, sumSpent, whyOverBudget } from "./budget";
import { type Estimate, type Forecast, planPart } from "./plan-part";
import { type BatchSettings, labelOf, type Subject } from "./stored";
import { listSubjects } from "./subjects";

type PlannedPart = {
  subject: Subject;
  label: string;
  /** `overBudget` is a forecast. Such a part still runs if those before it take less than is typical. */
  status: "waiting" | "overBudget" | "failed" | "leftOut";
  reason: string | null;
  estimate: Estimate | null;
};

export type BatchPlan = {
  /** In the order in which they would run. */
  parts: PlannedPart[];
  targets: string[];
  /** The skills, task datasets and routing queries that the budget is expected to cover. */
  skills: number;
  suites: number;
  queries: number;
  typical: Spent;
  /** No batch can exceed this, apart from requests that are lost while it has no limits. */
  most: Spent;
  /** Of the parts that the budget is expected to cover, which run one after another. */
  time: PlannedTime | null;
  prices: Prices;
  unpriced: string[];
  needsJudge: boolean;
};

function totalsOf(parts: readonly PlannedPart[], { maxCalls, maxCostUsd }: BatchSettings) {
  const estimates = parts.flatMap(({ estimate }) => estimate ?? []);
  const covered = parts.filter(({ status }) => status === "waiting");
  const skillIds = covered.flatMap(({ subject }) => (subject.kind === "task" ? subject.skill.id : []));
  const most = sumSpent(estimates.map(({ mostCalls, mostUsd }) => ({ calls: mostCalls, costUsd: mostUsd })));
  return {
    ...{ skills: new Set(skillIds).size, suites: skillIds.length },
    queries: covered.find(({ subject }) => subject.kind === "routing")?.estimate?.cases ?? 0,
    most: {
      calls: Math.min(most.calls, maxCalls ?? most.calls),
      costUsd: most.costUsd && Math.min(most.costUsd, maxCostUsd ?? most.costUsd),
    },
    time: sumTimes(covered.map(({ estimate }) => estimate?.time)),
    unpriced: [...new Set(estimates.flatMap(({ unpriced }) => unpriced))],
    needsJudge: estimates.some(({ needsJudge }) => needsJudge),
  };
}

/** What a batch with these settings would do if it started now. It changes nothing. */
export async function planBatch(
  db: Db,
  actor: Actor,
  { settings, host }: { settings: BatchSettings; host: Host },
): Promise<BatchPlan> {
  const { workspaceId } = actor;
  const { repeats, temperature } = settings;
  const named = await nameModels(db, workspaceId, settings.targets, null, settings.judge);
  // A part's plan does not depend on the budget, so someone who tries several need not wait for each to be planned
  // again. All that it does depend on leaves an audit event when it changes.
  const stamp = await db.auditEvent.count({ where: { workspaceId } });
  const forecast = (subject: Subject): Promise<Forecast> =>
    remembered(stamp, ["batch part", workspaceId, subject, named, repeats, temperature, host], async () => {
      const plan = await planPart(db, actor, subject, { settings, named, host });
      return plan.status === "waiting" ? { status: plan.status, estimate: plan.estimate } : plan;
    });
  const parts: PlannedPart[] = [];
  let typical: Spent = { calls: 0, costUsd: 0 };
  for (const { subject, whyNot } of await listSubjects(db, workspaceId)) {
    const known = { subject, label: labelOf(subject) };
    const plan = whyNot ? ({ status: "leftOut", reason: whyNot } as const) : await forecast(subject);
    if (plan.status !== "waiting") {
      parts.push({ ...known, ...plan, estimate: null });
      continue;
    }
    const { estimate } = plan;
    const reason = whyOverBudget(estimate, settings, typical);
    parts.push({ ...known, status: reason === null ? "waiting" : "overBudget", reason, estimate });
    if (reason !== null) continue;
    typical = sumSpent([typical, { calls: estimate.typicalCalls, costUsd: estimate.typicalUsd }]);
  }
  const totals = totalsOf(parts, settings);
  const { prices = {} } = named;
  assertPriced(settings, totals.unpriced, prices);
  const costUsd = typical.costUsd && Math.min(typical.costUsd, totals.most.costUsd ?? typical.costUsd);
  return { parts, prices, targets: [...named.targets], typical: { ...typical, costUsd }, ...totals };
}
