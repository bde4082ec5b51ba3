import { expect, it } from "vitest";

import { loopbackExemption, proxyFor, proxySecrets } from "./proxy";

const BOTH = { HTTP_PROXY: "http://plain.test:1", HTTPS_PROXY: "http://secure.test:2" };
const proxyOf = (url: string, env = {}) => proxyFor(new URL(url), { ...BOTH, ...env })?.url.origin ?? null;

it("goes by the scheme, prefers a lower-case variable, and takes a proxy with no scheme for http", () => {
  expect(proxyOf("http://a.test")).toBe("http://plain.test:1");
  expect(proxyOf("https://a.test")).toBe("http://secure.test:2");
  expect(proxyOf("https://a.test", { https_proxy: "lower.test:3" })).toBe("http://lower.test:3");
  expect(proxyOf("https://a.test", { https_proxy: "" })).toBe("http://secure.test:2");
  expect(proxyOf("https://a.test", { HTTPS_PROXY: undefined })).toBeNull();
});

it.each([
  "localhost",
  "LOCALHOST.",
  "app.localhost",
  "127.0.0.1",
  "127.9.9.9",
  "[::1]",
  "[::ffff:127.0.0.1]",
  "0.0.0.0",
])("reaches %s directly, even when the proxy's address is unusable", (host) =>
  expect(proxyOf(`http://${host}:11434/v1`, { HTTP_PROXY: "socks5://x.test" })).toBeNull(),
);

it.each([
  ["*", "a.test", true],
  ["corp.test", "llm.corp.test", true],
  [".corp.test", "corp.test", true],
  ["*.CORP.test", "llm.corp.test", true],
  ["other.test, corp.test:443", "corp.test", true],
  ["10.0.0.0/8", "10.2.3.4", true],
  ["fd00::/8", "[fd00::1]", true],
  ["[fd00::1]:443", "[fd00::1]", true],
  ["corp.test", "notcorp.test", false],
  ["corp.test:8443", "corp.test", false],
  ["10.0.0.0/8", "11.2.3.4", false],
  ["10.0.0.0/99,10.0.0.0/,.,,3.4", "10.2.3.4", false],
  ["", "localhost.corp.test", false],
])("with NO_PROXY=%s, whether %s is direct is %s", (list, host, isDirect) => {
  for (const name of ["NO_PROXY", "no_proxy"])
    expect(proxyOf(`https://${host}`, { [name]: list }) === null).toBe(isDirect);
});

it("reads an escaped password, and keeps it out of the address", () => {
  const env = { HTTPS_PROXY: "http://ada:p%2Fw%d@proxy.test:1" };
  expect(proxyFor(new URL("https://a.test"), env)).toMatchObject({
    url: new URL("http://proxy.test:1"),
    authorization: `Basic ${btoa("ada:p/w%d")}`,
  });
  expect(proxySecrets(env)).toEqual([btoa("ada:p/w%d"), "p%2Fw%d", "p/w%d"]);
});

it.each([
  "socks5://ada:hunter2@proxy.test",
  "http://ada:12/hunter2@proxy.test",
  "http://ada:hunter2#@proxy.test",
])("refuses %s without repeating it", (HTTPS_PROXY) =>
  expect(() => proxyOf("https://a.test", { HTTPS_PROXY })).toThrow(/^HTTPS_PROXY must be(?!.*hunter2)/),
);

it("adds loopback to what another program reaches directly", () => {
  const hosts = "corp.test,localhost,127.0.0.1,::1";
  expect(loopbackExemption({ ...BOTH, NO_PROXY: "corp.test" })).toEqual({ NO_PROXY: hosts, no_proxy: hosts });
  expect(loopbackExemption({})).toEqual({});
});
