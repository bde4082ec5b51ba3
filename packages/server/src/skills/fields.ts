import { LIMITS } from "@whetstone/core";
import { z } from "zod";

import { parseJson } from "../datasets/upload";
import { fileField, lookupField, nameField, textField } from "../uploads/fields";

/**
 * A zip may be larger than the skill limit, because clutter in it is left out. The zip's reader applies the real
 * limits.
 */
export const skillFileField = fileField("a skill", LIMITS.datasetBytes);

export const noteField = textField("The note", 500).optional();

export const pushFields = {
  name: nameField.refine((name) => name !== "", "The skill has no name. Add one to its frontmatter."),
  keepFiles: z.stringbool().optional(),
  parentHash: lookupField.optional(),
  origin: lookupField.optional(),
  tracked: z
    .string()
    .transform(parseJson)
    .pipe(z.array(lookupField, "The tracked files must be a list of paths."))
    .optional(),
};
