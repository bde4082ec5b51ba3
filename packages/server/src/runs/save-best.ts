import type { Documents } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { editGuidance, withEditedFiles, writeSkill } from "@whetstone/formats";
import { folderNameFor, type PackageFile, sha256, zipPackage } from "@whetstone/formats/package";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import { findVersion, type Version } from "../reviews/version";
import type { Content } from "../skills/documents";
import { loadFiles } from "../skills/files";
import { filesToPassOn } from "../skills/strays";
import { addSkillVersion, type SavedSkillVersion } from "../skills/versions";
import { type FoundRun, findRun } from "./find";

type Edited = Content & { files: PackageFile[] };

/** The version's whole folder, with a run's documents written into it. */
async function editedFolder(db: Db | Tx, version: Version, documents: Documents): Promise<Edited> {
  const { workspaceId, skillId, purgedPaths } = version;
  const { files: passedOn } = await filesToPassOn(db, version);
  const dropped = version.files.filter((file) => !passedOn.includes(file)).map(({ path }) => path);
  // A run's edit must not bring back a file that was purged since, or that a new version leaves out.
  const edited = Object.entries(documents.files ?? {}).filter(
    ([path]) => !purgedPaths.includes(path) && !dropped.includes(path),
  );
  return {
    bytes: writeSkill(version.bytes, documents),
    guidance: editGuidance(version.guidance, documents.guidance),
    files: withEditedFiles(await loadFiles(db, { workspaceId, skillId }, passedOn), {
      files: Object.fromEntries(edited),
    }),
  };
}

/** Saves one of a run's candidates as a new version of its skill. The version does not go live. */
export async function saveCandidate(
  tx: Tx,
  actor: Actor,
  run: FoundRun,
  { documents, note }: { documents: Documents; note: string },
): Promise<SavedSkillVersion> {
  const parent = await findVersion(tx, run.workspaceId, run.skillVersionId);
  const { files, ...texts } = await editedFolder(tx, parent, documents);
  const { workspaceId, skillId } = parent;
  const hashed = files.map(({ executable = false, ...file }) => ({
    ...file,
    executable,
    hash: sha256(file.bytes),
  }));
  const known = new Set(parent.files.map(({ hash }) => hash));
  await tx.skillFile.createMany({
    data: hashed.flatMap(({ hash, bytes }) =>
      known.has(hash) ? [] : { workspaceId, skillId, hash, bytes: Buffer.from(bytes) },
    ),
    skipDuplicates: true,
  });
  return addSkillVersion(tx, actor, {
    ...{ ...texts, note, skillId, parentId: parent.id, fromRunId: run.id },
    files: hashed.map(({ bytes, ...file }) => ({ ...file, size: bytes.length })),
  });
}

async function findImproved(db: Db | Tx, actor: Actor, number: number, verb: string): Promise<FoundRun> {
  const run = await findRun(db, actor, number);
  const { best, original, config } = run.state;
  if (best.hash !== original.hash && config.method !== null) return run;
  throw new ConflictError(`Run ${number} has kept no change, so there is nothing to ${verb}.`);
}

export function saveBest(db: Db, actor: Actor, number: number): Promise<SavedSkillVersion> {
  return db.$transaction(async (tx) => {
    const run = await findImproved(tx, actor, number, "save");
    const { documents } = run.state.best;
    return saveCandidate(tx, actor, run, { documents, note: `The best text of run ${number}.` });
  });
}

/** The folder that `saveBest` would save, as a zip. */
export async function zipBest(
  db: Db,
  actor: Actor,
  number: number,
): Promise<{ fileName: string; base64: string }> {
  const { workspaceId, skillVersionId, state } = await findImproved(db, actor, number, "download");
  const version = await findVersion(db, workspaceId, skillVersionId);
  const { name } = await db.skill.findUniqueOrThrow({ where: { workspaceId, id: version.skillId } });
  const { bytes: skill, ...rest } = await editedFolder(db, version, state.best.documents);
  const zip = zipPackage(name, { skill, ...rest, guidanceEncoding: version.guidanceEncoding });
  return {
    fileName: `${folderNameFor(name)}-run-${number}.zip`,
    base64: Buffer.from(zip).toString("base64"),
  };
}
