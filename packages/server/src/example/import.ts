import { contentKey } from "@whetstone/core";
import type { Db, Prisma } from "@whetstone/db";
import { readSkill } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { saveDataset } from "../datasets/service";
import { readUpload } from "../datasets/upload";
import { ConflictError } from "../errors";
import { createSkill } from "../skills/service";
import { bytesOf } from "../uploads/fields";

const SKILL_NOTE = "The example, model-written.";
const DATASET_MARK = "(model-written, model-labelled)";

export const EXAMPLE_SKILL = {
  versions: { some: { number: 1, note: SKILL_NOTE } },
} satisfies Prisma.SkillWhereInput;

export const EXAMPLE_DATASET = {
  name: { startsWith: "helpdesk", endsWith: DATASET_MARK },
} satisfies Prisma.DatasetWhereInput;

/** One name that the example could go by. */
type Slot = {
  /** The id of the version under that name that holds the example, if there is one. */
  find(): Promise<string | undefined>;
  /** Throws a `ConflictError` when the name is taken. */
  create(): Promise<string>;
};

/**
 * Finds or imports the example under its plain name, then with `-2` and so on, so that the team's own skill or dataset
 * of the same name is never changed or run.
 */
async function findOrImport(slotFor: (suffix: string) => Slot): Promise<string> {
  for (let number = 1; ; number++) {
    const { find, create } = slotFor(number === 1 ? "" : `-${number}`);
    const versionId =
      (await find()) ??
      (await create().catch((error) => {
        if (!(error instanceof ConflictError)) throw error;
        // Another server may have imported it meanwhile.
        return find();
      }));
    if (versionId) return versionId;
  }
}

/** Gives the id of a version that holds the file, whatever has been added to its skill since. */
export async function importSkill(db: Db, actor: Actor, file: File): Promise<string> {
  const original = await file.text();
  const plainName = readSkill(await bytesOf(file)).name;
  return findOrImport((suffix) => {
    const name = `${plainName}${suffix}`;
    const text = original.replace(`name: ${plainName}`, () => `name: ${name}`);
    if (suffix && text === original) throw new Error("The example skill needs a plain `name:` line.");
    const where = {
      workspaceId: actor.workspaceId,
      skill: { name },
      bytes: Buffer.from(text),
      guidance: null,
    };
    return {
      find: async () => (await db.skillVersion.findFirst({ where, select: { id: true } }))?.id,
      create: async () => (await createSkill(db, actor, { text, note: SKILL_NOTE })).skillVersionId,
    };
  });
}

/** Gives the id of a version that holds the file's cases, whatever has been added to its dataset since. */
export async function importDataset(db: Db, actor: Actor, file: File): Promise<string> {
  const { workspaceId } = actor;
  const keys = (await readUpload({ file })).cases.map(contentKey);
  return findOrImport((suffix) => {
    const name = `helpdesk${suffix} ${DATASET_MARK}`;
    async function find(): Promise<string | undefined> {
      const version = await db.datasetVersion.findFirst({
        where: { workspaceId, dataset: { name }, number: 1, caseCount: keys.length },
        select: { id: true, cases: { select: { position: true, contentKey: true } } },
      });
      return version?.cases.every((row) => row.contentKey === keys[row.position]) ? version.id : undefined;
    }
    return { find, create: async () => (await saveDataset(db, actor, { file, name })).datasetVersionId };
  });
}
