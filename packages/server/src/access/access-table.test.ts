import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { type ModelServer, routingJob, startModelServer } from "@whetstone/testing";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";

import { API_ROUTES } from "../api/http";
import { createAuth } from "../auth/auth";
import { AUTH_ROUTES } from "../auth/handler";
import type { Runtime } from "../runtime";
import { createTestApp, type TestApp } from "../testing/harness";
import { type Snapshot, takeSnapshot } from "../testing/snapshot";
import { createRunner } from "../workflow/runner";
import { type Caller, makeCallers } from "./testing/callers";
import { PROCEDURES, requestFor } from "./testing/procedures";
import { MOUNTS, type Sent, send } from "./testing/send";
import { PROCEDURE_RULES, ROUTE_RULES, type Rule, type SessionRule } from "./testing/table";
import { seedTeam, type Team } from "./testing/team";

const APP_FOLDER = fileURLToPath(new URL("../../../../apps/web/src/app", import.meta.url));
const RANKS = ["viewer", "editor", "reviewer", "admin"];
/** With 409 the caller was let in and the ids were found, but the state of things forbids it. */
const LET_IN = [200, 409];

let test: TestApp;
let runtime: Runtime;
let models: ModelServer;
let snapshot: Snapshot;
let home: Team;
let other: Team;
let callers: Caller[];
let outsiders: Caller[];

beforeAll(async () => {
  [test, models] = await Promise.all([createTestApp(), startModelServer(routingJob({ cases: 30 }).handler)]);
  const { app } = test;
  runtime = { app, auth: createAuth(app, app.db), runner: createRunner(app) };
  home = await seedTeam(test, runtime, models.url);
  other = await seedTeam(test, runtime, models.url);
  ({ callers, outsiders } = await makeCallers(home, other));
  // Those who have left can use only an invitation that was made since.
  await app.db.invitation.updateMany({ data: { createdAt: new Date() } });
  snapshot = await takeSnapshot(app.db);
});
afterEach(() => snapshot.restore());
afterAll(() => Promise.all([models.close(), test.close()]));

/** The status that a caller is refused with, or null. */
function refusalOf(rule: Rule, { role, hasSession }: Caller): number | null {
  if (!role) return 401;
  // The review's author is the editor, and every key is the admin's.
  const [lowest = "", inPerson] = (rule === "its author or a reviewer" ? "editor in person" : rule).split(
    " ",
  );
  return RANKS.indexOf(role) < RANKS.indexOf(lowest) || (inPerson && !hasSession) ? 403 : null;
}

function expectNothingOfHome(text: string) {
  const ids = Object.values(home.ids).filter((id) => typeof id === "string");
  for (const secret of [home.mark, home.admin.userId, ...ids]) expect(text).not.toContain(secret);
}

async function expectRule(rule: Rule, request: Sent) {
  for (const caller of callers.filter((one) => refusalOf(rule, one) !== null)) {
    const { status, text } = await send(runtime, caller.credentials, request);
    expect(status, `${caller.name}: ${text}`).toBe(refusalOf(rule, caller));
    if (!caller.role) expectNothingOfHome(text);
  }
  expect(await snapshot.changedTables(), "changed by a refused request").toEqual([]);

  // Without this, a refusal might only mean that the input was wrong.
  for (const caller of callers.filter((one) => refusalOf(rule, one) === null)) {
    const { status, text } = await send(runtime, caller.credentials, request);
    expect(LET_IN, `${caller.name}: ${text}`).toContain(status);
    if (request.method !== "GET") await snapshot.restore();
  }
}

async function expectKeptOut(rule: Rule, request: Sent, statuses: number[]) {
  // The other workspace's review is not its admin's either, so only that admin in person gets as far as its ids.
  for (const caller of outsiders.filter((one) => refusalOf(rule, one) === null)) {
    const { status, text } = await send(runtime, caller.credentials, request);
    expect(statuses, `${caller.name}: ${text}`).toContain(status);
    expectNothingOfHome(text);
    if (request.method === "GET") continue;
    expect(await snapshot.changedTables(home.ids.workspaceId), `changed by ${caller.name}`).toEqual([]);
    if (status !== 404) await snapshot.restore();
  }
}

