import superjson from "superjson";
import { afterAll, beforeAll, expect, it } from "vitest";

import { newTeam } from "../members/testing/team";
import { appRouter } from "../router";
import { routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const withKey = (actor, requestKey: string) => appRouter.createCaller({ app: test.app, actor, requestKey });

it("starts one run for a request that arrives three times, and another for a new key or other settings", async () => {
  const { actor, start } = await routingWorkspace(test);
  const { config, models, skill, dataset } = await (await start()).get();
  const numberOf = async (key: string, tuning = {}) => {
    const { runNumber } = await withKey(actor, key).runs.start({
      ...{
        skillVersionId: skill.versionId,
        datasetVersionId: dataset.versionId,
        method: null,
        optimizer: null,
      },
      ...{ targets: [models[config.targets[0]]], tuning },
    });
    return runNumber;
  };
  expect(await Promise.all([numberOf("a"), numberOf("a"), numberOf("a")])).toEqual([2, 2, 2]);
  expect([await numberOf("a"), await numberOf("b"), await numberOf("a", { repeats: 2 })]).toEqual([2, 3, 4]);
});

it("gives a repeat the same invitation link over HTTP, and stores nothing that shows it", async () => {
  const team = await newTeam(test);
  const [one, other] = [await team.join("admin"), await team.join("admin")];
  const invite = async ({ page }) => {
    const sent = await page.post(
      "/api/trpc/members.invite",
      { json: { role: "viewer" } },
      { "x-whetstone-request": "k" },
    );
    return superjson.deserialize<{ link: string; expiresAt: Date }>(sent.body.result.data);
  };
  const first = await invite(one);
  expect(await invite(one)).toEqual({ ...first, expiresAt: expect.any(Date) });
  expect(await one.caller.members.invitations()).toHaveLength(1);
  expect((await invite(other)).link).not.toBe(first.link);

  const receipts = await test.app.db.receipt.findMany({ where: { workspaceId: team.workspaceId } });
  expect(receipts).toHaveLength(2);
  expect(JSON.stringify(receipts)).not.toContain(first.link.split("#")[1]);
});

it("tells two uploads apart by their bytes", async () => {
  const { actor } = await test.signUp();
  const save = (name: string) =>
    withKey(actor, "k").skills.create(
      form({ file: new File([`---\nname: ${name}\ndescription: Helps.\n---\nHelp.`], "SKILL.md") }),
    );
  const first = await save("aa");
  expect(await save("aa")).toEqual(first);
  expect((await save("bb")).skillId).not.toBe(first.skillId);
});

it("carries out a request again after it was refused", async () => {
  const { actor, caller } = await test.signUp();
  const connection = {
    name: "local",
    provider: "compatible",
    baseUrl: "http://127.0.0.1:1/v1",
    models: ["m"],
    concurrency: 1,
  };
  const { id: connectionId } = await caller.connections.create(connection);
  const create = () => withKey(actor, "k").connections.create(connection);
  await expect(create()).rejects.toThrow("already a connection named");
  await caller.connections.delete({ connectionId });
  expect((await create()).name).toBe("local");
});

it("asks for a look before it repeats a change that a dead server may have made", async () => {
  const { actor, caller } = await test.signUp();
  const invite = () => withKey(actor, "k").members.invite({ role: "viewer" });
  await invite();
  const cutOff = { result: null, aliveAt: new Date(Date.now() - 60_000) };
  await test.app.db.receipt.updateMany({ where: { workspaceId: actor.workspaceId }, data: cutOff });

  await expect(invite()).rejects.toThrow("may be done already");
  expect(await caller.members.invitations()).toHaveLength(1);
  await invite();
  expect(await caller.members.invitations()).toHaveLength(2);
});
