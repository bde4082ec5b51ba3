import { writeZip } from "@whetstone/formats/package";
import { routingJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

let server: TestApp;
beforeAll(async () => {
  server = await createTestApp();
});
afterAll(() => server.close());

const job = routingJob({ cases: 40 });
// Nothing here calls a model, so no server listens at these.
const addressOf = (name: string) => `http://127.0.0.1:9/${name}`;
const zip = (text: string) =>
  new File([writeZip([{ path: "SKILL.md", bytes: Buffer.from(text) }])], "skill.zip");

async function withConnections(...names: string[]) {
  const { actor, caller } = await server.signUp();
  for (const name of names) {
    const connection = { name, baseUrl: addressOf(name), models: ["target"], concurrency: 1 };
    await caller.connections.create({ ...connection, provider: "compatible" });
  }
  const files = { skill: zip(job.skill), file: new File([job.csv], "cases.csv") };
  const stage = (run = {}, fields = {}) =>
    caller.remote.stage(
      form({
        ...{ ...files, name: "router", datasetName: "router/cases" },
        run: { method: null, targets: ["compatible/target"], ...run },
        ...fields,
      }),
    );
  const where = { workspaceId: actor.workspaceId };
  const { skill, skillVersion, dataset, sealedMark, auditEvent } = server.app.db;
  const rows = () =>
    Promise.all(
      [skill, skillVersion, dataset, sealedMark, auditEvent].map((table) => table.count({ where })),
    );
  return { caller, stage, rows };
}

it("writes nothing for a dry run or a refused one, and a dry run has the real plan", async () => {
  const { stage, rows } = await withConnections("local");
  const before = await rows();
  const run = { method: "mutations" };
  const dry = await stage(run, { dryRun: "true" });
  await expect(stage({ tuning: { maxCostUsd: 1 } })).rejects.toThrow("price");
  await expect(stage({ tuning: { fromALaterRelease: 1 } })).rejects.toThrow("same version");
  expect(await rows()).toEqual(before);

  expect(dry.plan.verdict).toMatchObject({ folds: 3, cases: 40 });
  expect(await stage(run)).toMatchObject({ plan: dry.plan, config: dry.config, skill: { created: true } });
});

it("reuses the versions that have the same content, whatever the dataset is called", async () => {
  const { caller, stage } = await withConnections("local");
  const { datasetVersionId } = await caller.datasets.save(
    form({ name: "Ours", file: new File([job.csv], "a.csv") }),
  );
  const [first, second] = [await stage(), await stage()];

  expect(first).toMatchObject({ start: { datasetVersionId }, dataset: { name: "Ours", created: false } });
  expect(second).toMatchObject({ start: first.start, skill: { created: false } });
});

it("makes versions of a baseline and of another description, and only the first is live", async () => {
  const { caller, stage } = await withConnections("local");
  const { start, config } = await stage(
    { description: "Another." },
    { baseline: zip(`${job.skill}\nOlder.`) },
  );

  expect(config.baseline).toBe("version");
  expect((await caller.skills.list()).items).toMatchObject([
    { live: { id: start.baselineVersionId }, latest: { id: start.skillVersionId, number: 3 } },
  ]);
  expect((await caller.skills.version(start)).text).toContain('description: "Another."');
});

it("finds a model by its connection, its provider or its address, and says when it cannot", async () => {
  const { stage } = await withConnections("east", "west");
  const targetsOf = async (run: object) => (await stage(run)).config.targets;

  await expect(stage()).rejects.toThrow(
    'Several connections have compatible/target. Name one of "east/target", "west/target".',
  );
  await expect(stage({ targets: ["openai/target"] })).rejects.toThrow(
    "No connection of this workspace has openai/target",
  );
  await expect(stage({ baseUrl: addressOf("north") })).rejects.toThrow("No connection at that --base-url");
  await expect(stage({ targets: ["builtin/keyword-router"], baseUrl: addressOf("east") })).rejects.toThrow(
    "only for",
  );
  expect(await targetsOf({ targets: ["west/target"] })).toEqual(["west/target"]);
  expect(await targetsOf({ baseUrl: `${addressOf("east")}/` })).toEqual(["east/target"]);
  const baseUrl = [addressOf("east"), `compatible/target=${addressOf("west")}`];
  expect(await targetsOf({ baseUrl })).toEqual(["west/target"]);
});

it("takes as rivals only live skills that say the same", async () => {
  const { caller, stage } = await withConnections("local");
  const { skillId } = await caller.skills.create(
    form({ text: "---\nname: bills\ndescription: Pays.\n---\nPay." }),
  );
  const file = new File(["query,should_trigger\nRoute this,true\nPay this,false\n"], "queries.csv");
  const against = (...rivals: object[]) => stage({ rivals }, { file });

  expect((await against()).config.rivals).toEqual([]);
  expect((await against({ name: "bills", description: "Pays." })).start.rivalSkillIds).toEqual([skillId]);
  await expect(against({ name: "bills", description: "Other." })).rejects.toThrow(
    "has a different description",
  );
  await expect(against({ name: "mail", description: "Sorts." })).rejects.toThrow("is not in this workspace");
});

it("plans a routing pass over skills that the workspace does not have", async () => {
  const { stage } = await withConnections("local");
  const library = [{ name: "unmerged", description: "For invoices." }];
  const file = new File(['[{"query":"Pay this","should_trigger":true}]'], "routing.json");
  const { start, config } = await stage({ library }, { file });
  expect([start.library, config.routes, config.rivals]).toEqual([library, true, library]);
});
