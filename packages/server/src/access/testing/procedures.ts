import { randomUUID } from "node:crypto";

import type { AnyTRPCProcedure } from "@trpc/server";
import { routingJob } from "@whetstone/testing";
import superjson from "superjson";
import type { z } from "zod";

import { CHECK_NAMES } from "../../reviews/checks/checks";
import { appRouter } from "../../router";
import { buildInput, fieldPaths } from "../../testing/schema-input";
import type { Sent } from "./send";
import type { Team } from "./team";

const ID_FIELD = /^ids?$|(Id|Number)s?$/;
/** Named like ids, but they name no row. They mean something inside a row that another field names, or to a cloud. */
const NOT_IDS = ["modelId", "caseId", "caseIds", "accessKeyId", "tenantId", "clientId"];

const DRAFTS = "whetstone_drafts: 1\ndrafts: [{ id: 1, input: Hello, expected: Hi }]\n";

const nameOf = (path: string) => path.split(".").at(-1) ?? "";
const job = routingJob({ cases: 30, testSplit: true });

export const PROCEDURES = Object.entries(
  appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>,
).map(([path, { _def }]) => {
  const [schema, ...others] = _def.inputs as z.ZodType[];
  if (others.length > 0) throw new Error(`${path} has several input schemas. Merge them into one.`);
  const idPaths = (schema ? fieldPaths(schema) : []).filter(
    (field) => ID_FIELD.test(nameOf(field)) && !NOT_IDS.includes(nameOf(field)),
  );
  return { path, type: _def.type, schema, idPaths };
});

type Procedure = (typeof PROCEDURES)[number];

/** Values for the fields that a schema alone cannot fill well enough to be accepted. */
async function samples(
  path: string,
  { caller, ids, modelUrl, callKey }: Team,
): Promise<Record<string, unknown>> {
  const name = `new-${randomUUID()}`;
  const skill = new File([job.skill.replace("support-router", name)], "SKILL.md");
  const file = path.startsWith("skills.") ? skill : new File([job.csv], "cases.csv");
  return {
    ...{ name, file, note: "Why.", key: callKey, callKey, position: 0, baselineCandidate: 0 },
    ...{ provider: "compatible", baseUrl: modelUrl, modelId: "target", headers: [] },
    ...(path === "reviews.approve" && {
      stamp: (await caller.reviews.get(ids)).stamp,
      acknowledged: CHECK_NAMES,
    }),
    ...(path === "remote.stage" && { skill, run: { method: null, targets: ["compatible/target"] } }),
    // The seeded run has used every other case.
    ...(path.endsWith(".measure") && { tuning: { openSealed: true } }),
    ...(path === "batches.saveSchedule" && { time: "06:30", timeZone: "UTC", maxCalls: 100 }),
    ...(path === "cases.draftTargets" && { names: [(await caller.datasets.get(ids)).name] }),
    ...(path === "cases.importDrafts" && { file: new File([DRAFTS], "a.drafts.yaml") }),
    ...(path.startsWith("webhooks.") && { url: modelUrl }),
    ...(path === "cases.file" && { hash: "attached" }),
    ...(path.startsWith("cases.") && { checks: [{ grader: "exact", oneOf: ["yes"] }] }),
  };
}

/** `ownerOf` gives the team whose id a field gets. Without one the field is left out, or made up if it is needed. */
export async function requestFor(
  { path, type, schema, idPaths }: Procedure,
  sender: Team,
  ownerOf: (field: string) => Team | undefined,
): Promise<Sent> {
  const known = await samples(path, sender);
  const unfilled = new Set(idPaths.filter(ownerOf));
  function fill(name: string, field: string): unknown {
    // A library would turn the run into a routing pass, which the seeded task set cannot be.
    if (field.split(".").includes("library")) return undefined;
    if (!idPaths.includes(field)) return known[name];
    const ids: Record<string, unknown> | undefined = ownerOf(field)?.ids;
    if (!ids) return undefined;
    const id = ids[name.replace(/s$/, "")];
    if (id === undefined) throw new Error(`${path} takes ${field}. Give seedTeam an id of that name.`);
    unfilled.delete(field);
    return name.endsWith("s") ? [id] : id;
  }
  const input = schema && buildInput(schema, fill);
  if (unfilled.size > 0)
    throw new Error(`No input of ${path} could be made with ${[...unfilled].join(", ")}.`);

  const at = `/api/trpc/${path}`;
  if (type === "query")
    return { method: "GET", path: `${at}?input=${encodeURIComponent(superjson.stringify(input))}` };
  return { method: "POST", path: at, body: input instanceof FormData ? input : superjson.serialize(input) };
}