describe("the table", () => {
  it("has every procedure", () => {
    expect(PROCEDURES.map((procedure) => procedure.path).sort()).toEqual(Object.keys(PROCEDURE_RULES).sort());
  });

  it("has every route", () => {
    const files = readdirSync(APP_FOLDER, { recursive: true, encoding: "utf8" }).filter((file) =>
      /\broute\.\w+$/.test(file),
    );
    const found = files.map((file) => {
      const methods = readFileSync(path.join(APP_FOLDER, file), "utf8").match(
        /\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g,
      );
      return [path.dirname(file).replaceAll(path.sep, "/"), methods?.join(" ")];
    });
    const mounts = Object.entries(MOUNTS).map(([folder, [methods]]) => [folder, methods] as const);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(mounts));

    const plain = mounts
      .filter(([folder]) => !folder.includes("["))
      .flatMap(([folder, methods]) => methods.split(" ").map((method) => `${method} /${folder}`));
    const routes = [...plain, ...AUTH_ROUTES, ...API_ROUTES.map((route) => `${route.method} ${route.path}`)];
    expect(routes.sort()).toEqual(Object.keys(ROUTE_RULES).sort());
  });

  it("finds ids in nested inputs and forms, and tries them on a workspace that has one of everything", async () => {
    const idsOf = (name: string) => PROCEDURES.find((procedure) => procedure.path === name)?.idPaths;
    expect(idsOf("runs.start")).toContain("targets.0.connectionId");
    expect(idsOf("skills.addVersion")).toContain("skillId");
    expect(await snapshot.emptyTables(home.ids.workspaceId)).toEqual([]);
  });

  it("notices a change to a workspace, and undoes it", async () => {
    await home.caller.workspace.rename({ name: "Changed" });
    expect(await snapshot.changedTables(home.ids.workspaceId)).toEqual(["AuditEvent", "Workspace"]);
    expect(await snapshot.changedTables(other.ids.workspaceId)).toEqual([]);
    await snapshot.restore();
    expect(await snapshot.changedTables()).toEqual([]);
  });
});

describe.each(PROCEDURES.filter((procedure) => procedure.path in PROCEDURE_RULES))("$path", (procedure) => {
  const { idPaths } = procedure;
  const rule = PROCEDURE_RULES[procedure.path] as Rule;
  const request = (sender: Team, ownerOf: (field: string) => Team | undefined) =>
    requestFor(procedure, sender, ownerOf);

  it(`lets in ${rule}, and nobody below`, async () => {
    await expectRule(rule, await request(home, () => home));
  });

  // An optional id is left out, as by a list with no filter. One that is needed gets a made-up value.
  it("gives and changes nothing of another workspace's when it is told of none", async () => {
    await expectKeptOut(
      rule,
      await request(other, () => undefined),
      idPaths.length > 0 ? [200, 400, 404] : LET_IN,
    );
  });

  // One at a time as well, or a check of the first id would hide that the second has none.
  for (const foreign of [...idPaths.map((field) => [field]), ...(idPaths.length > 1 ? [idPaths] : [])]) {
    it(`does not find another workspace's ${foreign.join(", ")}`, async () => {
      await expectKeptOut(
        rule,
        await request(other, (field) => (foreign.includes(field) ? home : other)),
        [404],
      );
    });
  }
});

async function expectSessionRule(
  { member, stranger = member, noSession = member }: SessionRule,
  request: () => Sent,
) {
  for (const { name, credentials, role, hasSession } of [
    ...callers,
    ...outsiders.map((one) => ({ ...one, role: null })),
  ]) {
    const { status, text } = await send(runtime, credentials, request());
    expect(status, `${name}: ${text}`).toBe(hasSession ? (role ? member : stranger) : noSession);
    if (status >= 400) expect(await snapshot.changedTables(), `changed by ${name}`).toEqual([]);
    else await snapshot.restore();
  }
}

it.each(Object.entries(ROUTE_RULES))("%s", async (route, { rule, body }) => {
  const [method = "", pattern = ""] = route.split(" ");
  const request = (): Sent => ({
    method,
    path: pattern.replace(":name", `skill-${home.mark}`),
    body: body?.(home),
  });
  if (typeof rule !== "string") return expectSessionRule(rule, request);
  await expectRule(rule, request());
  if (!pattern.includes(":name")) return expectKeptOut(rule, request(), [200]);
  // The refusal repeats the name that was asked for, which holds the mark.
  for (const { credentials } of outsiders)
    expect((await send(runtime, credentials, request())).status).toBe(404);
});

it("takes no approval from an API key of any role, though it takes the same from the key's maker", async () => {
  const procedure = PROCEDURES.find((one) => one.path === "reviews.approve") as (typeof PROCEDURES)[number];
  const request = await requestFor(procedure, home, () => home);
  const approveAs = (name: string) =>
    send(runtime, callers.find((one) => one.name === name)?.credentials ?? {}, request);

  for (const role of RANKS) {
    const refusal = { status: 403, text: expect.stringContaining("An API key cannot") };
    expect(await approveAs(`${role} key`)).toMatchObject(refusal);
  }
  expect(await snapshot.changedTables()).toEqual([]);
  expect((await approveAs("admin")).status).toBe(200);
  expect(await snapshot.changedTables()).toEqual(expect.arrayContaining(["Decision", "LiveChange", "Skill"]));
});
