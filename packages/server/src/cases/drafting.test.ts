import { type ChatHandler, type ModelServer, startModelServer } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { csvFile, messages } from "../datasets/testing/files";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { labelled, teamWith } from "./testing/team";

let server: TestApp;
let models: ModelServer;
let answer: ChatHandler;
beforeAll(async () => {
  [server, models] = await Promise.all([createTestApp(), startModelServer((request) => answer(request))]);
});
afterAll(() => Promise.all([server.close(), models.close()]));

const replyOf = (inputs: string[]) =>
  JSON.stringify({ cases: inputs.map((input) => ({ input, expected: "topic_0", reason: "New" })) });
const drafted = (count: number) => Array.from({ length: count }, (_, index) => `Drafted ${index}`);

async function draftingTeam(file: File) {
  const team = await teamWith(server, file);
  const { caller, datasetId, skillVersionId } = team;
  const { id: connectionId } = await caller.connections.create({
    ...{ name: "local", provider: "compatible", baseUrl: models.url, models: ["writer"], concurrency: 2 },
    prices: { writer: { input: 1, output: 5 } },
  });
  const request = { datasetId, skillVersionId, model: { connectionId, modelId: "writer" }, count: 30 };
  return {
    ...team,
    request,
    drafts: async () => (await caller.cases.drafts({ datasetId })).items,
    audit: async () =>
      (
        await server.app.db.auditEvent.findMany({ where: { targetId: datasetId, action: "dataset.draft" } })
      ).map(({ details }) => details),
    draft(inputs: string[]) {
      answer = () => replyOf(inputs);
      return caller.cases.draft(request);
    },
  };
}

/** The inputs of the cases in the last prompt. */
const shown = () =>
  [...(models.requests.at(-1)?.user ?? "").matchAll(/<case>(.*)<\/case>/g)].map(
    ([, json]) => JSON.parse(json).input,
  );

it("drafts within the cost that it gave, drops repeats, and audits the call", async () => {
  const team = await draftingTeam(messages(8));
  const plan = await team.caller.cases.draftPlan(team.request);
  const outcome = await team.draft(["message  3", "Lost parcel", "The parcel is lost", "Late refund"]);

  expect(outcome).toMatchObject({ drafted: 2, repeats: 2, calls: 1 });
  expect(outcome.costUsd).toBeGreaterThan(0);
  expect(outcome.costUsd).toBeLessThan(plan.mostCostUsd ?? 0);
  expect(shown()).toHaveLength(plan.examples);
  expect(models.requests.at(-1)?.body.max_tokens).toBe(16_096);
  expect(await team.audit()).toMatchObject([{ model: "local/writer", ...outcome }]);
  expect(await team.draft(["Late refund"])).toMatchObject({ drafted: 0, repeats: 1 });
  expect((await team.drafts()).map(({ content }) => content.input)).toEqual(["Lost parcel", "Late refund"]);
  expect((await team.latest()).number).toBe(1);
});

it("keeps accepted drafts marked as model-written through edits, export and a file that does not say so", async () => {
  const team = await draftingTeam(messages(8));
  const { caller, datasetId } = team;
  await team.draft(drafted(4));
  const [a, b, c] = (await team.drafts()).map(({ id }) => id);
  await caller.cases.editDraft({ draftId: b, content: labelled("Mended", "topic_1") });
  await caller.cases.discardDrafts({ datasetId, draftIds: [c] });
  await expect(team.save({ draftIds: [a, c] })).rejects.toMatchObject({ code: "NOT_FOUND" });
  await team.save({ draftIds: [a, b] });
  expect(await team.drafts()).toMatchObject([{ content: { input: "Drafted 3" } }]);

  const saved = await team.save({ edit: [{ ...(await team.cases())[8], content: labelled("Reworded") }] });
  const { text } = await caller.cases.export({ ...saved, format: "csv" });
  const copy = await caller.datasets.save(form({ file: new File([text], "copy.csv"), name: "copy" }));
  const bare = await team.upload(csvFile(["input,expected", "Reworded,x", "Mended,y", "Other,z"]));
  for (const version of [saved, copy, bare]) {
    expect((await caller.datasets.cases({ ...version, modelWritten: true })).items).toMatchObject([
      { input: "Reworded", writtenBy: "local/writer" },
      { input: "Mended", writtenBy: "local/writer" },
    ]);
    expect((await caller.cases.facets(version)).modelWritten).toBe(2);
  }
});

