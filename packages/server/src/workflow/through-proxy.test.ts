import { hasTinyproxy, startJsonServer, startProxy } from "@whetstone/testing";
import { expect, it, onTestFinished, vi } from "vitest";

import { routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp } from "../testing/harness";
import { inngestDriver } from "./inngest";

vi.mock("node:dns/promises", () => ({ lookup: async () => [{ address: "127.0.0.1", family: 4 }] }));

it.skipIf(!process.env.CI && !hasTinyproxy())(
  "sends a run's event to Inngest through the proxy",
  async () => {
    const test = await createTestApp();
    onTestFinished(() => test.close());
    const inngest = await startJsonServer(() => ({ body: { ids: ["1"], status: 200 } }));
    onTestFinished(inngest.close);
    const proxy = await startProxy({ "inngest.test": inngest.origin });
    onTestFinished(proxy.close);
    vi.stubEnv("http_proxy", proxy.url).stubEnv("no_proxy", "other.test");
    onTestFinished(() => void vi.unstubAllEnvs());
    await (await routingWorkspace(test)).start();
    const { id } = await test.app.db.run.findFirstOrThrow();
    const settings = { baseUrl: "http://inngest.test", eventKey: "key", signingKey: "abcd", dev: false };

    await inngestDriver(test.app, settings, { advance: vi.fn() }).send(id);

    expect(inngest.requests).toMatchObject([
      {
        path: "/e/key",
        headers: { via: expect.stringContaining("tinyproxy") },
        body: [{ data: { runId: id } }],
      },
    ]);
  },
);
