import { hashOf } from "@whetstone/core";
import type { Tx } from "@whetstone/db";
import {
  describeLeftOut,
  isZip,
  packageFiles,
  readPackage,
  type SkillPackage,
  sha256,
} from "@whetstone/formats/package";
import { refuseSecrets } from "@whetstone/formats/secrets";

import type { Actor } from "../access/roles";
import { lockSkill } from "../live/change";
import { UNDECIDED } from "../reviews/find";
import { baseOf } from "../reviews/request";
import { findVersion, type Version } from "../reviews/version";
import type { Commit } from "../uploads/commit";
import { bytesOf } from "../uploads/fields";
import { parentOf } from "./push-parent";
import { startSkill } from "./service";
import { filesToPassOn } from "./strays";
import { addSkillVersion, type SavedSkillVersion } from "./versions";

export type Push = Commit & {
  name: string;
  /** A zip of the whole skill. */
  file: File;
  /** True when only a SKILL.md was pushed, so the other files are taken from the pulled or the live version. */
  keepFiles?: boolean | undefined;
  /** The content hash of the version that was pulled. It means the same on any server. */
  parentHash?: string | undefined;
  /** The same for every push from one folder. */
  origin?: string | undefined;
  /** The files that Git tracks though a `.gitignore` matches them. */
  tracked?: string[] | undefined;
  note?: string | undefined;
};

export type Pushed = SavedSkillVersion & {
  name: string;
  live: boolean;
  /** The numbers of its parent, and of the version that is live now. */
  parent: number | null;
  liveNumber: number | null;
  /** The number of the live version that it builds on. A review of it is stale unless that one is still live. */
  base: number;
  /** True when the push equals an earlier live version, and its folder is not known to have had the current one. */
  outdated: boolean;
  /** The number of the open review that this person's earlier push of the skill opened. */
  ownReview: number | null;
  /** What the server left out. */
  warnings: string[];
};

type Opened = Pick<SkillPackage, "skill" | "guidance" | "guidanceEncoding" | "files" | "leftOut" | "tracked">;

/**
 * Reads a pushed zip. An ignored file is kept if the live version has it unchanged, since a downloaded copy cannot tell
 * that Git tracked it.
 */
async function readZipFor(
  tx: Tx,
  workspaceId: string,
  { name, tracked = [] }: Push,
  zip: Uint8Array,
): Promise<SkillPackage> {
  const read = readPackage(zip, tracked);
  if (!read.leftOut.some(({ reason }) => reason === "ignored")) return read;
  const skill = await tx.skill.findFirst({ where: { workspaceId, name } });
  if (!skill?.liveVersionId) return read;
  const { files } = await filesToPassOn(tx, await findVersion(tx, workspaceId, skill.liveVersionId));
  const hashes = new Map(files.map(({ path, hash }) => [path, hash]));
  const unchanged = readPackage(zip, [...hashes.keys()]).files.filter(
    ({ path, bytes }) => hashes.get(path) === sha256(bytes),
  );
  return { ...readPackage(zip, [...tracked, ...unchanged.map(({ path }) => path)]), tracked: read.tracked };
}

async function open(tx: Tx, workspaceId: string, push: Push): Promise<Opened> {
  const bytes = await bytesOf(push.file);
  const opened = isZip(bytes)
    ? await readZipFor(tx, workspaceId, push, bytes)
    : { skill: bytes, guidance: null, files: [], leftOut: [], tracked: [] };
  refuseSecrets(packageFiles(opened));
  return opened;
}

async function save(
  tx: Tx,
  actor: Actor,
  push: Push,
  origin: string,
): Promise<SavedSkillVersion & Pick<Opened, "leftOut">> {
  const { workspaceId } = actor;
  const { name, keepFiles, parentHash = "" } = push;
  const {
    skill: bytes,
    guidance,
    guidanceEncoding = null,
    leftOut,
    ...uploaded
  } = await open(tx, workspaceId, push);
  const content = { bytes, guidance, guidanceEncoding, note: push.note ?? null };
  const whole = keepFiles ? content : { ...content, uploaded };
  const first = await startSkill(tx, actor, name, whole);
  if (first) return { ...first, leftOut };

  const { id: skillId } = await tx.skill.findFirstOrThrow({ where: { workspaceId, name } });
  const { liveVersionId } = await lockSkill(tx, workspaceId, skillId);
  const where = { workspaceId, skillId };
  const pulled = await tx.skillVersion.findFirst({
    where: { ...where, contentHash: parentHash },
    select: { id: true },
  });
  const parent = await parentOf(tx, where, whole, { pulledId: pulled?.id, origin });
  const version = { ...whole, skillId, parentId: parent.id };
  if (!keepFiles) return { ...(await addSkillVersion(tx, actor, version)), leftOut };

  // Take the other files from a version that has been live. Any other version's files may come from someone else's pull
  // request.
  const source = pulled
    ? await lastLiveIn(tx, parent, pulled.id)
    : await findVersion(tx, workspaceId, liveVersionId);
  const kept = await filesToPassOn(tx, source);
  return { ...(await addSkillVersion(tx, actor, { ...version, files: kept.files })), leftOut: kept.leftOut };
}

async function wasLive(tx: Tx, { workspaceId, skillId, id }: Version): Promise<boolean> {
  return (await tx.liveChange.count({ where: { workspaceId, skillId, toVersionId: id } })) > 0;
}

/** The version itself if it has been live, or else its nearest ancestor that has. */
async function lastLiveIn(tx: Tx, version: Version, otherwiseId: string): Promise<Version> {
  return (await wasLive(tx, version)) ? version : baseOf(tx, version, otherwiseId);
}

/** Makes the skill of this name, or adds a version to it, or finds the version that has this content. */
export async function pushSkill(tx: Tx, actor: Actor, push: Push): Promise<Pushed> {
  const { workspaceId, userId } = actor;
  const origin = hashOf(userId, push.origin ?? "");
  const { leftOut, ...saved } = await save(tx, actor, push, origin);
  const { skillId, skillVersionId: id, number } = saved;
  const version = await findVersion(tx, workspaceId, id);
  if (!version.pushedFrom.includes(origin)) {
    await tx.skillVersion.update({ where: { workspaceId, id }, data: { pushedFrom: { push: origin } } });
  }
  // A version keeps the first commit that held it. One that was pushed before it was committed gets that commit later.
  const { commit, dirty = false } = push;
  if (commit !== undefined && (saved.created || (!dirty && (version.commit === null || version.dirty)))) {
    await tx.skillVersion.update({ where: { workspaceId, id }, data: { commit, dirty } });
  }
  const live = await findVersion(tx, workspaceId, (await lockSkill(tx, workspaceId, skillId)).liveVersionId);
  const hadLive = push.parentHash === live.contentHash || live.pushedFrom.includes(origin);
  const ownReview = await tx.review.findFirst({
    where: { workspaceId, skillId, pushed: true, requestedById: userId, status: { in: UNDECIDED } },
    select: { number: true },
    orderBy: { number: "desc" },
  });
  return {
    ...saved,
    ownReview: ownReview?.number ?? null,
    name: push.name,
    live: live.id === id,
    parent: version.parentId === null ? null : (await findVersion(tx, workspaceId, version.parentId)).number,
    liveNumber: live.number,
    base: (await baseOf(tx, version, live.id)).number,
    outdated: number < live.number && !hadLive && (await wasLive(tx, version)),
    warnings: describeLeftOut(leftOut).map(({ message }) => message),
  };
}
