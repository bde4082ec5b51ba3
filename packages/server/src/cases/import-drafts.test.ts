import { inputKey } from "@whetstone/core";
import { writeDraftsFile } from "@whetstone/formats/drafts";
import { afterAll, beforeAll, expect, it } from "vitest";

import { messages } from "../datasets/testing/files";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";
import { labelled, teamWith } from "./testing/team";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

async function team(size: number) {
  const made = await teamWith(server, messages(size));
  const { caller, datasetId } = made;
  return {
    ...made,
    waiting: async () => (await caller.cases.drafts({ datasetId })).items,
    spent: () => server.app.db.spentInput.count({ where: { workspaceId: made.actor.workspaceId } }),
    bring(contents, examplesSeen: string[] = []) {
      const drafts = contents.map((content, id) => ({
        id,
        accept: true,
        content,
        reason: "Why",
        source: "Codex",
      }));
      const file = new File([writeDraftsFile({ skill: "router", examplesSeen, drafts })], "a.drafts.yaml");
      return caller.cases.importDrafts(form({ datasetId, file }));
    },
  };
}

it("imports drafts to wait, without copies, and marks only a model's as model-written", async () => {
  const { bring, waiting, cases, save, caller, datasetId, spent } = await team(5);
  const [first] = await cases();
  const own = [
    labelled("Where is my kettle?"),
    { ...labelled("Cancel the order"), writtenBy: "a/b" },
    labelled("Ring me"),
  ];
  const all = [...own, labelled(first.input.toUpperCase()), { input: "A query", shouldTrigger: true }];

  expect(await bring(all, [inputKey(first)])).toEqual({ added: 3, copies: 1, otherKind: 1 });
  expect([(await cases()).length, await spent()]).toEqual([5, 1]);
  const drafts = await waiting();
  expect(drafts[0]).toMatchObject({ reason: "Why", source: "Codex" });

  await caller.cases.discardDrafts({ datasetId, draftIds: [drafts[2].id] });
  expect(await bring(own)).toMatchObject({ added: 0, copies: 3 });
  await save({ draftIds: [drafts[0].id, drafts[1].id] });
  expect((await cases()).slice(5).map(({ writtenBy }) => writtenBy)).toEqual([undefined, "a/b"]);
  await expect(bring(all.slice(-1))).rejects.toThrow("no task drafts");
});

it("refuses a draft that has become a copy while it waited", async () => {
  const { bring, waiting, save } = await team(5);
  await bring([labelled("Where is my kettle?")]);
  await save({ add: [labelled("Hello, where is my kettle")] });
  await expect(save({ draftIds: [(await waiting())[0].id] })).rejects.toThrow("is a copy of another case");
  expect(await waiting()).toHaveLength(1);
});

it("lends no sealed case to the command line, and spends the examples only when asked", async () => {
  const { caller, datasetId, cases, spent } = await team(160);
  const { examples, open } = await caller.cases.draftExamples({ datasetId, spend: false });
  const unsealed = (await cases()).filter(({ sealed }) => !sealed).map(({ input }) => input);
  expect(unsealed).toHaveLength(128);
  expect(open.map(({ input }) => input)).toEqual(unsealed);
  expect(unsealed).toEqual(expect.arrayContaining(examples.map(({ input }) => input)));
  expect(await spent()).toBe(0);
  await caller.cases.draftExamples({ datasetId });
  expect(await spent()).toBe(30);
});
