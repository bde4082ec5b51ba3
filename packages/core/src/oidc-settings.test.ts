import { expect, it } from "vitest";

import { InputError } from "./errors";
import { readOidcSettings } from "./oidc-settings";

const NEEDED = {
  WHETSTONE_URL: "https://whetstone.example",
  WHETSTONE_OIDC_ISSUER: "https://login.example/tenant/",
  WHETSTONE_OIDC_CLIENT_ID: "id",
  WHETSTONE_OIDC_CLIENT_SECRET: "secret\n",
  WHETSTONE_OIDC_DOMAINS: "Work.example, eu.work.example",
};

it("is off until it is set, and by default admits no stranger and leaves passwords on", () => {
  expect(
    readOidcSettings({ WHETSTONE_URL: NEEDED.WHETSTONE_URL, WHETSTONE_OIDC_ISSUER: "" }),
  ).toBeUndefined();
  expect(readOidcSettings(NEEDED)).toMatchObject({
    issuer: "https://login.example/tenant/",
    clientSecret: "secret",
    redirectUri: "https://whetstone.example/api/auth/oidc/callback",
    domains: ["work.example", "eu.work.example"],
    newcomerRole: null,
    trustEmail: false,
    passwords: true,
  });
});

it.each(Object.keys(NEEDED))("asks for %s", (name) => {
  expect(() => readOidcSettings({ ...NEEDED, [name]: "" })).toThrow(`also needs ${name}.`);
});

it.each([
  ["WHETSTONE_OIDC_ISSUER", "login.example"],
  ["WHETSTONE_OIDC_ISSUER", "http://login.example"],
  ["WHETSTONE_OIDC_ISSUER", "https://login.example/.well-known/openid-configuration"],
  ["WHETSTONE_OIDC_DOMAINS", "*"],
  ["WHETSTONE_OIDC_DOMAINS", "@work.example"],
  ["WHETSTONE_OIDC_DOMAINS", "work.example,"],
  ["WHETSTONE_OIDC_DOMAINS", "wor\u212A.example"],
  ["WHETSTONE_OIDC_ROLE", "owner"],
  ["WHETSTONE_OIDC_TRUST_EMAIL", "yes"],
  ["WHETSTONE_PASSWORDS", "0"],
])("names %s when it is %j", (name, value) => {
  const read = () => readOidcSettings({ ...NEEDED, [name]: value });
  expect(read).toThrow(InputError);
  expect(read).toThrow(`${name} must`);
});

it("does not turn passwords off where nobody could then sign in", () => {
  expect(() => readOidcSettings({ WHETSTONE_PASSWORDS: "off" })).toThrow("nobody could sign in");
});
