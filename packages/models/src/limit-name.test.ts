import { expect, it } from "vitest";

import { compatible } from "./testing/helpers";

const limits = (server) => server.requests.map(({ body }) => [body.max_tokens, body.max_completion_tokens]);

it("gives the limit its new name once a server asks for it, and keeps the hints", async () => {
  const refusal = {
    status: 400,
    text: "'max_tokens' is not supported here. Use 'max_completion_tokens' instead.",
  };
  const { server, ask } = await compatible(({ body }) => ("max_tokens" in body ? refusal : "{}"));
  const request = { maxOutputTokens: 64, effort: "high", replySchema: { type: "object" } };
  await ask(request);
  await ask(request);
  expect(limits(server)).toEqual([
    [64, undefined],
    [undefined, 64],
    [undefined, 64],
  ]);
  expect(server.requests[2].body).toMatchObject({ reasoning_effort: "high", response_format: {} });
});

it("keeps the old name after a request that was refused for another cause", async () => {
  const { server, ask } = await compatible(() => ({ status: 400, text: "max_tokens is too large" }));
  await expect(ask({ maxOutputTokens: 64 })).rejects.toMatchObject({ kind: "rejected" });
  expect(limits(server)).toEqual([[64, undefined]]);
});
