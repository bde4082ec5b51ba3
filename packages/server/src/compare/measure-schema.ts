import { LIMITS, tuningSchema } from "@whetstone/core";
import { z } from "zod";

import { lookupField } from "../uploads/fields";

const modelSchema = z.object({ connectionId: lookupField, modelId: lookupField });

/** What the Measure dialog chooses. With two versions and no method or optimizer, it is the input of a run. */
export const measureSchema = z.object({
  datasetVersionId: lookupField,
  targets: z.array(modelSchema).min(1, "Choose a target model.").max(LIMITS.targetModels),
  judge: modelSchema.nullable().optional(),
  rivalSkillIds: z.array(lookupField).max(LIMITS.rivals).optional(),
  tuning: tuningSchema.default({}),
});

export type MeasureInput = z.infer<typeof measureSchema>;
