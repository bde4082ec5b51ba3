import { storable } from "@whetstone/core";
import { z } from "zod";

/** A form's fields as an object. Uploads travel as forms, so that a file keeps its bytes. */
export function formOf<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>, FormData> {
  return z
    .instanceof(FormData, { error: "Send this as a form." })
    .transform((form): unknown => Object.fromEntries(form))
    .pipe(z.object(shape));
}

export function fileField(what: string, maxBytes: number): z.ZodFile {
  const limit = `${maxBytes / 1024 / 1024} MB`;
  return z
    .file({ error: `There is no file. Choose ${what}.` })
    .max(maxBytes, `The file is over the limit of ${limit} for ${what}. Choose a smaller one.`);
}

export async function bytesOf(file: Pick<File, "arrayBuffer">): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** Typed text, with LF lines: a browser sends every line end of a form as CRLF. */
export function textField(what: string, maxChars: number): z.ZodString {
  return z
    .string({ error: `${what} is missing.` })
    .overwrite((text) => text.replaceAll("\r\n", "\n").toWellFormed())
    .max(maxChars, `${what} is over the limit of ${maxChars.toLocaleString("en-US")} characters. Shorten it.`)
    .refine((text) => !text.includes("\0"), `${what} holds a NUL character, which is not text. Remove it.`);
}

export const nameField = textField("The name", 200).overwrite((name) => name.replace(/\s+/g, " ").trim());

/**
 * An id, a cursor or a search. Characters that Postgres would refuse are replaced, so such a value simply finds
 * nothing.
 */
export const lookupField = z
  .string()
  .max(1000, "That is too long to look for. Shorten it.")
  .overwrite(storable);

/** A page of a list in name order. The cursor is the last name of the page before. */
export const namePage = z
  .object({ cursor: lookupField.nullish(), limit: z.number().int().min(1).max(200).default(50) })
  .prefault({});

export type NamePage = z.output<typeof namePage>;
