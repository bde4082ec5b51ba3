import { afterAll, beforeAll, expect, it } from "vitest";

import { newTeam } from "../members/testing/team";
import { createTestApp, type TestApp } from "../testing/harness";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const LOCAL = { name: "local", provider: "compatible", baseUrl: "http://127.0.0.1:1/v1", models: ["m"] };

/** Each opens a form, and gives what it was opened on and the input that saves a choice of 1 or 2. */
const FORMS = {
  "connections.update": async ({ admin }) => {
    const { id, stamp } = await admin.caller.connections.create({ ...LOCAL, concurrency: 8 });
    return { seen: stamp, input: (concurrency) => ({ ...LOCAL, connectionId: id, concurrency }) };
  },
  "members.setPolicy": async ({ admin }) => ({
    seen: (await admin.caller.members.policy()).stamp,
    input: (approvalsNeeded) => ({ approvalsNeeded, selfApproval: true }),
  }),
  "members.changeRole": async ({ join }) => {
    const { memberId } = await join("viewer");
    return { seen: "viewer", input: (choice) => ({ memberId, role: choice === 1 ? "editor" : "reviewer" }) };
  },
  "workspace.rename": async ({ admin }) => ({
    seen: (await admin.caller.workspace.list())[0].name,
    input: (choice) => ({ name: `Name ${choice}` }),
  }),
};

it.each(Object.keys(FORMS))(
  "%s refuses to save over a newer save, until the person has been told",
  async (path) => {
    const team = await newTeam(test);
    const [one, other] = [await team.join("admin"), await team.join("admin")];
    const { seen, input } = await FORMS[path](team);
    const save = ({ page }, choice: number, stamp: string) =>
      page.post(`/api/trpc/${path}`, { json: { ...input(choice), seen: stamp } });

    expect((await save(one, 1, seen)).status).toBe(200);
    const logged = (await team.log()).length;
    const refused = await save(other, 2, seen);
    expect(refused).toMatchObject({ status: 409, message: expect.stringContaining("Someone else has") });
    expect(await team.log()).toHaveLength(logged);
    expect((await save(other, 2, refused.body.error.json.data.newerStamp)).status).toBe(200);
    expect(await team.log()).toHaveLength(logged + 1);
  },
);
