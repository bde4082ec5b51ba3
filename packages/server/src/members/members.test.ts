import { afterAll, beforeAll, describe, expect, it } from "vitest";

import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";
import { newTeam } from "./testing/team";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

describe("the last admin", () => {
  it("cannot be demoted, be removed or leave", async () => {
    const team = await newTeam(test);
    const { caller, memberId } = team.admin;

    await expect(caller.members.changeRole({ memberId, role: "reviewer" })).rejects.toThrow(/only admin/);
    await expect(caller.members.remove({ memberId })).rejects.toThrow(/only admin/);
    await expect(caller.members.leave()).rejects.toThrow(/only admin/);
    expect(await team.roles()).toEqual(["admin"]);
    expect(await team.log()).toHaveLength(1);
  });

  type Admin = Awaited<ReturnType<typeof newTeam>>["admin"];
  it.each<[string, (one: Admin, other: Admin) => Promise<void>]>([
    ["demote each other", (one, { memberId }) => one.caller.members.changeRole({ memberId, role: "viewer" })],
    ["remove each other", (one, { memberId }) => one.caller.members.remove({ memberId })],
    ["both leave", (one) => one.caller.members.leave()],
  ])("stays when two admins %s at once", async (_, act) => {
    const team = await newTeam(test);
    const second = await team.join("admin");
    // Two open connections, or the first would finish while the second was connecting.
    await Promise.all([team.roles(), team.roles()]);
    const results = await Promise.allSettled([act(team.admin, second), act(second, team.admin)]);

    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect((await team.roles()).filter((role) => role === "admin")).toHaveLength(1);
  });
});

it.each(["changeRole", "remove"] as const)(
  "%s revokes what an admin made, and says so first",
  async (change) => {
    const team = await newTeam(test);
    const { members, apiKeys } = team.admin.caller;
    const { memberId, caller, page } = await team.join("admin");
    await apiKeys.create({ name: "kept", role: "viewer" });
    await caller.apiKeys.create({ name: "ci", role: "admin" });
    await caller.members.invite({ role: "viewer" });

    expect(await members.holdings({ memberId })).toEqual({ keys: ["ci"], invitations: 1 });
    await members[change]({ memberId, role: "editor" });

    expect((await page.send("/api/trpc/members.invitations")).status).toBe(change === "remove" ? 401 : 403);
    expect(await apiKeys.list()).toMatchObject([{ name: "kept" }]);
    expect((await team.log()).slice(-3)).toMatchObject([
      { action: change === "remove" ? "member.remove" : "member.change-role", details: { label: "admin" } },
      { action: "key.revoke", details: { label: "ci" } },
      { action: "invitation.revoke" },
    ]);
  },
);

describe("someone in two workspaces", () => {
  async function inTwo() {
    const [first, second] = [await newTeam(test), await newTeam(test)];
    const person = await first.join("admin");
    await person.page.post("/api/auth/invitation/accept", { token: await second.invite("viewer") });
    /** The first admin of the workspace that a request lands in, or the status that it is refused with. */
    async function landsIn(workspaceId: string | null = null) {
      const { body, status } = await person.page.send(
        "/api/trpc/members.list",
        {},
        { "x-whetstone-workspace": workspaceId },
      );
      return body.result?.data.json[0].id ?? status;
    }
    return { first, second, person, landsIn };
  }

  it("switches between them, and to no other", async () => {
    const { first, second, person, landsIn } = await inTwo();
    const switchTo = ({ workspaceId }: typeof first) =>
      person.page.post("/api/auth/workspace/switch", { workspaceId });
    const other = await newTeam(test);

    expect(await landsIn()).toBe(second.admin.memberId);
    expect((await switchTo(first)).body.role).toBe("admin");
    expect((await switchTo(other)).status).toBe(404);
    expect(await landsIn()).toBe(first.admin.memberId);
    expect(await landsIn(other.workspaceId)).toBe(401);
  });

  it("keeps each tab in its own workspace, with the role that they have there", async () => {
    const { first, person, landsIn } = await inTwo();
    const rename = (workspaceId: string | null) =>
      person.page.post(
        "/api/trpc/workspace.rename",
        { json: { name: "Renamed" } },
        { "x-whetstone-workspace": workspaceId },
      );

    expect(await landsIn(first.workspaceId)).toBe(first.admin.memberId);
    expect((await rename(null)).status).toBe(403);
    expect((await rename(first.workspaceId)).status).toBe(200);
    expect((await first.log()).at(-1)).toMatchObject({
      action: "workspace.rename",
      details: { to: "Renamed" },
    });
  });

  it("gets a download from the workspace that its address names", async () => {
    const { first, person } = await inTwo();
    const { body } = await person.page.send(`/api/trpc/members.list?workspace=${first.workspaceId}`);
    expect(body.result.data.json[0].id).toBe(first.admin.memberId);
    expect((await person.page.send("/api/trpc/members.list?workspace=%00%0A%E4%B8%80")).status).toBe(401);
  });

  it("stays signed in to one after removal from the other, and loses earlier sessions on rejoining", async () => {
    const { first, second, person, landsIn } = await inTwo();
    await first.admin.caller.members.remove(person);
    expect(await landsIn()).toBe(second.admin.memberId);

    const elsewhere = openBrowser(test.app);
    await elsewhere.signIn(person.email);
    await elsewhere.post("/api/auth/invitation/accept", { token: await first.invite("viewer") });
    expect((await elsewhere.list()).status).toBe(200);
    expect(await landsIn(first.workspaceId)).toBe(401);
  });

  it("lands in the other after leaving one, but a tab left open does not", async () => {
    const { first, second, person, landsIn } = await inTwo();
    await person.page.post("/api/trpc/members.leave", {});

    expect(await landsIn()).toBe(first.admin.memberId);
    expect(await landsIn(second.workspaceId)).toBe(401);
  });
});

it("signs out someone who is removed from their only workspace", async () => {
  const team = await newTeam(test);
  const person = await team.join("editor");
  await team.admin.caller.members.remove(person);
  const rejoined = await person.page.post("/api/auth/invitation/accept", {
    token: await team.invite("editor"),
  });
  expect(rejoined).toMatchObject({ status: 401, message: "You are signed out. Sign in again." });
});

it("makes another workspace, with its maker as its only member", async () => {
  const { caller, actor } = (await newTeam(test)).admin;
  await expect(caller.workspace.create({ name: " " })).rejects.toThrow(/Enter a name/);
  const { workspaceId } = await caller.workspace.create({ name: " Another " });

  expect(await caller.workspace.list()).toMatchObject([
    { id: workspaceId, name: "Another" },
    { id: actor.workspaceId },
  ]);
  expect(await test.callerFor({ ...actor, workspaceId }).members.list()).toMatchObject([{ role: "admin" }]);
});

it("sets the review policy, counts who may approve, and logs only a real change", async () => {
  const team = await newTeam(test);
  const { members } = team.admin.caller;
  await team.join("reviewer");
  await team.join("editor");
  const policy = { approvalsNeeded: 3, selfApproval: true };

  await expect(members.setPolicy({ ...policy, approvalsNeeded: 4 })).rejects.toThrow(/1 to 3/);
  await members.setPolicy(policy);
  await members.setPolicy(policy);
  expect(await members.policy()).toMatchObject({ ...policy, reviewers: 2 });
  expect((await team.log()).filter(({ action }) => action === "policy.update")).toMatchObject([
    { details: { from: "1 approval, no self-approval", to: "3 approvals, with self-approval" } },
  ]);
});
