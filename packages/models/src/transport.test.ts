import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, Socket } from "node:net";

import { startJsonServer } from "@whetstone/testing";
import { expect, it, onTestFinished, vi } from "vitest";

import { post } from "./transport";

vi.mock("node:dns/promises", () => ({ lookup: vi.fn(async () => [{ address: "127.0.0.1", family: 4 }]) }));

it("connects to the address that the guarded lookup gave", async () => {
  const server = await startJsonServer(() => ({ body: "Hi." }));
  onTestFinished(server.close);
  const response = await post(server.origin.replace("127.0.0.1", "localhost"), { body: "{}" });
  expect(await response.text()).toBe("Hi.");
  expect(lookup).toHaveBeenCalledExactlyOnceWith("localhost", expect.objectContaining({ all: true }));
});

it("turns TCP keep-alive on before the answer comes, on a new connection and on a reused one", async () => {
  const setKeepAlive = vi.spyOn(Socket.prototype, "setKeepAlive");
  onTestFinished(() => setKeepAlive.mockRestore());
  const settings = [];
  const server = await startJsonServer(() => {
    settings.push(setKeepAlive.mock.lastCall);
    return {};
  });
  onTestFinished(server.close);
  await post(server.origin, { body: "{}" });
  await post(server.origin, { body: "{}" });
  expect(settings).toEqual(Array(2).fill([true, 15_000]));
});

it("ends an aborted request that is still connecting, and counts it as not sent", async () => {
  const stop = new AbortController();
  // It never answers the TLS handshake.
  const server = createServer((socket) => {
    onTestFinished(() => void socket.destroy());
    stop.abort();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const posted = post(`https://127.0.0.1:${server.address().port}`, { body: "{}", signal: stop.signal });
  await expect(posted).rejects.toMatchObject({
    failure: { lost: false, reason: expect.stringContaining("aborted") },
  });
});
