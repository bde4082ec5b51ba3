import { InputError, storable } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import {
  looksLikeSkill,
  plainGuidance,
  readSkill,
  readText,
  type SkillWarning,
  type Warning,
  writeText,
} from "@whetstone/formats";
import { isZip, packageFiles, readPackage, type SkillPackage } from "@whetstone/formats/package";
import { refuseSecrets } from "@whetstone/formats/secrets";

import { NotFoundError } from "../errors";
import { bytesOf } from "../uploads/fields";

/** A skill that is not saved yet: a SKILL.md or a zip, typed text, or a file and the text that it was edited into. */
export type Draft = { file?: File | undefined; text?: string | undefined };

export type DraftPreview = {
  name: string | null;
  description: string;
  warnings: SkillWarning[];
  /** The skill that already has this name. */
  existing: { id: string; name: string } | null;
};

/** The bytes of a SKILL.md, and the package that it came in. */
type Opened = { bytes: Uint8Array; from?: SkillPackage };

type SkillFileReading = {
  text: string;
  /** SKILL.md's bytes, so that a preview need not send the whole package again. */
  base64: string;
  /** Null for a SKILL.md alone. */
  package:
    | (Pick<SkillPackage, "guidance" | "warnings"> & {
        files: { path: string; size: number; executable: boolean }[];
      })
    | null;
};

async function openFile(file: File): Promise<Opened> {
  const bytes = await bytesOf(file);
  // Any text reads as a skill, so a dataset chosen by mistake would be saved and run.
  if (/\.(csv|tsv|jsonl?|ya?ml|xlsx)$/i.test(file.name) && !looksLikeSkill(file.name, bytes)) {
    throw new InputError(
      "That file is a dataset, not a skill. Choose a SKILL.md, or import it under Datasets.",
    );
  }
  if (!isZip(bytes)) return { bytes };
  const from = readPackage(bytes);
  return { bytes: from.skill, from };
}

/**
 * Reads a skill file or package for the editor. It is parsed as a skill first, so that any error talks about a skill
 * rather than guidance.
 */
export async function readSkillFile(file: File): Promise<SkillFileReading> {
  const { bytes, from } = await openFile(file);
  readSkill(bytes);
  refuseSecrets(packageFiles(from ?? { skill: bytes, guidance: null, files: [] }));
  const text = readText(bytes);
  const base64 = Buffer.from(bytes).toString("base64");
  if (!from) return { text, base64, package: null };
  const { warnings } = from;
  const guidance = plainGuidance(from.guidance);
  const files = from.files.map(({ path, bytes, executable = false }) => ({
    path,
    size: bytes.length,
    executable,
  }));
  return { text, base64, package: { guidance, warnings, files } };
}

/**
 * Returns the draft's bytes. Edited text keeps every untouched byte of the draft's file, or of `base` when there is no
 * file.
 */
export async function openDraft({ file, text }: Draft, base?: Uint8Array): Promise<Opened> {
  const opened = file && (await openFile(file));
  const original = opened?.bytes ?? base;
  if (text?.trim() === "" || (text === undefined && !original?.length)) {
    throw new InputError("The skill is empty. Write its instructions, or choose a SKILL.md.");
  }
  if (!original) return { bytes: new TextEncoder().encode(text) };
  return { ...opened, bytes: text === undefined ? original : writeText(original, text) };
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
  const { name: inFile, description, warnings } = readSkill((await openDraft(input)).bytes);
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
