import { randomUUID } from "node:crypto";

import type { Role } from "../../access/roles";
import { job, routingWorkspace } from "../../runs/testing/routing-run";
import type { TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";
import { advance } from "../../workflow/advance";
import { CHECK_NAMES } from "../checks/checks";

/** The routing workspace, whose admin is the author, with a reviewer beside them. */
export async function reviewTeam(test: TestApp) {
  const { db } = test.app;
  const workspace = await routingWorkspace(test);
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
    return as.reviews.approve({ ...review, stamp, acknowledged: [...CHECK_NAMES] });
  }

  async function measure(review: { reviewNumber: number }, openSealed = false, on = datasetVersionId) {
    const targets = [{ connectionId, modelId: "target" }];
    const { runNumber } = await reviewer.reviews.measure({
      ...review,
      datasetVersionId: on,
      targets,
      tuning: { openSealed },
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
