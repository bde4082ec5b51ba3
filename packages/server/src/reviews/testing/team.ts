import { randomUUID } from "node:crypto";

import type { Harness } from "@whetstone/core";
import { writeZip } from "@whetstone/formats/package";
import type { ChatHandler } from "@whetstone/testing";

import type { Role } from "../../access/roles";
import { job, routingWorkspace } from "../../runs/testing/routing-run";
import { loadFiles } from "../../skills/files";
import type { TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";
import { advance } from "../../workflow/advance";
import { TICK_NAMES } from "../checks/checks";
import { findVersion } from "../version";

/** The routing workspace, whose admin is the author, with a reviewer beside them. */
export async function reviewTeam(test: TestApp, handler?: ChatHandler) {
  const { db } = test.app;
  const workspace = await routingWorkspace(test, handler);
  const { caller: author, actor, skillVersionId: firstId, connectionId, datasetVersionId } = workspace;
  const { workspaceId } = actor;
  const { skillId } = await db.skillVersion.findUniqueOrThrow({ where: { id: firstId } });

  async function addMember(role: Role) {
    const id = randomUUID();
    const name = `The ${role} ${id.slice(0, 4)}`;
    await db.user.create({ data: { id, name, email: `${id}@example.com` } });
    await db.member.create({ data: { id, workspaceId, userId: id, role } });
    return { id, name, caller: test.callerFor({ userId: id, name, workspaceId, role }) };
  }
  const { caller: reviewer, name: reviewerName } = await addMember("reviewer");

  /** Saves a hand-edited version. */
  async function save(change: (text: string) => string, parentId = firstId) {
    const { text } = await author.skills.version({ skillVersionId: parentId });
    const saved = await author.skills.addVersion(
      form({ skillId, skillVersionId: parentId, text: change(text) }),
    );
    return saved.skillVersionId;
  }

  async function propose(change: (text: string) => string, parentId = firstId) {
    const { reviewNumber } = await author.reviews.request({ skillVersionId: await save(change, parentId) });
    return { reviewNumber };
  }

  /** Reads the review, and approves it with every warning ticked. */
  async function approve(review: { reviewNumber: number }, as = reviewer) {
    const { stamp } = await as.reviews.get(review);
    return as.reviews.approve({ ...review, stamp, acknowledged: [...TICK_NAMES] });
  }

  async function measure(
    review: { reviewNumber: number },
    openSealed = false,
    on = datasetVersionId,
    harness?: Harness,
  ) {
    const targets = [{ connectionId, modelId: "target" }];
    const { runNumber } = await reviewer.reviews.measure({
      ...review,
      datasetVersionId: on,
      targets,
      tuning: { openSealed, harness, repeats: 1 },
    });
    const { id } = await db.run.findFirstOrThrow({ where: { workspaceId, number: runNumber } });
    const control = { signal: new AbortController().signal, shouldYield: () => false };
    while ((await advance(test.app, id, control)) === "more");
    return runNumber;
  }

  async function live() {
    const skill = await db.skill.findUniqueOrThrow({
      where: { id: skillId },
      include: { liveVersion: true },
    });
    const version = skill.liveVersion;
    if (!version) throw new Error("No version is live.");
    return { ...version, text: Buffer.from(version.bytes).toString() };
  }

  return {
    ...workspace,
    ...{ job, workspaceId, skillId, firstId, author, reviewer, reviewerName },
    ...{ addMember, save, propose, approve, measure, live },
  };
}

/** A team with a skill of its own, whose versions are given as whole folders. */
export async function folderTeam(
  test: TestApp,
  first: Record<string, string | Uint8Array>,
  { name = "desk", handler }: { name?: string; handler?: ChatHandler } = {},
) {
  const team = await reviewTeam(test, handler);
  const { author, reviewer, workspaceId } = team;
  const { db } = test.app;
  const zipOf = (files: typeof first) =>
    new File(
      [
        writeZip(
          Object.entries(files).map(([path, content]) => ({
            path,
            bytes: Buffer.from(content),
            executable: path.endsWith(".sh"),
          })),
        ),
      ],
      "skill.zip",
    );
  const { skillId, skillVersionId: firstId } = await author.skills.create(form({ name, file: zipOf(first) }));

  async function save(files: typeof first, parentId = firstId) {
    return (await author.skills.addVersion(form({ skillId, skillVersionId: parentId, file: zipOf(files) })))
      .skillVersionId;
  }

  async function propose(files: typeof first, parentId = firstId) {
    const { reviewNumber } = await author.reviews.request({ skillVersionId: await save(files, parentId) });
    return { reviewNumber };
  }

  /** The live version's id, and the exact text of each of its files. */
  async function live() {
    const { liveVersionId } = await db.skill.findUniqueOrThrow({ where: { id: skillId } });
    const { id, bytes, files } = await findVersion(db, workspaceId, liveVersionId ?? "");
    const all = [{ path: "SKILL.md", bytes }, ...(await loadFiles(db, { workspaceId, skillId }, files))];
    return {
      id,
      files: Object.fromEntries(all.map((file) => [file.path, Buffer.from(file.bytes).toString()])),
    };
  }

  /** Approves the review, after the measurement that it owes if it was carried over. */
  async function approve(review: { reviewNumber: number }) {
    const { checks, merge, edits } = await reviewer.reviews.get(review);
    // One turn is quicker than an agent, and will do when SKILL.md has changed.
    const harness = edits.some(({ path, ticked }) => ticked && path === "SKILL.md") ? "chat" : "agent";
    if (checks.base.owed && !merge) await team.measure(review, true, undefined, harness);
    return team.approve(review);
  }

  return { ...team, skillId, firstId, save, propose, live, approve, see: reviewer.reviews.get };
}
