import { InputError, storable } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import {
  looksLikeSkill,
  readSkill,
  readText,
  type SkillWarning,
  type Warning,
  writeText,
} from "@whetstone/formats";

import { NotFoundError } from "../errors";
import { bytesOf } from "../uploads/fields";

/** A SKILL.md that is not saved yet: a file, typed text, or a file and the text that it was edited into. */
export type Draft = { file?: File | undefined; text?: string | undefined };

export type DraftPreview = {
  name: string | null;
  description: string;
  warnings: SkillWarning[];
  /** The skill that already has this name. */
  existing: { id: string; name: string } | null;
};

/** Any text reads as a skill, so a dataset chosen by mistake would be saved and run. */
async function skillBytes(file: File): Promise<Uint8Array> {
  const bytes = await bytesOf(file);
  if (/\.(csv|tsv|jsonl?)$/i.test(file.name) && !looksLikeSkill(file.name, bytes)) {
    throw new InputError(
      "That file is a dataset, not a skill. Choose a SKILL.md, or import it under Datasets.",
    );
  }
  return bytes;
}

/** The whole file as text. Reading it as a skill first makes a refusal speak of a skill, not of guidance. */
export async function skillFileText(file: File): Promise<string> {
  const bytes = await skillBytes(file);
  readSkill(bytes);
  return readText(bytes);
}

/** An edit keeps every byte that it did not touch, of the draft's file or else of `base`. */
export async function draftBytes({ file, text }: Draft, base?: Uint8Array): Promise<Uint8Array> {
  const original = file ? await skillBytes(file) : base;
  if (text?.trim() === "" || (text === undefined && !original?.length)) {
    throw new InputError("The skill is empty. Write its instructions, or choose a SKILL.md.");
  }
  if (!original) return new TextEncoder().encode(text);
  return text === undefined ? original : writeText(original, text);
}

/** The name in the file, or else the one that was typed. */
export function nameFor(inFile: string | null, typed: string | undefined): string | null {
  return storable(inFile?.trim() ?? "") || typed || null;
}

async function renameWarnings(
  db: Db,
  workspaceId: string,
  skillId: string,
  name: string | null,
): Promise<Warning[]> {
  const skill = await db.skill.findFirst({ where: { workspaceId, id: skillId }, select: { name: true } });
  if (!skill) throw new NotFoundError("skill");
  if (name === null || name === skill.name) return [];
  const message = `The file is named "${name}", but it will be saved as a version of "${skill.name}".`;
  return [{ code: "other-name", message }];
}

export async function previewDraft(
  db: Db,
  workspaceId: string,
  input: Draft & { name?: string | undefined; skillId?: string | undefined },
): Promise<DraftPreview> {
  const { name: inFile, description, warnings } = readSkill(await draftBytes(input));
  const name = nameFor(inFile, undefined);
  if (input.skillId !== undefined) {
    const renamed = await renameWarnings(db, workspaceId, input.skillId, name);
    return { name, description, warnings: [...renamed, ...warnings], existing: null };
  }
  const wanted = nameFor(inFile, input.name);
  const select = { id: true, name: true };
  const existing = wanted ? await db.skill.findFirst({ where: { workspaceId, name: wanted }, select }) : null;
  return { name, description, warnings, existing };
}
