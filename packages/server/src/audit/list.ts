import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { AUDIT_ACTIONS } from "./actions";
import { type Filter, kindOf, whereOf } from "./filter";
import { type Sentence, toSentence } from "./sentence";
import { type AuditTarget, type Details, findTargets } from "./targets";

export type ListedEvent = {
  id: string;
  time: Date;
  actor: { id: string; name: string };
  action: string;
  target: AuditTarget;
  sentence: Sentence;
  details: Details;
};

/** The cursor is the id of the last event on the page before. */
type Page = { cursor?: string | undefined; limit: number };

/** Lists a page of events, newest first. */
export async function listEvents(
  db: Db,
  { workspaceId }: Actor,
  { cursor, limit, ...filter }: Filter & Page,
): Promise<{ items: ListedEvent[]; nextCursor: string | null }> {
  const rows = await db.auditEvent.findMany({
    where: { ...whereOf(workspaceId, filter), id: cursor === undefined ? undefined : { lt: BigInt(cursor) } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const page = rows.slice(0, limit);
  const targetOf = await findTargets(db, workspaceId, page);
  const items = page.map((event): ListedEvent => {
    const { id, createdAt, actorId, actorName, action } = event;
    const [target, details] = [targetOf(event), event.details as Details];
    const sentence = toSentence(event, target);
    return {
      id: String(id),
      time: createdAt,
      actor: { id: actorId, name: actorName },
      action,
      target,
      sentence,
      details,
    };
  });
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}

type Choices = {
  people: { id: string; name: string }[];
  actions: { action: string; kind: string; phrase: string }[];
};

/** What the log can be filtered by. Its people include those who have left, and the server's operator. */
export async function filterChoices(db: Db, { workspaceId }: Actor): Promise<Choices> {
  const people = await db.$queryRaw<Choices["people"]>`
    SELECT "actorId" AS id, coalesce(u.name, e."actorName") AS name
    FROM (SELECT max(id) AS id FROM "AuditEvent" WHERE "workspaceId" = ${workspaceId} GROUP BY "actorId") latest
    JOIN "AuditEvent" e USING (id) LEFT JOIN "User" u ON u.id = e."actorId"
    ORDER BY 2, 1`;
  const actions = Object.entries(AUDIT_ACTIONS).map(([action, phrase]) => ({
    action,
    kind: kindOf(action),
    phrase,
  }));
  return { people, actions };
}
