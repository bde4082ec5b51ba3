import { randomUUID } from "node:crypto";

import { appRouter } from "../../router";
import type { Runtime } from "../../runtime";
import type { TestApp } from "../../testing/harness";
import { seedWorkspace } from "../../testing/seed";
import type { Actor, Role } from "../roles";
import { send } from "./send";

const PASSWORD = "a long password";

/** What a request carries to say who sent it. */
export type Credentials = Record<string, string>;

export type Team = Awaited<ReturnType<typeof seedTeam>>;

/** A seeded workspace with people, an invitation, a key and an open review that the editor asked for. */
export async function seedTeam(test: TestApp, runtime: Runtime, modelUrl: string) {
  const { app } = test;
  const { db } = app;
  const { actor: admin, caller, mark, ids } = await seedWorkspace(test, modelUrl);
  const { workspaceId, runId, runNumber, datasetId, skillId } = ids;
  const password = await (await runtime.auth.$context).password.hash(PASSWORD);

  async function addMember(role: Role) {
    const [userId, memberId, name] = [randomUUID(), randomUUID(), `${role}-${mark}`];
    await db.user.create({ data: { id: userId, name, email: `${userId}@example.com` } });
    await db.member.create({ data: { id: memberId, workspaceId, userId, role } });
    const actor: Actor = { userId, name, workspaceId, role };
    return { actor, memberId, caller: appRouter.createCaller({ app, actor }) };
  }

  async function signIn({ userId }: Actor): Promise<Credentials> {
    await db.account.create({
      data: { id: userId, accountId: userId, userId, providerId: "credential", password },
    });
    const body = { email: `${userId}@example.com`, password: PASSWORD };
    const { headers } = await send(runtime, {}, { method: "POST", path: "/api/auth/sign-in/email", body });
    return {
      cookie: headers
        .getSetCookie()
        .map((line) => line.split(";")[0])
        .join("; "),
    };
  }

  async function makeKey(role: Role, maker = caller) {
    const { key, apiKeyId } = await maker.apiKeys.create({ name: `${mark}-${randomUUID()}`, role });
    return { apiKeyId, credentials: { authorization: `Bearer ${key}` } as Credentials };
  }

  const editor = await addMember("editor");
  const invitation = await caller.members.invite({ role: "viewer" });
  // Review numbers count within a workspace too.
  await db.workspace.update({ where: { id: workspaceId }, data: { lastReview: runNumber + 50 } });
  const { reviewNumber } = await editor.caller.reviews.request({ runNumber, note: mark });
  const review = await db.review.findFirstOrThrow({ where: { workspaceId } });

  // These would each take several steps to make by hand, and only have to be there.
  const signed = { workspaceId, userId: admin.userId, userName: admin.name };
  const voided = { kind: "approve", revision: 0, contentHash: "", note: mark, shown: {} } as const;
  const { id: decisionId } = await db.decision.create({
    data: { ...signed, ...voided, reviewId: review.id },
  });
  await db.evidence.create({ data: { workspaceId, decisionId, runId } });
  const { callKey, documentsHash, caseId, model } = await db.trial.findFirstOrThrow({ where: { runId } });
  const slot = { workspaceId, runId, callKey, documentsHash, caseId, model, repeat: 0 };
  await db.earlierTrial.create({ data: { ...slot, rules: 1, epoch: 0, note: mark } });
  await db.liveEpisode.create({
    data: {
      workspaceId,
      runId,
      callKey,
      documentsHash,
      caseId,
      model,
      steps: [{ kind: "user", text: mark }],
    },
  });
  const judgements = [{ expectation: mark, passed: true, evidence: mark }];
  await db.trial.updateMany({ where: { runId, callKey }, data: { judgements } });
  await db.judgeMark.create({ data: { ...signed, runId, callKey, position: 0, right: true } });
  await db.spentInput.create({ data: { workspaceId, runId: randomUUID(), inputKey: mark } });
  await db.deletedOpening.create({ data: { workspaceId, runNumber: 0, datasetId: mark, inputKeys: [mark] } });
  await db.receipt.create({ data: { workspaceId, hash: mark, result: mark, aliveAt: new Date() } });
  await db.skillFile.create({ data: { workspaceId, skillId, hash: mark, bytes: Buffer.from(mark) } });
  const content = { input: mark, checks: [{ grader: "exact", oneOf: [mark] }] };
  await db.datasetFile.create({
    data: { workspaceId, datasetId, hash: "attached", bytes: Buffer.from(mark) },
  });
  const draft = await db.caseDraft.create({ data: { workspaceId, datasetId, content, reason: mark } });
  const ending = { kind: "failed", cause: mark };
  await db.drafting.create({
    data: { workspaceId, datasetId, attempt: mark, request: {}, ending, aliveAt: new Date() },
  });
  await db.savedChange.create({
    data: { workspaceId, datasetId, key: mark, stamp: mark, versionId: ids.datasetVersionId, caseId: "1" },
  });
  await db.dataset.update({ where: { id: datasetId }, data: { skillId } });
  const settings = { targets: [{ connectionId: ids.connectionId, modelId: "target" }], maxCalls: 100 };
  const timing = { weekday: null, time: "06:30", timeZone: "UTC" };
  await caller.batches.saveSchedule({ timing, settings });
  const owner = { userId: admin.userId, name: mark };
  const subject = { kind: "skill", skill: { id: skillId, name: mark } };
  const batch = await db.batch.create({
    data: { workspaceId, number: runNumber, settings, owner, status: "done", finishedAt: new Date() },
  });
  await db.batchPart.create({
    data: {
      workspaceId,
      batchId: batch.id,
      position: 0,
      subject,
      key: mark,
      status: "leftOut",
      planned: false,
    },
  });
  const hook = { name: mark, format: "standard", url: modelUrl } as const;
  const { webhookId } = await caller.webhooks.create({ ...hook, events: ["skill.deleted"] });
  await caller.webhooks.test({ webhookId });
  const { id: deliveryId } = await db.delivery.findFirstOrThrow({ where: { webhookId } });

  return {
    ...{ admin, editor: editor.actor, caller, mark, modelUrl, callKey, addMember, signIn, makeKey },
    invitationToken: invitation.link.split("#")[1],
    ids: {
      ...ids,
      reviewNumber,
      batchNumber: batch.number,
      baselineRunNumber: runNumber,
      madeByRunNumber: runNumber,
      liveVersionId: ids.skillVersionId,
      draftId: draft.id,
      webhookId,
      deliveryId,
      memberId: editor.memberId,
      invitationId: invitation.invitationId,
      apiKeyId: (await makeKey("viewer")).apiKeyId,
    },
  };
}
