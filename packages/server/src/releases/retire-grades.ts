import { currentEpoch, type RunState, samplesCases } from "@whetstone/core";
import { GRADING_RULES } from "@whetstone/core/rules";
import { upgradeState } from "@whetstone/core/upgrade";
import { Prisma, type Tx } from "@whetstone/db";

import { readStored, stateColumns } from "../runs/stored";
import { retiredSuffix } from "./earlier-trials";

type Ids = { runId: string; workspaceId: string };

const ofRun = ({ runId, workspaceId }: Ids, table: string): Prisma.Sql =>
  Prisma.sql`${Prisma.raw(table)}."workspaceId" = ${workspaceId} AND ${Prisma.raw(table)}."runId" = ${runId}`;

/** Release 0.1.0 stored a reply that a content filter stopped as a failed call, and counted no cost for it. */
async function turnBlockedCallsIntoRefusals(tx: Tx, ids: Ids): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Call" c SET status = 'answered', refused = true, answer = '', "errorKind" = NULL, error = NULL,
      "inputTokens" = 0, "outputTokens" = 0, "costUsd" = 0
    WHERE ${ofRun(ids, "c")} AND role = 'target' AND "caseId" IS NOT NULL AND status = 'failed'
      AND "errorKind" = 'rejected' AND error ~ ' blocked the answer[.:]' AND error !~ '\\(HTTP \\d+\\)'`;
}

/** A trial whose call failed was never graded, so it stays where it is. */
async function moveGradedTrials(tx: Tx, ids: Ids, rules: number): Promise<void> {
  await tx.$executeRaw`
    WITH moved AS (
      DELETE FROM "Trial" t WHERE ${ofRun(ids, "t")}
        AND t."callKey" NOT IN (SELECT key FROM "Call" c WHERE ${ofRun(ids, "c")} AND c.status = 'failed')
      RETURNING *
    )
    INSERT INTO "EarlierTrial" ("workspaceId", "runId", "documentsHash", "caseId", model, repeat, rules, epoch,
      "callKey", score, note, judgements)
    SELECT "workspaceId", "runId", "documentsHash", "caseId", model, repeat, ${rules}::int, epoch,
      "callKey", score, note, judgements FROM moved`;
}

/** Which of the retired calls the run will have to make again, as a condition on a row of "Call". */
function neededAgain(state: RunState): Prisma.Sql {
  const { config, original, best } = state;
  // The search of `auto` fits itself to whatever is left of the budget. Only its verdict has a fixed size.
  if (samplesCases(config)) return Prisma.sql`purpose = 'verdict'`;
  return Prisma.sql`epoch >= ${currentEpoch(state)}
    OR (role = 'judge' AND "documentsHash" IN (${original.hash}, ${best.hash}))`;
}

/**
 * Renames the keys of the judge's calls, and of the optimizer's calls in the unfinished epoch, because new prompts will
 * use the same keys. The calls are kept, since they were paid for. Returns how many will be made again.
 */
async function retireCalls(tx: Tx, ids: Ids, state: RunState): Promise<number> {
  const [{ again }] = await tx.$queryRaw<[{ again: number }]>`
    WITH retired AS (
      UPDATE "Call" c SET key = key || ${retiredSuffix(state.rules)}::text
      WHERE ${ofRun(ids, "c")} AND status IN ('answered', 'failed') AND key !~ ':(unread|rules):'
        AND (role = 'judge' OR (role = 'optimizer' AND epoch > ${state.epoch}))
      RETURNING role, purpose, epoch, "documentsHash"
    )
    SELECT count(*)::int AS again FROM retired WHERE ${neededAgain(state)}`;
  return again;
}

/**
 * Moves a run from earlier grading rules to the current ones, if it has not moved already. Call it in the transaction
 * that takes the lease, so that it happens once and no page ever reads a run that mixes both.
 */
export async function retireEarlierGrades(tx: Tx, ids: Ids): Promise<void> {
  const { runId: id, workspaceId } = ids;
  const row = await tx.run.findFirst({ where: { id, workspaceId, rules: { lt: GRADING_RULES } } });
  if (!row) return;
  const { rules, config, state: stored } = readStored(row);
  const earlier = { ...stored, rules };

  await turnBlockedCallsIntoRefusals(tx, ids);
  await moveGradedTrials(tx, ids, rules);
  const again = await retireCalls(tx, ids, earlier);
  await tx.$executeRaw`
    UPDATE "Epoch" e SET record = jsonb_build_object('earlierRules', ${rules}::int) || record WHERE ${ofRun(ids, "e")}`;

  const kept = await tx.candidate.findMany({
    where: { runId: id, workspaceId, kept: true },
    select: { hash: true },
    orderBy: { number: "asc" },
  });
  // The default budget only means "enough for the plan". A limit that a person set stays as it is.
  const maxCalls = config.maxCalls + (config.budgetSetByUser ? 0 : again);
  const state = upgradeState(
    { ...earlier, config: { ...earlier.config, maxCalls } },
    kept.map(({ hash }) => hash),
  );
  await tx.run.update({ where: { id }, data: { config: { ...config, maxCalls }, ...stateColumns(state) } });
}
