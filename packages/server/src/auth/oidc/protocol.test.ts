import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { openBrowser } from "../../testing/browser";
import { readIdentity } from "./identity";
import { type Company, startCompany, workEmail } from "./testing/company";

const DISCOVERY = "/.well-known/openid-configuration";

let company: Company;
beforeAll(async () => {
  company = await startCompany();
});
afterEach(() => {
  company.provider.faults.clear();
  vi.useRealTimers();
  vi.unstubAllEnvs();
});
afterAll(() => company.close());

async function expectRefused(refused: string, subject = company.hire().subject, env = {}) {
  const { db } = company.test.app;
  const users = await db.user.count();
  expect(await company.signIn(subject, openBrowser(company.serve(env)))).toMatchObject({
    refused,
    user: null,
  });
  expect(await db.user.count()).toBe(users);
}

describe("the way back from the provider", () => {
  it("works once, on any server, and only in the browser that set out", async () => {
    const { subject, email } = company.hire();
    const [page, victim] = [openBrowser(company.serve()), openBrowser(company.serve())];
    const path = await company.leave(page, subject, { next: "/runs/3?tab=cases" });

    expect(await company.comeBack(victim, path)).toMatchObject({ refused: "expired", user: null });
    await victim.post("/api/auth/oidc/start", {});
    expect(await company.comeBack(victim, path)).toMatchObject({ refused: "expired", user: null });

    const { location, user } = await company.comeBack(page.on(company.serve()), path);
    expect(location.href).toBe("http://127.0.0.1:3000/sign-in?next=%2Fruns%2F3%3Ftab%3Dcases");
    expect(user.email).toBe(email);
    expect((await company.comeBack(page, path)).refused).toBe("expired");
  });

  it("refuses a code that was stolen from another browser's sign-in", async () => {
    const stolen = await company.leave(openBrowser(company.serve()), company.hire().subject);
    const thief = openBrowser(company.serve());
    const own = await company.leave(thief, company.hire().subject);

    const path = own.replace(/code=[^&]+/, /code=[^&]+/.exec(stolen)?.[0] ?? "");
    expect(await company.comeBack(thief, path)).toMatchObject({ refused: "bad-reply", user: null });
    expect(company.logged.at(-1)).toContain("invalid_grant");
  });

  it("refuses a late return, another issuer's, and a person who cancels", async () => {
    const page = openBrowser(company.serve());
    const leave = () => company.leave(page, company.hire().subject);
    const mixedUp = (await leave()).replace(/iss=[^&]+/, "iss=other");
    expect(await company.comeBack(page, mixedUp)).toMatchObject({ refused: "bad-reply", user: null });
    await expectRefused("denied", "");

    const late = await leave();
    vi.setSystemTime(Date.now() + 11 * 60_000);
    expect(await company.comeBack(page, late)).toMatchObject({ refused: "expired", user: null });
  });

  it("keeps its cookie small enough for a browser, however long the page's address is", async () => {
    const invitationToken = await company.team.invite("viewer");
    for (const next of [`/${"a".repeat(490)}`, `/${"a".repeat(9000)}`]) {
      const { headers } = await openBrowser(company.serve()).post("/api/auth/oidc/start", {
        next,
        invitationToken,
      });
      // The rest is room for eight known-browser marks.
      expect(headers.get("set-cookie")?.length).toBeLessThan(3000);
    }
  });
});

describe("the ID token", () => {
  function reissue(changes: Record<string, unknown>, signer?: "stranger" | "nobody") {
    const { provider } = company;
    provider.faults.set("/token", (body) => ({
      ...body,
      id_token: provider.reissue(body.id_token, changes, signer),
    }));
  }

  it("is accepted when it is signed again unchanged", async () => {
    reissue({});
    expect((await company.signIn(company.hire().subject)).refused).toBeNull();
  });

  it.each([
    { iss: "https://other.example" },
    { aud: "another client" },
    { aud: ["whetstone", "another client"], azp: "another client" },
    { nonce: "another" },
    { nonce: undefined },
    { exp: 1 },
    { sub: "" },
  ])("is refused with %j", async (changes) => {
    reissue(changes);
    await expectRefused("bad-reply");
  });

  it.each(["stranger", "nobody"] as const)("is refused when signed by %s", async (signer) => {
    reissue({}, signer);
    await expectRefused("bad-reply");
  });

  it("must be there", async () => {
    company.provider.faults.set("/token", ({ id_token: _, ...body }) => body);
    await expectRefused("bad-reply");
  });
});

