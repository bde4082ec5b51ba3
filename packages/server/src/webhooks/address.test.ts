import { readListedHosts } from "@whetstone/core/webhook-hosts";
import { describe, expect, it } from "vitest";

import { checkedLookup, checkWebhookUrl } from "./address";

// Nothing in this file opens a socket.

const check = (url: string, hosts = "", env = {}) => checkWebhookUrl(url, readListedHosts(hosts), env);

function resolveTo(addresses: string[], listed: boolean) {
  const found = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  return new Promise((resolve, reject) => {
    checkedLookup(async () => found, listed)("hooks.example", {}, (error, address) =>
      error ? reject(error) : resolve(address),
    );
  });
}

const inUrl = (address: string) => (address.includes(":") ? `[${address}]` : address);

describe("an address", () => {
  it.each([
    ...["127.0.0.1", "127.9.9.9", "0.0.0.0", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1"],
    ...["100.64.0.1", "100.127.255.254", "224.0.0.1", "::1", "::", "fc00::1", "fd12:3456::1"],
    ...["::ffff:127.0.0.1", "::ffff:a00:1", "::10.0.0.1", "64:ff9b::192.168.0.1", "2002:a00:1::"],
  ])("is refused at %s, written out or behind a name, unless its host is listed", async (address) => {
    const url = `https://${inUrl(address)}/hook`;
    expect(() => check(url)).toThrow("private network");
    await expect(resolveTo(["203.0.114.7", address], false)).rejects.toThrow("private network");
    expect(check(url, inUrl(address))).toBe(new URL(url).href);
    expect(await resolveTo([address], true)).toBe(address);
  });

  it.each(["169.254.0.7", "::ffff:169.254.0.7", "fe80::7", "64:ff9b::169.254.0.7"])(
    "is refused at %s even when its host is listed",
    async (address) => {
      expect(() => check(`https://${inUrl(address)}/`, inUrl(address))).toThrow("link-local");
      await expect(resolveTo([address], true)).rejects.toThrow("link-local");
    },
  );

  it.each(["172.32.0.1", "100.128.0.1", "11.0.0.1", "2600:1f18::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])(
    "passes at %s",
    async (address) => expect(await resolveTo([address], false)).toBe(address),
  );

  it.each([
    ["https://2130706433/", "private network"],
    ["https://0x7f.1/", "private network"],
    ["https://app.localhost/", "private network"],
    ["http://hooks.example/", "must start with https://"],
    ["https://me:hunter2@hooks.example/", "user name or password"],
    ["file:///etc/hosts", "whole https URL"],
    ["hooks.example/path", "whole https URL"],
  ])("is refused as %s", (url, why) => expect(() => check(url)).toThrow(why));

  it("keeps its query, and loses its fragment", () => {
    expect(check(" https://Hooks.Example/a?key=1#top")).toBe("https://hooks.example/a?key=1");
  });
});

describe("behind a proxy", () => {
  const env = { HTTPS_PROXY: "http://proxy.example:3128", NO_PROXY: "direct.example" };
  const hosts = "Hooks.Slack.example, *.corp.example, ci.example:8443";

  it.each(["hooks.slack.example", "a.b.corp.example", "ci.example:8443", "direct.example"])(
    "%s passes",
    (host) => {
      expect(check(`https://${host}/`, hosts, env)).toBe(`https://${host}/`);
    },
  );

  it.each(["other.example", "a.hooks.slack.example", "notcorp.example", "corp.example.net", "ci.example"])(
    "%s is refused",
    (host) => expect(() => check(`https://${host}/`, hosts, env)).toThrow("behind a proxy"),
  );
});

it.each(["https://hooks.example/T0KEN", "*", "a.*.example", "10.0.0.0/8", "a b"])(
  "refuses %s as a listed host, without repeating it",
  (entry) =>
    expect(() => readListedHosts(`ok.example,${entry}`)).toThrow(/^Entry 2 of [^0]*10\.0\.0\.5:8080\.$/),
);
