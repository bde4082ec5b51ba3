import { posix } from "node:path";

import { type Case, type CaseKind, excerpt, inputKey } from "@whetstone/core";
import type { Dataset, Db, Skill, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import type { Commit } from "../uploads/commit";
import { linkDataset } from "./link";
import { latestVersion } from "./queries";
import { keepWriters, saveDataset, versionWith } from "./service";
import { readUpload } from "./upload";
import { type SavedVersion, withSealingLock } from "./versions";

type SuitePush = Commit & {
  skillId: string;
  file: File;
  /** From the skill's folder. */
  suitePath: string;
  /** The paths of all the suites that the skill has now, read or not. */
  suitePaths?: string[] | undefined;
};

type PushedSuite = SavedVersion & { name: string; created: boolean; warnings: string[] };

/** The dataset of a suite that has been moved: its path is gone, and at least half of its inputs are in this suite. */
async function movedFrom(
  tx: Tx,
  candidates: readonly Dataset[],
  cases: readonly Case[],
): Promise<Dataset | undefined> {
  const keys = [...new Set(cases.map(inputKey))];
  for (const dataset of candidates) {
    const { workspaceId, id } = dataset;
    const latest = await latestVersion(tx, workspaceId, id);
    const [found] = await tx.$queryRaw<{ share: number }[]>`
      SELECT avg(("inputKey" = ANY (${keys}::text[]))::int)::float AS share FROM "Case"
      WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${latest.id}`;
    if ((found?.share ?? 0) >= 0.5) return dataset;
  }
  return undefined;
}

/** The dataset that an earlier push made of this suite. A dataset that a person made is never one. */
async function findOwn(
  tx: Tx,
  { workspaceId, name }: Skill,
  { suitePath, suitePaths }: SuitePush,
  { kind, cases }: { kind: CaseKind; cases: readonly Case[] },
): Promise<Dataset | undefined> {
  const own = await tx.dataset.findMany({
    where: { workspaceId, pushedWith: name, kind },
    orderBy: { name: "asc" },
  });
  const same = own.find((dataset) => dataset.suitePath === suitePath);
  if (same || suitePaths === undefined) return same;
  return movedFrom(
    tx,
    own.filter((dataset) => !suitePaths.includes(dataset.suitePath ?? "")),
    cases,
  );
}

/** A name such as "mail-sorter: evals/evals.json", with a number after it if a dataset has that name. */
async function freeName(tx: Tx, { workspaceId, name }: Skill, suitePath: string): Promise<string> {
  const shown = suitePath.startsWith("../") ? posix.basename(suitePath) : suitePath;
  const wanted = `${excerpt(name, 90)}: ${excerpt(shown, 90)}`;
  for (let count = 1; ; count++) {
    const free = count === 1 ? wanted : `${wanted} (${count})`;
    if ((await tx.dataset.count({ where: { workspaceId, name: free } })) === 0) return free;
  }
}

/**
 * Compares a suite with its last push, and not with the dataset's latest version. So what was edited in the dashboard
 * stands for as long as the suite stays as it was.
 */
async function compareWithLast(
  tx: Tx,
  { workspaceId, id: datasetId, name }: Dataset,
  read: Case[],
): Promise<{ same?: SavedVersion; warnings: string[] }> {
  const cases = await keepWriters(tx, workspaceId, datasetId, read);
  const latest = await latestVersion(tx, workspaceId, datasetId);
  const { id } = await tx.datasetVersion.findFirstOrThrow({
    where: { workspaceId, datasetId, pushed: true },
    orderBy: { number: "desc" },
    select: { id: true },
  });
  const same = await versionWith(tx, workspaceId, datasetId, cases, { id });
  if (same || id === latest.id) return { same, warnings: [] };
  if (await versionWith(tx, workspaceId, datasetId, cases, { id: latest.id })) return { warnings: [] };
  const warning = `Version ${latest.number} of “${name}” was changed in the dashboard, and the new version has only the suite's cases. To keep those changes, export that version and add them to the suite.`;
  return { warnings: [warning] };
}

/** Saves a repository's suite as a dataset that is linked to its skill. A suite that is unchanged makes no version. */
export async function pushSuite(db: Db, actor: Actor, push: SuitePush): Promise<PushedSuite> {
  const { workspaceId } = actor;
  const { skillId, file, suitePath, commit, dirty } = push;
  const reading = await readUpload({ file });
  return withSealingLock(db, workspaceId, async (tx) => {
    const skill = await tx.skill.findFirst({ where: { workspaceId, id: skillId } });
    if (!skill) throw new NotFoundError("skill");
    const own = await findOwn(tx, skill, push, reading);
    const name = own?.name ?? (await freeName(tx, skill, suitePath));
    const { same, warnings = [] } = own ? await compareWithLast(tx, own, reading.cases) : {};
    const version = { file, fileName: excerpt(posix.basename(suitePath), 190), pushedAt: { commit, dirty } };
    // Its own transaction becomes a savepoint in this one.
    const saved = same ?? (await saveDataset(tx as Db, actor, { ...version, name, datasetId: own?.id }));
    const { datasetId } = saved;
    if (own?.suitePath !== suitePath) {
      await tx.dataset.update({
        where: { workspaceId, id: datasetId },
        data: { pushedWith: skill.name, suitePath },
      });
    }
    if (same && commit !== undefined && !dirty) {
      const uncommitted = { workspaceId, id: same.datasetVersionId, OR: [{ commit: null }, { dirty: true }] };
      await tx.datasetVersion.updateMany({ where: uncommitted, data: { commit, dirty: false } });
    }
    // A link that a person has changed stays so. One that was lost when the skill was deleted comes back with the skill.
    if (!own || (own.skillId === null && own.createdAt < skill.createdAt))
      await linkDataset(tx, actor, { datasetId, skillId });
    return { ...saved, name, created: !same, warnings };
  });
}

type PushedBefore = { name: string; suites: { name: string; suitePath: string | null }[] };

/** Every skill of the workspace, with its linked datasets that pushes made. */
export async function pushedBefore(db: Db, workspaceId: string): Promise<PushedBefore[]> {
  const skills = await db.skill.findMany({
    where: { workspaceId },
    orderBy: { name: "asc" },
    select: { name: true, datasets: { select: { name: true, suitePath: true, pushedWith: true } } },
  });
  return skills.map(({ name, datasets }) => ({
    name,
    suites: datasets.filter(({ pushedWith }) => pushedWith === name),
  }));
}
