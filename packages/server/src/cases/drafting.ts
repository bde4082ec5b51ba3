import { randomUUID } from "node:crypto";
import { abilitiesOf, FEWEST_CASES_TO_SEAL, InputError, inputKey, type Price } from "@whetstone/core";
import {
  aimOf,
  type DraftingJob,
  draftCases,
  mostDraftingCost,
  sectionName,
  shownReferences,
} from "@whetstone/core/drafting";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";
import { referenceFiles, referencesIn } from "@whetstone/formats/drafts";
import { z } from "zod";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { recordAudit } from "../audit/record";
import { openModel } from "../connections/models";
import { latestVersion } from "../datasets/queries";
import { withSealingLock } from "../datasets/versions";
import { ConflictError } from "../errors";
import { findVersion } from "../reviews/version";
import { modelSchema } from "../runs/inputs";
import { nameModels } from "../runs/models";
import { findRivals } from "../runs/rivals";
import { loadFiles } from "../skills/files";
import { lookupField, textField } from "../uploads/fields";
import { type Attempt, asAttempt, cancelAttempt, lastAttempt, type Outcome } from "./attempts";
import {
  addDrafts,
  checkRoom,
  type DatasetKey,
  discardedDrafts,
  newAmong,
  type StoredDraft,
  waitingDrafts,
} from "./drafts";
import { chooseExamples, openCases, spendExamples } from "./examples";

/** Enough to make any set large enough for a verdict. */
const MOST_AT_ONCE = FEWEST_CASES_TO_SEAL;

const COUNT = `Ask for 1 to ${MOST_AT_ONCE} cases at a time.`;

export const draftingSchema = z.object({
  datasetId: lookupField,
  skillVersionId: lookupField,
  model: modelSchema,
  count: z.int(COUNT).min(1, COUNT).max(MOST_AT_ONCE, COUNT),
  focus: textField("What to cover", 500).trim().default(""),
  uncovered: z.boolean().optional(),
  /** The name of a live skill. */
  nearMissesOf: lookupField.optional(),
});

type Request = z.output<typeof draftingSchema>;
type Drafter = { name: string; price: Price | undefined };

async function findDrafter(db: Db, workspaceId: string, { model }: Request): Promise<Drafter> {
  const named = await nameModels(db, workspaceId, [model], null);
  const {
    targets: [name = ""],
    prices,
  } = named;
  const { title, writes } = abilitiesOf(named, name);
  if (!writes) throw new InputError(`${title} cannot write cases. Choose a language model.`);
  return { name, price: prices?.[name] };
}

async function jobOf(db: Db | Tx, workspaceId: string, request: Request): Promise<DraftingJob> {
  const version = await latestVersion(db, workspaceId, request.datasetId);
  const found = await findVersion(db, workspaceId, request.skillVersionId);
  const { skillId } = found;
  const job = {
    kind: version.kind,
    skillName: (await db.skill.findFirstOrThrow({ where: { workspaceId, id: skillId } })).name,
    documents: readDocuments(found.bytes, found.guidance),
    references: referencesIn(await loadFiles(db, { workspaceId, skillId }, referenceFiles(found.files))),
    rivals: await findRivals(db, workspaceId, skillId, undefined),
    count: request.count,
    focus: request.focus,
    ...(await chooseExamples(db, workspaceId, version)),
  };
  return {
    ...job,
    aim: aimOf(request, job, request.uncovered ? await openCases(db, workspaceId, version) : []),
  };
}

/** What drafting would send and could cost. It calls no model. */
export async function planDrafting(
  db: Db,
  workspaceId: string,
  request: Request,
): Promise<
  ReturnType<typeof mostDraftingCost> & { examples: number; references: number; sections: string[] }
> {
  const job = await jobOf(db, workspaceId, request);
  const { price } = await findDrafter(db, workspaceId, request);
  return {
    ...mostDraftingCost(job, price),
    examples: job.examples.length,
    references: shownReferences(job).length,
    sections: job.aim?.kind === "sections" ? job.aim.sections.map(sectionName) : [],
  };
}

type Drafts = {
  items: StoredDraft[];
  discarded: StoredDraft[];
  underWay: boolean;
  last: Attempt<Request> | null;
};

export async function listDrafts(db: Db, key: DatasetKey): Promise<Drafts> {
  await latestVersion(db, key.workspaceId, key.datasetId);
  // Read first, or a page could be told that drafting has ended and be given none of its drafts.
  const last = await lastAttempt<Request>(db, key);
  const [items, discarded] = [await waitingDrafts(db, key), await discardedDrafts(db, key)];
  return { items, discarded, underWay: last?.ending === null, last };
}

export async function cancelDrafting(db: Db, key: DatasetKey): Promise<void> {
  await latestVersion(db, key.workspaceId, key.datasetId);
  await cancelAttempt(db, key);
}

async function draft(
  app: App,
  actor: Actor,
  request: Request,
  drafter: Drafter,
  signal: AbortSignal,
): Promise<Outcome> {
  const { db } = app;
  const { workspaceId } = actor;
  const { datasetId, skillVersionId, count } = request;
  const key = { workspaceId, datasetId };
  const model = await openModel(app, workspaceId, request.model);
  await model.check();
  signal.throwIfAborted();
  // Choose the examples under the lock, so that none can be sealed before it is recorded as used.
  const job = await withSealingLock(db, workspaceId, async (tx) => {
    const chosen = await jobOf(tx, workspaceId, request);
    await checkRoom(tx, key, count);
    await spendExamples(tx, workspaceId, datasetId, chosen.examples);
    return chosen;
  });

  const result = await draftCases(job, { ...drafter, model, signal });
  const { calls, costUsd } = result;
  const { drafts, unreadable } = result.kind === "drafted" ? result : { drafts: [], unreadable: 0 };
  const outcome = await withSealingLock(db, workspaceId, async (tx) => {
    const fresh = await newAmong(tx, key, drafts, job.examples.map(inputKey));
    await addDrafts(tx, key, fresh);
    const drafted = fresh.length;
    const counts = { drafted, repeats: drafts.length - drafted, unreadable, calls, costUsd };
    const asked = { model: drafter.name, skillVersionId, asked: count, examples: job.examples.length };
    const details = { ...asked, ...counts, ...(result.kind === "failed" && { failed: result.cause }) };
    await recordAudit(tx, actor, { action: "dataset.draft", targetId: datasetId, details });
    return counts;
  });
  if (result.kind === "failed") throw signal.reason ?? new ConflictError(result.cause);
  return outcome;
}

/**
 * Drafts more cases. The page sends a new `attempt` id for each click, so a resent request never calls the model again.
 */
export async function draftMore(
  app: App,
  actor: Actor,
  request: Request,
  attempt: string = randomUUID(),
): Promise<Outcome> {
  const { datasetId } = await latestVersion(app.db, actor.workspaceId, request.datasetId);
  const drafter = await findDrafter(app.db, actor.workspaceId, request);
  const key = { workspaceId: actor.workspaceId, datasetId };
  return asAttempt(app, { ...key, attempt }, request, (signal) =>
    draft(app, actor, request, drafter, signal),
  );
}