it("shows the model no marked case", async () => {
  const team = await draftingTeam(messages(160));
  const marked = (await team.cases()).filter(({ sealed }) => sealed).map(({ input }) => input);
  // The marks stay with their inputs in a version that is small enough to be shown whole.
  await team.upload(messages(30));
  await team.draft(drafted(1));
  const inputs = (await team.cases()).map(({ input }) => input);
  const open = inputs.filter((input) => !marked.includes(input));
  expect(open.length).toBeLessThan(inputs.length);
  expect(shown()).toHaveLength(Math.min(open.length, 24));
  expect(open).toEqual(expect.arrayContaining(shown()));
});

it("shows it no case that its author sealed in any version, or that is marked in another dataset", async () => {
  const team = await draftingTeam(messages(8));
  await team.train(["own secret"]);
  await team.upload(csvFile(["input,expected,split", "own secret,x,test"]));
  await team.caller.datasets.save(
    form({ name: "other", file: csvFile(["input,expected,split", "far secret,x,test"]) }),
  );
  const lines = [
    "Own secret,secret_a",
    "far secret,secret_b",
    ...drafted(8).map((input) => `${input},topic_0`),
  ];
  await team.upload(csvFile(["input,expected", ...lines]));
  await team.draft(["New"]);

  expect(shown()).toHaveLength(8);
  expect(JSON.stringify(models.requests.at(-1)?.body)).not.toContain("secret");
});

it("holds back a fifth of a set with no marks, and never seals a case that the model saw", async () => {
  const team = await draftingTeam(messages(25));
  await team.draft(drafted(5));
  const seen = shown();
  await team.draft(drafted(5));
  expect(shown()).toEqual(seen);
  // A fifth of the set is now more than the inputs that can be sealed, so every one of those is.
  const trained = Array.from({ length: 130 }, (_, index) => `Trained ${index}`);
  await team.train(trained);
  const draftIds = (await team.drafts()).map(({ id }) => id);
  const saved = await team.save({ draftIds, add: trained.map((input) => labelled(input)) });

  const sealed = (await team.cases()).filter((each) => each.sealed);
  expect([seen.length, sealed.length]).toEqual([20, 10]);
  expect(sealed.filter(({ input }) => seen.includes(input))).toEqual([]);
  expect(await team.caller.cases.facets(saved)).toMatchObject({ modelWritten: 5, modelWrittenSealed: 5 });
});

it("says why when the reply is unusable twice or the key is refused, and audits what was spent", async () => {
  const team = await draftingTeam(messages(8));
  answer = () => "Here are some ideas.";
  await expect(team.caller.cases.draft(team.request)).rejects.toThrow("local/writer was unusable twice");
  answer = () => ({ status: 401, text: "Bad key" });
  await expect(team.caller.cases.draft(team.request)).rejects.toThrow(
    /The call to local\/writer failed.*Bad key/,
  );

  expect(await team.audit()).toMatchObject([
    { calls: 2, drafted: 0, costUsd: expect.any(Number) },
    { calls: 1 },
  ]);
  expect(await team.drafts()).toEqual([]);
});

it("drafts once at a time, and refuses too many cases or the keyword router", async () => {
  const { caller, request, datasetId } = await draftingTeam(messages(8));
  const asked = new Promise<(text: string) => void>((resolve) => {
    answer = () => new Promise(resolve);
  });
  const first = caller.cases.draft(request);
  const reply = await asked;
  await expect(caller.cases.draft(request)).rejects.toThrow("is drafting cases for this dataset now");
  expect((await caller.cases.drafts({ datasetId })).underWay).toBe(true);
  reply(replyOf(["One"]));
  await first;
  expect(await caller.cases.drafts({ datasetId })).toMatchObject({
    underWay: false,
    items: [{ reason: "New" }],
  });

  await expect(caller.cases.draft({ ...request, count: 31 })).rejects.toThrow("1 to 30 cases");
  const model = { connectionId: "builtin", modelId: "keyword-router" };
  await expect(caller.cases.draft({ ...request, model })).rejects.toThrow("cannot write");
});

it("keeps the cause of a failure for a page that is opened later, and does not pay for a repeat", async () => {
  const { caller, request, datasetId } = await draftingTeam(messages(8));
  answer = () => ({ status: 401, text: "Bad key" });
  await expect(caller.cases.draft({ ...request, attempt: "a" })).rejects.toThrow("Bad key");
  await expect(caller.cases.draft({ ...request, attempt: "a" })).rejects.toThrow("already received");
  expect((await caller.cases.drafts({ datasetId })).last).toMatchObject({
    request,
    ending: { kind: "failed", cause: expect.stringContaining("Bad key") },
  });
});

