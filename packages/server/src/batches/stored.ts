import { LIMITS, tuningSchema } from "@whetstone/core";
import type { Batch, BatchPart, Db, Tx } from "@whetstone/db";
import { z } from "zod";

import { NotFoundError } from "../errors";
import { modelSchema } from "../runs/inputs";

const { maxCalls, maxCostUsd, repeats, temperature } = tuningSchema.shape;

/** A limit that is left out does not hold. Each run then still keeps to the calls that its own plan can need. */
export const settingsSchema = z.object({
  targets: z
    .array(modelSchema)
    .min(1, "Choose a target model.")
    .max(LIMITS.targetModels, `A batch takes at most ${LIMITS.targetModels} target models. Choose fewer.`),
  /** Only the datasets with written expectations use it. */
  judge: modelSchema.nullable().default(null),
  ...{ repeats, temperature, maxCalls },
  maxCostUsd: maxCostUsd.pipe(z.number().optional()),
});

export type BatchSettings = z.infer<typeof settingsSchema>;

/** Whom a batch or a schedule acts for. Their role is looked up each time that it starts something. */
export type Owner = { userId: string; name: string; apiKeyId?: string };

type Named = { id: string; name: string; versionId: string };

/** What a part measures. The versions are those that were live and latest when the batch started. */
export type Subject =
  | { kind: "task"; skill: Named; dataset: Named }
  | { kind: "routing" }
  /** A skill that has nothing to measure. */
  | { kind: "skill"; skill: Pick<Named, "id" | "name"> };

export type FoundBatch = Omit<Batch, "settings" | "owner"> & { settings: BatchSettings; owner: Owner };

export const readBatch = (row: Batch): FoundBatch => ({
  ...row,
  settings: settingsSchema.parse(row.settings),
  owner: row.owner as Owner,
});

export const subjectOf = ({ subject }: Pick<BatchPart, "subject">): Subject => subject as Subject;

export function keyOf(subject: Subject): string {
  if (subject.kind === "routing") return "routing";
  return subject.kind === "task" ? `${subject.skill.id}/${subject.dataset.id}` : subject.skill.id;
}

export function labelOf(subject: Subject): string {
  if (subject.kind === "routing") return "Routing of the whole library";
  return subject.kind === "task" ? `${subject.skill.name} on ${subject.dataset.name}` : subject.skill.name;
}

export async function findBatch(db: Db | Tx, workspaceId: string, number: number): Promise<FoundBatch> {
  const row = await db.batch.findUnique({ where: { workspaceId_number: { workspaceId, number } } });
  if (!row) throw new NotFoundError("batch");
  return readBatch(row);
}

/** The filter for a batch's own parts. */
export const partsOf = ({ id, workspaceId }: Pick<Batch, "id" | "workspaceId">) => ({
  batchId: id,
  workspaceId,
});

/** The unique filter for one part. */
export const thePart = ({ batchId, position }: Pick<BatchPart, "batchId" | "position">) => ({
  batchId_position: { batchId, position },
});
