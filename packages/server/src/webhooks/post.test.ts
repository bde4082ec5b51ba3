import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

import { readListedHosts } from "@whetstone/core/webhook-hosts";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";

import { post } from "./post";

// No name is looked up outside this process.
vi.mock("node:dns/promises", () => ({
  lookup: () => Promise.reject(Object.assign(new Error("hooks.example is unknown"), { code: "ENOTFOUND" })),
}));

beforeEach(() => void vi.stubEnv("no_proxy", "*"));
afterEach(() => void vi.unstubAllEnvs());

/** A server on loopback that does as it likes with each request. */
async function rawReceiver(answer: (socket: Socket) => void) {
  const requests: string[] = [];
  const closes: Promise<unknown>[] = [];
  const server = createServer((socket) => {
    closes.push(new Promise((resolve) => socket.on("close", resolve)));
    socket.on("error", () => {});
    socket.once("data", (data) => {
      requests.push(String(data));
      answer(socket);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { port: (server.address() as AddressInfo).port, requests, closes };
}

function postTo(url: string, more: Partial<Parameters<typeof post>[1]> = {}) {
  const { signal } = new AbortController();
  return post(new URL(url), {
    body: "{}",
    headers: {},
    hosts: readListedHosts("127.0.0.1"),
    signal,
    ...more,
  });
}

const reply =
  (head: string, body = "") =>
  (socket: Socket) =>
    void socket.end(`HTTP/1.1 ${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);

function endless(head: string, piece: string) {
  return (socket: Socket) => {
    socket.write(head);
    const timer = setInterval(() => socket.write(piece), 2);
    socket.on("close", () => clearInterval(timer));
  };
}

it.each([
  ["hangs", () => {}],
  ["trickles its headers", endless("HTTP/1.1 200 OK\r\nx-slow: ", "a")],
  ["only ever says that it is working", endless("", "HTTP/1.1 102 Processing\r\n\r\n")],
  ["switches protocols", endless("HTTP/1.1 101 Go\r\nconnection: upgrade\r\nupgrade: other\r\n\r\n", "a")],
])("gives up on a receiver that %s, and closes the connection", async (_, answer) => {
  const { port, closes } = await rawReceiver(answer);
  const result = await postTo(`http://127.0.0.1:${port}/`, { timeoutMs: 200 });
  expect(result).toEqual({ status: null, problem: expect.stringMatching(/did not answer within|dropped/) });
  await Promise.all(closes);
});

it.each([
  [200, null],
  [500, "The receiver answered 500."],
])("takes the status %i from an endless reply, and closes the connection", async (status, problem) => {
  const { port, closes } = await rawReceiver(endless(`HTTP/1.1 ${status} So\r\n\r\n`, "a".repeat(500_000)));
  expect(await postTo(`http://127.0.0.1:${port}/`)).toMatchObject({ status, problem });
  await Promise.all(closes);
});

it("follows no redirect", async () => {
  const target = await rawReceiver(reply("200 OK"));
  const { port } = await rawReceiver(reply(`307 Go\r\nlocation: http://127.0.0.1:${target.port}/`));
  expect(await postTo(`http://127.0.0.1:${port}/`)).toEqual({
    status: 307,
    problem: expect.stringContaining("redirect"),
  });
  expect(target.closes).toEqual([]);
});

it.each([
  ["404 No", "Cannot POST /T0KEN", "The receiver answered 404."],
  ["410 Gone", "channel_is_archived", "The receiver answered 410 (channel_is_archived)."],
  ["999 Odd", "", "The receiver could not be reached (no valid HTTP reply). Check the address."],
])("keeps nothing of the reply %s but an error that Slack documents", async (head, body, problem) => {
  const { port } = await rawReceiver(reply(head, body));
  expect(await postTo(`http://127.0.0.1:${port}/T0KEN`)).toMatchObject({ problem });
});

it("connects to the address that it checked, and to a private one only for a listed host", async () => {
  const { port, closes } = await rawReceiver(reply("204 Fine"));
  const resolve = vi.fn(async () => [{ address: "127.0.0.1", family: 4 }]);
  expect((await postTo(`https://hooks.example:${port}/`, { resolve })).problem).toContain("private network");
  expect((await postTo(`http://127.0.0.1:${port}/`, { hosts: [] })).problem).toContain("private network");
  expect(closes).toEqual([]);

  const hosts = readListedHosts("hooks.example");
  expect(await postTo(`http://hooks.example:${port}/`, { resolve, hosts })).toEqual({
    status: 204,
    problem: null,
  });
  expect(resolve).toHaveBeenCalledTimes(2);
});

it("goes through the proxy to a listed host only, and names no host when the proxy refuses", async () => {
  const proxy = await rawReceiver((socket) =>
    reply(proxy.requests.at(-1)?.startsWith("CONNECT") ? "403 No" : "200 OK")(socket),
  );
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, `http://127.0.0.1:${proxy.port}`);
  vi.stubEnv("no_proxy", "none.example");
  const hosts = readListedHosts("hooks.example");

  expect((await postTo("https://other.example/", { hosts })).problem).toContain("behind a proxy");
  expect(proxy.requests).toEqual([]);
  expect((await postTo("http://hooks.example/T0KEN", { hosts })).status).toBe(200);
  expect(proxy.requests[0]).toMatch(/^POST http:\/\/hooks.example\/T0KEN /);
  const { problem } = await postTo("https://hooks.example/T0KEN", { hosts });
  expect(problem).toMatch(/^The receiver could not be reached through the proxy/);
  expect(problem).not.toMatch(/hooks\.example|T0KEN/);
});