it("cancels a model that never answers, audits the call, and drafts again", async () => {
  const team = await draftingTeam(messages(8));
  const { caller, request, datasetId } = team;
  const asked = new Promise((resolve) => {
    answer = () => new Promise(resolve);
  });
  const ended = expect(caller.cases.draft(request)).rejects.toThrow("was cancelled");
  await asked;
  await caller.cases.cancelDraft({ datasetId });
  expect(await caller.cases.drafts({ datasetId })).toMatchObject({
    underWay: false,
    last: { ending: { kind: "cancelled" } },
  });
  await team.draft(["One"]);
  await ended;

  expect(await team.audit()).toContainEqual(expect.objectContaining({ calls: 1, costUsd: null }));
  expect((await caller.cases.drafts({ datasetId })).last?.ending).toMatchObject({ drafted: 1 });
});

it("says that the server stopped when it has gone silent, and drafts again", async () => {
  const team = await draftingTeam(messages(8));
  const { datasetId, request } = team;
  const { workspaceId } = team.actor;
  await server.app.db.drafting.create({
    data: { workspaceId, datasetId, request, attempt: "lost", aliveAt: new Date(0) },
  });
  expect((await team.caller.cases.drafts({ datasetId })).last?.ending).toMatchObject({
    cause: expect.stringContaining("server stopped"),
  });
  expect(await team.draft(["One"])).toMatchObject({ drafted: 1 });
});

it("undoes a discard, and takes a discard or an acceptance twice", async () => {
  const team = await draftingTeam(messages(8));
  const { caller, datasetId } = team;
  await team.draft(drafted(2));
  const before = await team.drafts();
  const first = { datasetId, draftIds: [before[0].id] };
  await caller.cases.discardDrafts(first);
  await caller.cases.discardDrafts(first);
  expect(await caller.cases.drafts({ datasetId })).toMatchObject({
    items: [before[1]],
    discarded: [before[0]],
  });
  await caller.cases.restoreDrafts(first);
  expect(await team.drafts()).toEqual(before);

  expect(await team.save(first)).toEqual(await team.save(first));
  await caller.cases.restoreDrafts(first);
  await team.save({ draftIds: before.map(({ id }) => id) });
  expect((await team.latest()).caseCount).toBe(10);
});

it("notices an edit or a save of a draft that a colleague has edited or saved", async () => {
  const team = await draftingTeam(messages(8));
  await team.draft(drafted(1));
  const [{ id: draftId, digest }] = await team.drafts();
  const edit = (input: string, seen: string | null) =>
    team.caller.cases.editDraft({ draftId, digest: seen, content: labelled(input) });

  await edit("Theirs", digest);
  await edit("Theirs", digest);
  await expect(edit("Mine", digest)).rejects.toThrow("has edited this draft");
  await expect(team.save({ draftIds: [draftId], draftDigests: { [draftId]: digest } })).rejects.toThrow(
    "edited a draft that you accepted",
  );
  await team.save({ draftIds: [draftId] });
  await expect(edit("Mine", digest)).rejects.toThrow("has saved this draft");
  await edit("Mine", null);
  expect(await team.drafts()).toMatchObject([{ content: { input: "Mine", writtenBy: "local/writer" } }]);
});

it("suggests the skill that a dataset names or was run with, and no other", async () => {
  const { caller, datasetId, train } = await teamWith(server, messages(8));
  const { skillId } = await caller.skills.create(form({ text: "Take it back.", name: "returns-desk" }));
  async function suggested(name: string, skill_name?: string) {
    const file = new File(
      [JSON.stringify({ skill_name, evals: [{ prompt: "a", expected: "b" }] })],
      "a.json",
    );
    return caller.cases.draftSkill(await caller.datasets.save(form({ file, name })));
  }

  expect(await suggested("router cases", "returns-desk")).toMatchObject({ skillId });
  expect(await suggested("Returns desk evals")).toMatchObject({ skillId });
  expect(await suggested("other", "missing")).toEqual({ skillId: null, named: "missing" });
  expect(await caller.cases.draftSkill({ datasetId })).toMatchObject({ skillId: null });
  await train(["a"]);
  const router = (await caller.skills.list({})).items.find(({ name }) => name === "router");
  expect(await caller.cases.draftSkill({ datasetId })).toMatchObject({ skillId: router?.id });
});
