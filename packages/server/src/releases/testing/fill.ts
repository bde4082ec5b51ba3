import { writeZip } from "@whetstone/formats/package";
import { type ChatHandler, isJudgeRequest, judgeHandler, routingJob } from "@whetstone/testing";

import type { App } from "../../app";
import { CHECK_NAMES } from "../../reviews/checks/checks";
import { openBrowser } from "../../testing/browser";
import { form } from "../../uploads/testing/form";
import { type Caller, callerOf, finishRun, stepRun } from "./server";

/** Made up for the fixtures. They open nothing else. */
export const CREDENTIALS = {
  secret: "a-secret-that-only-fixtures-use-0123456789",
  email: "admin@example.com",
  password: "the admin's long password",
  providerKey: "a-provider-key-0123456789",
};

const job = routingJob({ cases: 130 });
const DRAFT = { input: "Is there an invoice for the repair?", expected: "billing", reason: "A repair" };

/** Plays every model of the fixtures. */
export const handler: ChatHandler = (request) => {
  if (request.model === "writer") return JSON.stringify({ cases: [DRAFT] });
  return isJudgeRequest(request) ? judgeHandler(request) : job.handler(request);
};

async function addPeople(app: App): Promise<{ admin: Caller; reviewer: Caller }> {
  const { email, password } = CREDENTIALS;
  const page = openBrowser(app);
  await page.signUp(email, { password, workspaceName: "Support" });
  await page.signIn(email, "a wrong password, which is counted");
  const admin = await callerOf(app, email);
  const invitationToken = (await admin.members.invite({ role: "reviewer" })).link.split("#")[1];
  await openBrowser(app).signUp("reviewer@example.com", { name: "Reviewer", invitationToken });
  const { id: memberId } = await app.db.member.findFirstOrThrow({ where: { role: "reviewer" } });
  // Sent as a page sends it, so that it leaves a receipt.
  await page.post("/api/trpc/members.resetLink", { json: { memberId } }, { "x-whetstone-request": "one" });
  return { admin, reviewer: await callerOf(app, "reviewer@example.com") };
}

async function addConnections(admin: Caller, modelUrl: string): Promise<string> {
  const shared = { provider: "compatible", concurrency: 4 } as const;
  // A key is bound to its address, which a test's model server cannot have again. So nothing calls this one.
  await admin.connections.create({
    ...{ ...shared, name: "keyed", baseUrl: "https://models.example.com/v1", models: ["target"] },
    apiKey: CREDENTIALS.providerKey,
  });
  const { id } = await admin.connections.create({
    ...{ ...shared, name: "local", baseUrl: modelUrl, models: ["target", "optimizer", "writer"] },
    prices: { target: { input: 1, output: 5 }, optimizer: { input: 3, output: 15 } },
  });
  return id;
}

/** It is left off, with its delivery cancelled, so that a server which opens the fixtures sends nothing. */
async function addWebhook(admin: Caller): Promise<void> {
  const { webhookId } = await admin.webhooks.create({
    ...{ name: "Deploys", format: "standard", url: "https://hooks.example.com/whetstone" },
    events: ["skill.live_changed"],
  });
  await admin.webhooks.test({ webhookId });
  await admin.webhooks.setEnabled({ webhookId, enabled: false });
}

async function addLibrary(admin: Caller) {
  const zip = writeZip([
    { path: "SKILL.md", bytes: Buffer.from(job.skill.replaceAll("\n", "\r\n")) },
    { path: "logo.png", bytes: Buffer.from([0, 1, 255]) },
    { path: "scripts/équipes.sh", bytes: Buffer.from("echo billing\n"), executable: true },
  ]);
  const { skillVersionId } = await admin.skills.create(form({ file: new File([zip], "router.skill") }));
  const save = (name: string, text: string) =>
    admin.datasets.save(form({ name, file: new File([text], name) }));
  const [header, ...rows] = job.csv.trimEnd().split("\n");
  return {
    skillVersionId,
    small: await save("small.csv", [header, ...rows.slice(0, 30)].join("\n")),
    large: await save("large.csv", [header, ...rows.slice(30)].join("\n")),
    judged: await save("judged.json", JSON.stringify(JSON.parse(job.judgedJson).slice(0, 3))),
  };
}

/** Does what a team does, through the services. It leaves the last run queued, and returns its number. */
export async function fillDatabase(app: App, modelUrl: string) {
  const { admin, reviewer } = await addPeople(app);
  const connectionId = await addConnections(admin, modelUrl);
  await addWebhook(admin);
  const { skillVersionId, small, large, judged } = await addLibrary(admin);
  const model = (modelId: string) => ({ connectionId, modelId });
  const common = { skillVersionId, targets: [model("target")], optimizer: model("optimizer") };

  const improving = await admin.runs.start({
    ...{ ...common, datasetVersionId: small.datasetVersionId, method: "edits" },
    tuning: { preset: "classic", epochs: 1 },
  });
  // A database can hold runs that an earlier release began, so this one is made to go through an upgrade.
  await stepRun(app, improving.runNumber);
  await app.db.run.updateMany({ where: { number: improving.runNumber }, data: { rules: 1 } });
  await finishRun(app, improving.runNumber);
  const { reviewNumber } = await admin.reviews.request({ runNumber: improving.runNumber, note: "One rule." });
  await reviewer.reviews.comment({ reviewNumber, edit: 1, text: "It’s the word that they use.\nKeep it." });
  const { stamp } = await reviewer.reviews.get({ reviewNumber });
  await reviewer.reviews.approve({ reviewNumber, stamp, note: "Good.", acknowledged: [...CHECK_NAMES] });

  const { runNumber } = await admin.runs.start({
    ...{ ...common, datasetVersionId: judged.datasetVersionId, method: null },
    judge: model("optimizer"),
  });
  await finishRun(app, runNumber);
  const { callKey } = (await admin.runs.cases({ runNumber })).items[0].original[0];
  await admin.runs.mark({ runNumber, callKey, position: 0, right: true });

  const opener = await admin.runs.start({
    ...{ ...common, datasetVersionId: large.datasetVersionId, method: null },
    tuning: { openSealed: true },
  });
  await finishRun(app, opener.runNumber);
  await admin.deletion.run.delete(opener);

  const added = { input: "Where is my receipt?", checks: [{ grader: "label" as const, oneOf: ["billing"] }] };
  await admin.cases.save({
    datasetId: small.datasetId,
    add: [{ ...added, identity: { key: "1", stamp: "1" } }],
  });
  await admin.cases.draft({ datasetId: small.datasetId, skillVersionId, model: model("writer"), count: 1 });
  const { key: apiKey } = await admin.apiKeys.create({ name: "CI", role: "viewer" });
  const last = await admin.runs.start({
    ...common,
    datasetVersionId: large.datasetVersionId,
    method: "edits",
  });
  return { admin, apiKey, runNumber: last.runNumber };
}
