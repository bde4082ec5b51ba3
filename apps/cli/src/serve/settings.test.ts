import { homedir } from "node:os";
import path from "node:path";

import { InputError } from "@whetstone/core";
import { expect, it } from "vitest";

import { readServeSettings } from "./settings";

it("needs no settings, and takes an empty one as unset", () => {
  const defaults = {
    host: "127.0.0.1",
    port: 3000,
    dataDir: path.join(homedir(), ".whetstone"),
    exposed: false,
  };

  expect(readServeSettings({})).toEqual(defaults);
  expect(readServeSettings({ PORT: "", WHETSTONE_HOST: "", DATABASE_URL: "", WHETSTONE_SECRET: "" })).toEqual(
    defaults,
  );
});

it.each(["127.0.0.1", "127.8.9.1", "localhost", "::1", "[::1]"])("allows INNGEST_DEV on %s", (host) => {
  expect(readServeSettings({ WHETSTONE_HOST: host, INNGEST_DEV: "1" }).exposed).toBe(false);
});

it.each([
  { WHETSTONE_HOST: "0.0.0.0" },
  { WHETSTONE_HOST: "::" },
  { WHETSTONE_HOST: "192.0.2.7" },
  { WHETSTONE_HOST: "127.0.0.1.example" },
  { WHETSTONE_URL: "https://whetstone.example" },
])("counts %o as exposed, and refuses INNGEST_DEV there", (environment) => {
  expect(readServeSettings({ ...environment, INNGEST_DEV: "0" }).exposed).toBe(true);
  for (const INNGEST_DEV of ["1", "true", "http://inngest.example:8288"]) {
    expect(() => readServeSettings({ ...environment, INNGEST_DEV })).toThrow(/INNGEST_DEV accepts unsigned/);
  }
});

it.each([
  ["PORT", "http"],
  ["PORT", "65536"],
  ["PORT", "-1"],
  ["WHETSTONE_SECRET", "too short"],
  ["WHETSTONE_URL", "whetstone.example:3000"],
  ["WHETSTONE_URL", "https://example.com/whetstone"],
  ["WHETSTONE_URL", "https://example.com/?team=1"],
  ["WHETSTONE_LOG_LEVEL", "loud"],
  ["WHETSTONE_WEBHOOK_HOSTS", "https://hooks.example/path"],
  ["WHETSTONE_TRUSTED_PROXIES", "proxy.example"],
  ["WHETSTONE_TRUSTED_PROXIES", "::1, 10.0.0.0/33"],
])("names %s when it is %j", (name, value) => {
  expect(() => readServeSettings({ [name]: value })).toThrow(InputError);
  expect(() => readServeSettings({ [name]: value })).toThrow(name);
});

it("checks WHETSTONE_URL whatever it listens on", () => {
  const on = (WHETSTONE_URL: string) => () => readServeSettings({ WHETSTONE_HOST: "0.0.0.0", WHETSTONE_URL });
  expect(on("whetstone.example")).toThrow("must be a whole address");
  expect(on("https://whetstone.example:8443/")).not.toThrow();
});

it.each([
  [{ INNGEST_BASE_URL: "http://127.0.0.1:8288" }, "needs INNGEST_EVENT_KEY and INNGEST_SIGNING_KEY."],
  [{ INNGEST_EVENT_KEY: "event" }, "needs INNGEST_SIGNING_KEY."],
  [{ INNGEST_SIGNING_KEY: "abcd", INNGEST_DEV: "0" }, "needs INNGEST_EVENT_KEY."],
])("names the key that %o lacks, which a dev server does not need", (environment, message) => {
  expect(() => readServeSettings(environment)).toThrow(message);
  expect(() => readServeSettings({ ...environment, INNGEST_DEV: "1" })).not.toThrow();
  const keys = { INNGEST_EVENT_KEY: "event", INNGEST_SIGNING_KEY: "abcd" };
  expect(() => readServeSettings({ ...environment, ...keys })).not.toThrow();
});