describe("the provider", () => {
  const start = (env = {}) => openBrowser(company.serve(env)).post("/api/auth/oidc/start", {});

  it("may be down when the server starts, and is used as soon as it is back", async () => {
    company.provider.faults.set(DISCOVERY, "down");
    const page = openBrowser(company.serve());
    expect(await page.post("/api/auth/oidc/start", {})).toMatchObject({
      status: 502,
      message: expect.stringContaining("could not reach your identity provider"),
    });
    company.provider.faults.clear();
    expect((await company.signIn(company.hire().subject, page)).refused).toBeNull();
  });

  it.each(["/token", "/jwks"])("may go down at %s", async (path) => {
    company.provider.faults.set(path, "down");
    await expectRefused("unreachable");
  });

  it.each([
    [{ issuer: "https://other.example" }, "calls itself https://other.example"],
    [{ token_endpoint: "http://other.example/token" }, "must be an https address"],
  ])("is not used when it announces %j", async (changes, cause) => {
    company.provider.faults.set(DISCOVERY, (body) => ({ ...body, ...changes }));
    expect((await start()).status).toBe(502);
    expect(company.logged.at(-1)).toContain(cause);
  });

  it("is asked through the proxy that the environment names", async () => {
    const tunnels: unknown[] = [];
    const proxy = createServer().on("connect", ({ url }, socket) => {
      tunnels.push(url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    vi.stubEnv("https_proxy", `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
    vi.stubEnv("no_proxy", "other.example");
    company.provider.faults.set(DISCOVERY, (body) => ({
      ...body,
      token_endpoint: "https://login.work.example/token",
    }));

    await expectRefused("unreachable");
    expect(tunnels).toEqual(["login.work.example:443"]);
  });

  it("has its refusal of the client secret logged, without the secret", async () => {
    await expectRefused("bad-reply", undefined, { WHETSTONE_OIDC_CLIENT_SECRET: "a-mistyped-secret" });
    expect(company.logged.at(-1)).toContain("invalid_client");
    expect(company.logged.join()).not.toContain("a-mistyped-secret");
  });

  it("gets the client secret in the body when it takes no other way", async () => {
    const methods = { token_endpoint_auth_methods_supported: ["client_secret_post"] };
    company.provider.faults.set(DISCOVERY, (body) => ({ ...body, ...methods }));
    expect((await company.signIn(company.hire().subject)).refused).toBeNull();
  });
});

describe("an address", () => {
  const TRUSTING = { WHETSTONE_OIDC_TRUST_EMAIL: "1" };

  it.each([
    ["kim@wor\u212A.example", "no-address"],
    ["\u212Aim@work.example", "no-address"],
    ["kim@w\u043Erk.example", "no-address"],
    ["kim@other.example@work.example", "no-address"],
    ['"kim@other.example"@work.example', "no-address"],
    ["kim@work.example\n", "no-address"],
    [" kim@work.example", "no-address"],
    ["kim@work.example.", "no-address"],
    [undefined, "no-address"],
    ["kim@eu.work.example", "domain"],
    ["kim@network.example", "domain"],
    ["kim@work.example.other.example", "domain"],
    ["work.example@other.example", "domain"],
  ])("is refused as %j", (email, refused) => expectRefused(refused, company.hire({ email }).subject));

  it.each([
    [{ email_verified: false }, TRUSTING],
    [{ email_verified: "false" }, TRUSTING],
    [{ email_verified: undefined, xms_edov: false }, TRUSTING],
    [{ email_verified: undefined }, {}],
  ])("is not verified by %j, with %j", (claims, env) =>
    expectRefused("unverified", company.hire(claims).subject, env),
  );

  it.each([
    [{ email_verified: "true" }, {}],
    [{ email_verified: undefined, xms_edov: true }, {}],
    [{ email_verified: undefined }, TRUSTING],
  ])("is verified by %j, with %j", async (claims, env) => {
    const { subject, email } = company.hire(claims);
    expect((await company.signIn(subject, openBrowser(company.serve(env)))).user.email).toBe(email);
  });

  it("is taken from the user info when the ID token is silent, but only that address and that person's", async () => {
    const email = workEmail();
    const { subject } = company.hire({
      email_verified: undefined,
      userInfo: { email, email_verified: true },
    });
    expect((await company.signIn(subject)).user.email).toBe(email);

    company.provider.faults.set("/me", (body) => ({ ...body, sub: "another" }));
    await expectRefused("bad-reply", subject);
  });

  it("needs a Workspace account at Google", async () => {
    const { oidc } = company.serve({ WHETSTONE_OIDC_ISSUER: "https://accounts.google.com" }).settings;
    const claims = { sub: "1", email: "kim@work.example", email_verified: true };
    const read = (more: object) =>
      readIdentity(oidc, { claims: { ...claims, ...more }, askForMore: async () => null });

    await expect(read({})).rejects.toMatchObject({ reason: "domain" });
    expect(await read({ hd: "work.example" })).toMatchObject({ email: claims.email });
  });
});
