import { LIMITS, METHOD_NAMES, storable, tuningSchema } from "@whetstone/core";
import { z } from "zod";

import { lookupField } from "../uploads/fields";

/** A count that fits in a Postgres integer. */
export const countSchema = z
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);
export const runNumberSchema = countSchema.min(1);
export const pageSizeSchema = z.number().int().min(1).max(200).default(50);

export const runSchema = z.object({ runNumber: runNumberSchema });

const { maxCalls, maxCostUsd, timeoutMs } = tuningSchema.shape;
export const resumeSchema = runSchema.extend({
  ...{ maxCalls, timeoutMs },
  maxCostUsd: maxCostUsd.pipe(z.number().optional()),
});

export const modelSchema = z.object({ connectionId: lookupField, modelId: lookupField });
const tooManyTargets = `A run takes at most ${LIMITS.targetModels} target models. Choose fewer.`;
const tooManyRivals = `A run takes at most ${LIMITS.rivals} rivals. Choose fewer.`;
const MOST_ROUTED = 10_000;
/** The skills that a routing pass offers. They need not be in the workspace. */
export const librarySchema = z
  .array(z.object({ name: lookupField, description: z.string().overwrite(storable) }))
  .max(MOST_ROUTED, `A routing pass takes at most ${MOST_ROUTED} skills.`);
export const startSchema = z.object({
  skillVersionId: lookupField,
  datasetVersionId: lookupField,
  method: z.enum(METHOD_NAMES).nullable(),
  targets: z.array(modelSchema).min(1, "Choose a target model.").max(LIMITS.targetModels, tooManyTargets),
  optimizer: modelSchema.nullable(),
  judge: modelSchema.nullable().optional(),
  madeByRunNumbers: z.array(runNumberSchema).max(2).optional(),
  rivalSkillIds: z.array(lookupField).max(LIMITS.rivals, tooManyRivals).optional(),
  library: librarySchema.optional(),
  baselineVersionId: lookupField.optional(),
  withoutSkill: z.boolean().optional(),
  needsScore: z.boolean().optional(),
  tuning: tuningSchema.default({}),
});
