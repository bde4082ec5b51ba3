import { lookup } from "node:dns/promises";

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
