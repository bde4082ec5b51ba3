import { expect, it } from "vitest";

import { compatible } from "./testing/helpers";

const replySchema = { type: "object" };
const schemasSent = (server) => server.requests.map(({ body }) => "response_format" in body);

it.each([
  { status: 400, text: "Unsupported parameter" },
  { status: 422, body: { detail: [{ loc: ["body", "response_format"] }] } },
  { status: 500, text: "Failed to parse grammar" },
])("goes on without the schema after %j, and remembers", async (refusal) => {
  const { server, ask } = await compatible(({ body }) => (body.response_format ? refusal : "{}"));
  expect(await ask({ replySchema })).toMatchObject({ text: "{}" });
  await ask({ replySchema });
  expect(schemasSent(server)).toEqual([true, false, false]);
});

it("keeps sending the schema when it was not the cause", async () => {
  const { server, ask } = await compatible(() => (server.requests.length <= 2 ? { status: 400 } : "{}"));
  await expect(ask({ replySchema })).rejects.toMatchObject({ kind: "rejected" });
  await ask({ replySchema });
  expect(schemasSent(server)).toEqual([true, false, true]);
});
