import { z } from "zod";

import { clean, lastJson, object, type ParsedReply, string, text } from "../../graders/answer/reply-shape";
import type { DocumentName } from "../../skill/documents";
import type { Edit } from "../../skill/edits/edit";

const OPS = ["add", "replace", "delete"] as const;
const MOST_EDITS_READ = 100;

/** Every key is required and no other is allowed, as the strictest providers demand. */
export function editsReplySchema(
  targets: readonly DocumentName[],
  mostEdits: number,
  withFiles = false,
): Record<string, unknown> {
  const edit = object({
    op: { ...string, enum: OPS },
    target: { ...string, enum: targets },
    ...(withFiles && { file: string }),
    find: string,
    text: string,
    reason: string,
    cases: { type: "array", items: string },
  });
  // A small model ignores a count in the prompt, and writes edits until it is cut off.
  return object({ edits: { type: "array", items: edit, maxItems: mostEdits }, rationale: string });
}

const word = z.string().trim().toLowerCase();

const editSchema = z
  .object({
    op: word.pipe(z.enum(OPS)),
    target: word
      .nullish()
      .transform((value) => value || "skill")
      .pipe(z.enum(["skill", "guidance", "description"])),
    file: text.catch(""),
    find: text,
    text: clean.nullish(),
    reason: text.catch(""),
    cases: z.array(z.union([z.string(), z.number()]).transform(String)).catch([]),
  })
  // If a missing text were read as empty, a replacement would turn into a deletion.
  .refine((edit) => edit.op === "delete" || typeof edit.text === "string", { path: ["text"] })
  .transform(
    ({ file, ...edit }): Edit => ({
      ...edit,
      ...(file.trim() !== "" && { file: file.trim() }),
      text: edit.op === "delete" ? "" : (edit.text ?? ""),
    }),
  );

/** A model that is offered files often writes a file's path as the target, or the word "file". */
function withFileAsMeant(value: unknown): unknown {
  const { data: edit } = z.looseObject({ target: z.string(), file: z.string().nullish() }).safeParse(value);
  if (!edit || !/[./]|^file$/i.test(edit.target)) return value;
  const file = edit.file || (/[./]/.test(edit.target) ? edit.target : "");
  return file ? { ...edit, target: "skill", file } : value;
}

const replySchema = z.object({ edits: z.array(z.unknown()), rationale: text.catch("") });

export function readEditsReply(
  reply: string,
  withFiles = false,
): ParsedReply<{ edits: Edit[]; rationale: string }> {
  const body = lastJson(reply, replySchema);
  if (!body) return { kind: "unusable", cause: 'It holds no JSON object with a list of "edits".' };

  const edits: Edit[] = [];
  for (const [index, value] of body.edits.slice(0, MOST_EDITS_READ).entries()) {
    const parsed = editSchema.safeParse(withFiles ? withFileAsMeant(value) : value);
    if (!parsed.success) {
      const key = parsed.error.issues[0]?.path[0];
      const fault = key === undefined ? "is not an object" : `has a missing or wrong "${String(key)}"`;
      return { kind: "unusable", cause: `Edit ${index + 1} ${fault}.` };
    }
    edits.push(parsed.data);
  }
  return { kind: "read", value: { edits, rationale: body.rationale } };
}
