import { randomUUID } from "node:crypto";
import { inspect } from "node:util";

import { type AnyTRPCProcedure, TRPCError } from "@trpc/server";
import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { z } from "zod";

import { appRouter } from "../router";
import { createTestApp, type TestApp } from "../testing/harness";
import { buildInput, fieldPaths } from "../testing/schema-input";
import { type Seeded, seedWorkspace } from "../testing/seed";
import type { Actor } from "./roles";

const ID_FIELD = /^ids?$|(Id|Number)s?$/;
/** Named like ids, but they only mean something inside a row that another field names. */
const NOT_IDS = ["modelId", "caseId"];

const nameOf = (path: string) => path.split(".").at(-1) ?? "";

const procedures = Object.entries(
  appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>,
).map(([path, { _def }]) => {
  const schemas = _def.inputs as z.ZodType[];
  const idPaths = schemas
    .flatMap((schema) => fieldPaths(schema))
    .filter((field) => ID_FIELD.test(nameOf(field)) && !NOT_IDS.includes(nameOf(field)));
  return { path, type: _def.type, schemas, idPaths };
});
type Procedure = (typeof procedures)[number];

const job = routingJob({ cases: 30 });
let test: TestApp;
let models: ModelServer;
let victim: Seeded;
let outsider: Seeded;

beforeAll(async () => {
  test = await createTestApp();
  models = await startModelServer(job.handler);
  victim = await seedWorkspace(test, models.url);
  outsider = await seedWorkspace(test, models.url);
});
afterAll(async () => {
  await models.close();
  await test.close();
});

/** Values for the fields that a schema alone cannot fill well enough to be accepted. */
async function samples({ path }: Procedure, { workspaceId }: Actor): Promise<Record<string, unknown>> {
  const name = `new-${randomUUID()}`;
  const call = await test.app.db.call.findFirstOrThrow({ where: { workspaceId } });
  const file = path.startsWith("skills.")
    ? new File([job.skill.replace("support-router", name)], "SKILL.md")
    : new File([job.csv], "cases.csv");
  return { name, file, key: call.key, provider: "compatible", baseUrl: models.url, modelId: "target" };
}

/** An input of `owner`'s ids, but for the fields in `foreign`, which get the victim's. */
async function inputFor(procedure: Procedure, owner: Seeded, foreign: string[] = []): Promise<unknown> {
  const { path, schemas, idPaths } = procedure;
  const [schema, ...others] = schemas;
  if (!schema) return undefined;
  if (others.length > 0) throw new Error(`${path} has several input schemas. Merge them into one.`);
  const known = await samples(procedure, owner.actor);
  const filled = new Set<string>();
  const input = buildInput(schema, (name, field) => {
    if (!idPaths.includes(field)) return known[name];
    const ids: Record<string, unknown> = (foreign.includes(field) ? victim : owner).ids;
    const id = ids[name.replace(/s$/, "")];
    if (id === undefined) throw new Error(`${path} takes ${field}. Give seedWorkspace an id of that name.`);
    filled.add(field);
    return name.endsWith("s") ? [id] : id;
  });
  expect([...filled].sort(), `the ids of ${path}`).toEqual([...idPaths].sort());
  return input;
}

async function attempt(actor: Actor | null, { path }: Procedure, input: unknown) {
  // biome-ignore lint/suspicious/noExplicitAny: the path is only known at run time.
  const procedure = path.split(".").reduce((at: any, name) => at[name], test.callerFor(actor));
  try {
    const output = await procedure(input);
    const text = inspect(output, { depth: null, maxArrayLength: null, maxStringLength: null });
    return { code: "OK", text };
  } catch (error) {
    if (!(error instanceof TRPCError)) throw error;
    return { code: error.code, text: error.message };
  }
}

/** Every row of the victim's, in every table that has a workspace. */
async function victimRows(): Promise<Record<string, string[]>> {
  const { db } = test.app;
  const owned = await db.$queryRaw<{ table: string; column: string }[]>`
    SELECT table_name::text AS table, column_name::text AS column FROM information_schema.columns
    WHERE table_schema = 'public' AND (column_name = 'workspaceId' OR (table_name, column_name) = ('Workspace', 'id'))`;
  const rows: Record<string, string[]> = {};
  for (const { table, column } of owned) {
    const sql = `SELECT t::text AS row FROM "${table}" t WHERE "${column}" = $1 ORDER BY 1`;
    rows[table] = (await db.$queryRawUnsafe<{ row: string }[]>(sql, victim.actor.workspaceId)).map(
      ({ row }) => row,
    );
  }
  return rows;
}

async function attemptFromOutside(procedure: Procedure, input: unknown) {
  const before = await victimRows();
  const result = await attempt(outsider.actor, procedure, input);
  const { runNumber: _, ...ids } = victim.ids;
  for (const secret of [victim.mark, victim.actor.userId, ...Object.values(ids)]) {
    expect(result.text).not.toContain(secret);
  }
  expect(await victimRows()).toEqual(before);
  return result;
}

it("walks nested inputs and forms, against a workspace that has one of everything", async () => {
  const idsOf = (path: string) => procedures.find((procedure) => procedure.path === path)?.idPaths;
  expect(idsOf("runs.start")).toContain("targets.0.connectionId");
  expect(idsOf("skills.addVersion")).toContain("skillId");

  const empty = Object.entries(await victimRows()).filter(([, rows]) => rows.length === 0);
  expect(empty.map(([table]) => table)).toEqual(["Invitation"]);
});

describe.each(procedures)("$path", (procedure) => {
  const { type, idPaths } = procedure;

  it("refuses someone who is signed out", async () => {
    const { code } = await attempt(null, procedure, await inputFor(procedure, victim));
    expect(code).toBe("UNAUTHORIZED");
  });

  // Without this, a refusal below might only mean that the input was wrong.
  it("takes the same input from its owner", async () => {
    const owner = type === "query" ? victim : await seedWorkspace(test, models.url);
    const { code, text } = await attempt(owner.actor, procedure, await inputFor(procedure, owner));
    expect(["OK", "CONFLICT"], text).toContain(code);
  });

  // An optional id is left out, as by a list with no filter. One that is needed gets a made-up value.
  it("gives and changes nothing of another workspace's when it is told of none", async () => {
    const { code, text } = await attemptFromOutside(
      procedure,
      await inputFor({ ...procedure, idPaths: [] }, outsider),
    );
    expect(idPaths.length > 0 ? ["OK", "NOT_FOUND"] : ["OK"], text).toContain(code);
  });

  // One at a time as well, or a check of the first id would hide that the second has none.
  const choices = [...idPaths.map((field) => [field]), ...(idPaths.length > 1 ? [idPaths] : [])];
  for (const foreign of choices) {
    it(`does not find another workspace's ${foreign.join(", ")}`, async () => {
      const input = await inputFor(procedure, outsider, foreign);
      expect(await attemptFromOutside(procedure, input)).toMatchObject({ code: "NOT_FOUND" });
    });
  }
});
