import { randomUUID } from "node:crypto";
import { type Connection, type Db, Prisma, type RunStatus, type Tx } from "@whetstone/db";
import type { CloudAccess, ProviderName } from "@whetstone/models";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { refuseOverNewerSave, type Seen } from "../requests/newer-save";
import { lockWorkspace } from "../workspace/lock";
import { encryptHeaders, encryptKey } from "./encryption";
import { resolveEndpoint } from "./endpoint";
import type { ConnectionInput } from "./schema";
import { findConnection, type Prices, type StoredConnection } from "./stored";

export type ConnectionSummary = Pick<
  Connection,
  "id" | "name" | "baseUrl" | "headerNames" | "models" | "concurrency"
> & {
  provider: ProviderName;
  cloud: CloudAccess | null;
  hasKey: boolean;
  prices: Prices;
  /** It changes with every save. */
  stamp: string;
};

export type DependentRun = { number: number; status: RunStatus; active: boolean };

function summarize({
  id,
  name,
  provider,
  baseUrl,
  cloud,
  encryptedKey,
  headerNames,
  models,
  prices,
  concurrency,
  updatedAt,
}: Connection): ConnectionSummary {
  return {
    id,
    name,
    provider: provider as ProviderName,
    baseUrl,
    cloud: cloud as CloudAccess | null,
    hasKey: encryptedKey !== null,
    headerNames,
    models,
    prices: prices as Prices,
    concurrency,
    stamp: updatedAt.toISOString(),
  };
}

export async function listConnections(db: Db, { workspaceId }: Actor): Promise<ConnectionSummary[]> {
  return (await db.connection.findMany({ where: { workspaceId }, orderBy: { name: "asc" } })).map(summarize);
}

async function refuseTakenName(
  tx: Tx,
  workspaceId: string,
  name: string,
  stored: StoredConnection | null,
): Promise<void> {
  const holder = await tx.connection.findUnique({ where: { workspaceId_name: { workspaceId, name } } });
  if (holder && holder.id !== stored?.id) {
    throw new ConflictError(`There is already a connection named "${name}". Choose another name.`);
  }
}

/** Changes the connection `connectionId`, or makes a new one. */
export function saveConnection(
  { db, settings }: App,
  actor: Actor,
  input: ConnectionInput & Seen & { connectionId?: string },
): Promise<ConnectionSummary> {
  const { workspaceId } = actor;
  const { connectionId, name, models, concurrency } = input;
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const stored = connectionId === undefined ? null : await findConnection(tx, workspaceId, connectionId);
    if (stored) {
      const news = "Someone else has saved this connection since you began to edit it.";
      refuseOverNewerSave(input, stored.updatedAt.toISOString(), news);
    }
    const { provider, baseUrl, apiKey, headers, cloud } = resolveEndpoint(settings, input, stored);
    await refuseTakenName(tx, workspaceId, name, stored);

    const owner = { id: stored?.id ?? randomUUID(), workspaceId, provider, baseUrl };
    const encryptedKey = apiKey === null ? null : encryptKey(settings.secret, owner, apiKey);
    // A Claude Code call has no upper bound on its cost, so it gets no price that a spending limit could rely on.
    const given = provider === "claude-code" ? {} : (input.prices ?? stored?.prices ?? {});
    const prices = Object.fromEntries(Object.entries(given).filter(([modelId]) => models.includes(modelId)));
    const data = {
      ...owner,
      name,
      models,
      prices,
      concurrency,
      cloud: cloud ?? Prisma.DbNull,
      encryptedKey,
      ...encryptHeaders(settings.secret, owner, headers),
    };
    const saved = summarize(
      await tx.connection.upsert({ where: { id: owner.id }, create: data, update: data }),
    );
    const { id, stamp: _, ...details } = saved;
    await recordAudit(tx, actor, {
      action: stored ? "connection.update" : "connection.create",
      targetId: id,
      details: { ...details, keyTyped: Boolean(input.apiKey) },
    });
    return saved;
  });
}

/** The runs that have not finished, and would need the connection to go on. Newest first. */
export async function dependentRuns(
  db: Db | Tx,
  { workspaceId }: Actor,
  connectionId: string,
): Promise<DependentRun[]> {
  await findConnection(db, workspaceId, connectionId);
  return db.$queryRaw<DependentRun[]>`
    SELECT number, status::text, status IN ('queued', 'running') AS active FROM "Run"
    WHERE "workspaceId" = ${workspaceId} AND status <> 'done'
      AND EXISTS (SELECT 1 FROM jsonb_each(models) WHERE value->>'connectionId' = ${connectionId})
    ORDER BY number DESC`;
}

export function deleteConnection(db: Db, actor: Actor, connectionId: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, actor.workspaceId);
    const active = (await dependentRuns(tx, actor, connectionId)).find((run) => run.active);
    if (active) {
      throw new ConflictError(
        `Run ${active.number} is using this connection. Cancel it or let it finish, then delete.`,
      );
    }
    const {
      id,
      stamp: _,
      ...details
    } = summarize(await tx.connection.delete({ where: { id: connectionId } }));
    await recordAudit(tx, actor, { action: "connection.delete", targetId: id, details });
  });
}
