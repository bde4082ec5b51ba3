import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer } from "node:net";

import { hasTinyproxy, PROXY_PASSWORD, startModelServer, startProxy } from "@whetstone/testing";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { createModel } from "../create-model";
import { asker, watching } from "../testing/helpers";
import { outboundFetch, UnreachableError } from "./fetch";

vi.mock("node:dns/promises", () => ({
  lookup: vi.fn(() => Promise.reject(Object.assign(new Error("Unknown."), { code: "ENOTFOUND" }))),
}));

describe.skipIf(!process.env.CI && !hasTinyproxy())("through a proxy", () => {
  let server: Awaited<ReturnType<typeof startModelServer>>;
  let proxy: Awaited<ReturnType<typeof startProxy>>;
  beforeAll(async () => {
    server = await startModelServer(() => "Hi.");
    proxy = await startProxy({ "llm.test": server.url, "local.test": server.url });
  });
  afterAll(() => Promise.all([proxy.close(), server.close()]));
  afterEach(() => void vi.unstubAllEnvs());

  function use(url: string) {
    for (const [name, value] of Object.entries({ http_proxy: url, https_proxy: url, no_proxy: "other.test" }))
      vi.stubEnv(name, value);
  }

  /** What one request gives, and what the run's accounts are told of it. */
  async function ask(baseUrl: string, changes = {}) {
    const { watch, events } = watching();
    const model = createModel(
      { provider: "compatible", modelId: "m", apiKey: null, baseUrl },
      { retry: { attempts: 1 } },
    );
    const outcome = await asker(model)(changes, undefined, watch).catch((error) => error);
    return { outcome, events };
  }

  it("reaches a name that only the proxy knows, and does not pass the password on", async () => {
    use(proxy.url);
    expect((await ask("http://llm.test/v1")).outcome.text).toBe("Hi.");
    const reply = await outboundFetch("http://llm.test/v1/chat/completions", {
      method: "POST",
      body: JSON.stringify({ messages: [] }),
    });
    expect((await reply.json()).choices).toHaveLength(1);
    for (const { headers } of server.requests) {
      expect(headers.via).toContain("tinyproxy");
      expect(headers["proxy-authorization"]).toBeUndefined();
    }
  });

  it("reaches loopback directly", async () => {
    use(`http://${proxy.host}`);
    expect((await ask(server.url)).outcome.text).toBe("Hi.");
  });

  it.each([
    ["https://llm.test", "", /wants a password \(HTTP 407\)\. Put it in https_proxy/],
    ["http://llm.test", "", /wants a password \(HTTP 407\)\. Put it in http_proxy/],
    ["https://llm.test", "ada:wrong-secret@", /refused the password .* Check the user name and password/],
    ["http://llm.test", "ada:wrong-secret@", /may have sent this answer: check http_proxy/],
    ["https://blocked.test", `ada:${PROXY_PASSWORD}@`, /refused to connect to it \(HTTP 403\)\. Ask/],
    ["https://llm.test:8443", `ada:${PROXY_PASSWORD}@`, /refused to connect to it/],
  ])(
    "names the proxy that refuses %s for the user “%s”, and counts nothing as billed",
    async (origin, user, words) => {
      use(`http://${user}${proxy.host}`);
      const { outcome, events } = await ask(`${origin}/v1`);
      expect(outcome).toMatchObject({ kind: "fatal", message: expect.stringMatching(words) });
      expect(outcome.message).toContain(`proxy at ${proxy.host}`);
      expect(outcome.message).not.toMatch(/wrong-secret|proxy-password/);
      expect(events).toEqual(["sending", "turned away"]);
    },
  );

  it("checks the server's certificate inside the tunnel", async () => {
    use(proxy.url);
    expect((await ask("https://llm.test/v1")).outcome.message).toMatch(/not trusted.*NODE_EXTRA_CA_CERTS/);
    expect(proxy.tunnels).toEqual(["llm.test:443"]);
  });

  it("refuses a name that is link-local here, before the proxy hears of it", async () => {
    use(proxy.url);
    const before = server.requests.length;
    vi.mocked(lookup).mockResolvedValueOnce([{ address: "169.254.0.1", family: 4 }]);
    expect((await ask("http://local.test/v1")).outcome.message).toContain("link-local");
    await expect(outboundFetch("http://local.test/")).rejects.toThrow(UnreachableError);
    expect(server.requests).toHaveLength(before);
  });

  it("hangs up on a proxy that never answers, and names one that is down", async () => {
    const silent = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void silent.close());
    await once(silent, "listening");
    const host = `127.0.0.1:${silent.address().port}`;
    use(`http://${host}`);
    const stop = new AbortController();
    const fetched = outboundFetch("https://llm.test/", { signal: stop.signal }).catch((error) => error);
    const [socket] = await once(silent, "connection");
    stop.abort("Stopped.");
    expect(await fetched).toBe("Stopped.");
    await once(socket.resume(), "close");

    await once(silent.close(), "close");
    for (const origin of ["https://llm.test", "http://llm.test"]) {
      const { outcome, events } = await ask(origin);
      expect(outcome.message).toContain(`through the proxy at ${host} (ECONNREFUSED)`);
      expect(events).toEqual(["sending", "turned away"]);
    }
  });
});
