import type { z } from "zod";

import { startSchema } from "../runs/inputs";

/** What the Measure dialog chooses. With two versions and no method or optimizer, it is the input of a run. */
export const measureSchema = startSchema.pick({
  datasetVersionId: true,
  targets: true,
  judge: true,
  rivalSkillIds: true,
  tuning: true,
});

export type MeasureInput = z.infer<typeof measureSchema>;
