import type { Db } from "@whetstone/db";

import { latestVersion } from "../datasets/queries";
import type { DatasetKey } from "./drafts";

/** `skillId` is null when a person has to choose. `named` is what the dataset's file calls its skill. */
type DraftSkill = { skillId: string | null; named: string | null };

/**
 * Normalizes a name to whole words, so that “Returns desk” equals “returns-desk”, and “desk” does not match “helpdesk”.
 */
const asWords = (name: string): string =>
  ` ${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

/** The skill that a dataset is for: the one that its file or its name gives, or else the one last run on it. */
export async function skillOfDataset(db: Db, { workspaceId, datasetId }: DatasetKey): Promise<DraftSkill> {
  const dataset = await latestVersion(db, workspaceId, datasetId);
  const skills = await db.skill.findMany({ where: { workspaceId }, select: { id: true, name: true } });
  const file = await db.datasetVersion.findFirst({
    where: { workspaceId, datasetId, skillName: { not: null } },
    orderBy: { number: "desc" },
    select: { skillName: true },
  });
  const named = file?.skillName ?? null;
  if (named !== null) {
    return { named, skillId: skills.find(({ name }) => asWords(name) === asWords(named))?.id ?? null };
  }
  const [inName] = skills
    .filter(({ name }) => asWords(dataset.name).includes(asWords(name)))
    .sort((a, b) => b.name.length - a.name.length);
  if (inName) return { named, skillId: inName.id };
  const run = await db.run.findFirst({
    where: { workspaceId, datasetVersion: { datasetId } },
    orderBy: { number: "desc" },
    select: { skillVersion: { select: { skillId: true } } },
  });
  const [only] = skills.length === 1 ? skills : [];
  return { named, skillId: run?.skillVersion.skillId ?? only?.id ?? null };
}
