import type { Prisma } from "@whetstone/db";
import { afterAll, beforeAll, expect, it } from "vitest";

import type { Actor } from "../access/roles";
import { createAuth } from "../auth/auth";
import { createTestApp, type TestApp } from "../testing/harness";
import { createRunner } from "../workflow/runner";
import { AUDIT_ACTIONS } from "./actions";
import { handleAuditExport } from "./handler";
import { toSentence } from "./sentence";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

function record({ workspaceId, userId, name }: Actor, events: Partial<Prisma.AuditEventCreateManyInput>[]) {
  const usual = {
    workspaceId,
    actorId: userId,
    actorName: name,
    action: "run.start",
    targetId: "gone",
    details: {},
  };
  return test.app.db.auditEvent.createMany({ data: events.map((event) => ({ ...usual, ...event })) });
}

async function exporter() {
  const { app } = test;
  const runtime = { app, auth: createAuth(app, app.db), runner: createRunner(app) };
  const admin = await test.signUp();
  const { key } = await admin.caller.apiKeys.create({ name: "Logs", role: "viewer" });
  const headers = { authorization: `Bearer ${key}` };
  const get = (query: string) =>
    handleAuditExport(runtime, new Request(`http://localhost/api/audit/export?${query}`, { headers }));
  return { ...admin, get };
}

it.each([
  ["run.start", "run 3", {}, "started run 3"],
  ["skill.create", "router", {}, "added the skill router"],
  ["skill.add-version", "router", { number: 2 }, "added a version of the skill router (version 2)"],
  ["skill.go-live", "router", { from: 1, to: 2 }, "made a version live: router (from version 1 to 2)"],
  ["skill.roll-back", "router", { from: 2, to: 1 }, "rolled the skill router back (from version 2 to 1)"],
  ["review.approve", "review 4", { selfApproved: true }, "approved review 4 (self-approved)"],
  [
    "member.change-role",
    "Kim",
    { from: "viewer", to: "editor" },
    "changed Kim's role (from viewer to editor)",
  ],
  ["member.join", "Kim", { role: "editor" }, "joined the workspace (as editor)"],
  ["member.remove", "Kim", {}, "removed Kim"],
  ["member.remove", "Me", {}, "left the workspace"],
  ["key.revoke", "CI", {}, "revoked the API key CI"],
  ["policy.update", "Team", {}, "changed the review policy"],
  ["dataset.delete", null, {}, "deleted a dataset"],
])("words %s", (action, label, details, expected) => {
  const { before, named, after } = toSentence({ action, actorId: "Me", details }, { id: label ?? "", label });
  expect(before + (named ? label : "") + after).toBe(expected);
});

it("pages newest first, with no event twice or missed while more arrive", async () => {
  const { actor, caller } = await test.signUp();
  await record(
    actor,
    [1, 2, 3].map((number) => ({ details: { number } })),
  );

  const first = await caller.audit.list({ limit: 2 });
  await record(actor, [{ details: { number: 4 } }]);
  const second = await caller.audit.list({ limit: 2, cursor: first.nextCursor ?? "" });

  const labels = [...first.items, ...second.items].map(({ target }) => target.label);
  expect(labels).toEqual(["run 3", "run 2", "run 1", `Workspace of ${actor.name}`]);
  expect(second.nextCursor).toBeNull();
});

it("filters by person, by action or kind, and by whole days in UTC", async () => {
  const [{ actor, caller }, other] = [await test.signUp(), await test.signUp()];
  await record(actor, [
    { targetId: "a", createdAt: "2020-03-01T23:59:59.999Z" },
    { targetId: "b", createdAt: "2020-03-02T00:00:00Z", action: "review.request" },
    { targetId: "c", createdAt: "2020-03-02T23:59:59.999Z", action: "review.request-changes" },
    { targetId: "d", createdAt: "2020-03-03T00:00:00Z", actorId: other.actor.userId },
  ]);
  const found = async (filter: object) =>
    (await caller.audit.list(filter)).items.map(({ target }) => target.id).join("");

  expect(await found({ from: "2020-03-02", to: "2020-03-02" })).toBe("cb");
  expect(await found({ action: "review" })).toBe("cb");
  expect(await found({ action: "review.request" })).toBe("b");
  expect(await found({ person: other.actor.userId })).toBe("d");
  expect(await found({ person: actor.userId, action: "run", to: "2020-03-03" })).toBe("a");
  const { people, actions } = await caller.audit.choices();
  expect(people.map(({ id }) => id).sort()).toEqual([actor.userId, other.actor.userId].sort());
  expect(actions).toHaveLength(Object.keys(AUDIT_ACTIONS).length);
});

it("names a target that its row does not: by what it is now, else by the log, and never by another workspace's", async () => {
  const [{ actor, caller }, other] = [await test.signUp(), await test.signUp()];
  const dataset = ({ workspaceId }: Actor, name: string) =>
    test.app.db.dataset.create({ data: { workspaceId, name, kind: "task" } });
  const [mine, theirs] = [await dataset(actor, "mine"), await dataset(other.actor, "theirs")];
  await record(actor, [
    ...[mine.id, theirs.id, "old"].map((targetId) => ({ action: "dataset.create", targetId })),
    { action: "dataset.delete", targetId: "old", details: { label: "deleted" } },
  ]);

  const { items } = await caller.audit.list({ action: "dataset.create" });
  expect(items.map(({ target }) => [target.label, target.exists])).toEqual([
    ["deleted", false],
    [null, false],
    ["mine", true],
  ]);
});

it("exports every event that passes the filter, however many pages they fill", async () => {
  const { actor, get } = await exporter();
  await record(
    actor,
    Array.from({ length: 2001 }, (_, index) => ({ details: { number: index + 1 } })),
  );

  const lines = (await (await get("format=jsonl&action=run")).text()).trimEnd().split("\n");
  const csv = await get("action=run");

  expect(lines.map((line) => JSON.parse(line).details.number)).toEqual(lines.map((_, index) => 2001 - index));
  expect(lines).toHaveLength(2001);
  expect(JSON.parse(lines[0] ?? "")).toMatchObject({
    actor: actor.name,
    summary: `${actor.name} started run 2001`,
  });
  expect(csv.headers.get("content-disposition")).toMatch(/^attachment; filename="audit-log-[\d-]+\.csv"$/);
  expect((await csv.text()).trimEnd().split("\n")).toHaveLength(2002);
  expect(await (await get("format=jsonl&action=review")).text()).toBe("");
});

it("writes no cell that a spreadsheet would run, and leaves JSON as it was typed", async () => {
  const { actor, get } = await exporter();
  const names = ["=1+1", "+1+A1", "-1+A1", "@SUM(A1)", "\t=1"];
  await record(
    actor,
    names.map((name) => ({ action: "skill.create", actorName: name, details: { label: name } })),
  );

  const csv = await (await get("action=skill")).text();
  const jsonl = await (await get("action=skill&format=jsonl")).text();

  expect(csv).not.toMatch(/(^|,)"?[=+\-@\t]/m);
  for (const name of names) expect(csv).toContain(`'${name}`);
  expect(
    jsonl
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).actor),
  ).toEqual(names.toReversed());
});

it.each([
  ["format=xlsx", "csv"],
  ["from=2020-02-30", "not a date"],
  ["to=0000-01-01", "not a date"],
  ["action=run.fly", "no such action"],
  ["since=2020-01-01", "Remove the other"],
])("refuses to export %s", async (query, words) => {
  const response = await (await exporter()).get(query);
  expect([response.status, await response.json()]).toEqual([400, { error: expect.stringContaining(words) }]);
});
