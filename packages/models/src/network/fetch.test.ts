import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

import { expect, it, onTestFinished } from "vitest";

import { outboundFetch } from "./fetch";

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

it("sends a form, and reads a compressed answer", async () => {
  const origin = await serve(async (request, response) => {
    const sent = `${request.headers["content-type"]} ${await text(request)}`;
    response.writeHead(201, { "content-encoding": "gzip" }).end(gzipSync(sent));
  });
  const body = new FormData();
  body.set("file", new File(["März"], "a.txt"));
  const reply = await outboundFetch(origin, { method: "POST", body });
  expect(reply.status).toBe(201);
  expect(await reply.text()).toMatch(/^multipart\/form-data; boundary=.*März/s);
});

it("returns a redirect without following it, and an answer that has no body", async () => {
  const origin = await serve(({ url }, response) =>
    response.writeHead(url === "/" ? 307 : 204, { location: "/b" }).end(),
  );
  const redirect = await outboundFetch(origin);
  expect([redirect.status, redirect.headers.get("location")]).toEqual([307, "/b"]);
  await redirect.body?.cancel();
  expect((await outboundFetch(`${origin}/b`)).status).toBe(204);
});

it("fails the reading of a body that is aborted, and survives one that is cancelled", async () => {
  const origin = await serve((_, response) => void response.write("Half"));
  await (await outboundFetch(origin)).body?.cancel();
  const stop = new AbortController();
  const reply = await outboundFetch(origin, { signal: stop.signal });
  stop.abort();
  await expect(reply.text()).rejects.toThrow();
});

it("says so when a server hangs up in the middle of a body", async () => {
  const origin = await serve((_, response) => void response.write("Half", () => response.destroy()));
  await expect(outboundFetch(origin).then((reply) => reply.text())).rejects.toThrow();
});
