import { mean, type Role, type RunConfig, type Timing } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";

import { builtInOf } from "./built-ins";
import { IS_CALL } from "./counted-calls";
import type { ModelChoice, StoredRun } from "./stored";

/** A model is timed on the last calls of its last runs, among the workspace's latest. */
const RECENT = { workspaceRuns: 50, modelRuns: 3, calls: 100 };
const FEWEST_CALLS = 3;

/** The mean time of a model's recent calls in this role, in runs of the same kind and harness. Null with too few. */
async function meanCallMs(
  db: Db | Tx,
  workspaceId: string,
  { kind, harness }: RunConfig,
  role: Role,
  { connectionId, modelId }: ModelChoice,
): Promise<number | null> {
  const [row] = await db.$queryRaw<{ ms: number }[]>`
    WITH runs AS (
      SELECT r.id, m.key AS name
      FROM (SELECT id, number, config, models FROM "Run" WHERE "workspaceId" = ${workspaceId}
        ORDER BY number DESC LIMIT ${RECENT.workspaceRuns}) r, jsonb_each(r.models) m
      WHERE m.value->>'connectionId' = ${connectionId} AND m.value->>'modelId' = ${modelId}
        AND r.config->>'kind' = ${kind} AND r.config->>'harness' = ${harness}
        AND r.config->${role === "target" ? "targets" : role}::text @> to_jsonb(m.key)
      ORDER BY r.number DESC LIMIT ${RECENT.modelRuns})
    SELECT avg(c."durationMs")::float AS ms FROM runs, LATERAL (
      SELECT "durationMs" FROM "Call"
      WHERE "workspaceId" = ${workspaceId} AND "runId" = runs.id AND model = runs.name AND role = ${role}
        AND status = 'answered' AND ${IS_CALL}
      ORDER BY id DESC LIMIT ${RECENT.calls}) c
    HAVING count(c."durationMs") >= ${FEWEST_CALLS}`;
  return row?.ms ?? null;
}

/** What the workspace knows of the speed of a run's models. A role is timed only if each of its models has been. */
export async function timingOf(
  db: Db | Tx,
  workspaceId: string,
  config: RunConfig,
  models: StoredRun["models"],
): Promise<Timing> {
  const choicesOf = (names: (string | null)[]): ModelChoice[] =>
    names.flatMap((name) => (name !== null && models[name]) || []).filter((choice) => !builtInOf(choice));
  const roles = { target: config.targets, judge: [config.judge], optimizer: [config.optimizer] };
  const callMs: Timing["callMs"] = {};
  for (const role of Object.keys(roles) as Role[]) {
    const times: (number | null)[] = [];
    for (const choice of choicesOf(roles[role]))
      times.push(await meanCallMs(db, workspaceId, config, role, choice));
    const known = times.filter((ms) => ms !== null);
    if (known.length > 0 && known.length === times.length) callMs[role] = mean(known);
  }
  const ids = choicesOf(config.targets).map(({ connectionId }) => connectionId);
  const { _sum } = await db.connection.aggregate({
    where: { workspaceId, id: { in: ids } },
    _sum: { concurrency: true },
  });
  return { callMs, ...(_sum.concurrency && { mostAtOnce: _sum.concurrency }) };
}
