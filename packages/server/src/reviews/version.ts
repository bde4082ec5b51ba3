import type { Db, Review, SkillVersion, Tx } from "@whetstone/db";
import { readDocuments, readText, writeText } from "@whetstone/formats";

import { NotFoundError } from "../errors";
import { type Content, documentsHashOf } from "../skills/documents";
import { type FileEntry, hashContent } from "../skills/versions";
import { type EditList, type Texts, textsOf } from "./edits/edit-list";

export type Version = Omit<SkillVersion, "files"> & { files: FileEntry[] };

export async function findVersion(db: Db | Tx, workspaceId: string, id: string): Promise<Version> {
  const version = await db.skillVersion.findFirst({ where: { workspaceId, id } });
  if (!version) throw new NotFoundError("skill version");
  return { ...version, files: version.files as FileEntry[] };
}

export function textsIn({ bytes, guidance }: Content): Texts {
  return { skill: readText(bytes), guidance: readDocuments(bytes, guidance).guidance ?? "" };
}

export type ContentColumns = Pick<Review, "bytes" | "guidance" | "contentHash" | "documentsHash"> & {
  edits: EditList;
};

/** What a review's ticked edits make. A text that one of `known` has keeps that version's exact bytes. */
export function contentOf(edits: EditList, known: [Version, Version], files: FileEntry[]): ContentColumns {
  const texts = textsOf(edits);
  const sides = known.map((version) => ({ version, texts: textsIn(version) }));
  const withSkill = sides.find((side) => side.texts.skill === texts.skill)?.version;
  const withGuidance = sides.find((side) => side.texts.guidance === texts.guidance)?.version;
  const bytes = Buffer.from(withSkill?.bytes ?? writeText(known[0].bytes, texts.skill));
  const guidance = withGuidance ? withGuidance.guidance : texts.guidance || null;
  const contentHash = hashContent(bytes, guidance, files);
  return { edits, bytes, guidance, contentHash, documentsHash: documentsHashOf({ bytes, guidance }) };
}
