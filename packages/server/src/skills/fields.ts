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

/** A list of paths, which a form carries as JSON. */
export function pathsField(what: string): z.ZodOptional<z.ZodType<string[], string>> {
  return z
    .string()
    .transform(parseJson)
    .pipe(z.array(lookupField, `${what} must be a list of paths.`))
    .optional();
}

export const pushFields = {
  name: nameField.refine((name) => name !== "", "The skill has no name. Add one to its frontmatter."),
  keepFiles: z.stringbool().optional(),
  parentHash: lookupField.optional(),
  origin: lookupField.optional(),
  tracked: pathsField("The tracked files"),
};
