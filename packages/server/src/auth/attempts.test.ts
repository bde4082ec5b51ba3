import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { createDb } from "@whetstone/db";
import { HAS_PGBOUNCER, startPgBouncer } from "@whetstone/db/testing/pgbouncer";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

import { newEmail, newTeam, tokenOf } from "../members/testing/team";
import type { Settings } from "../settings";
import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";
import { clientAddress } from "./client-address";

/** Better Auth refuses one this long without hashing it, which keeps these tests quick. */
const WRONG = "x".repeat(200);
const RIGHT = "a long password";

let test: TestApp;
/** The headers that Node gives a request that comes over a real socket, from 127.0.0.1. */
let fromSocket: Record<string, string>;

beforeAll(async () => {
  test = await createTestApp({ settings: { trustedProxies: "127.0.0.1" } });
  const server = createServer((request, response) => response.end(JSON.stringify(request.headers)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const seen = await (await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}`)).json();
  fromSocket = Object.fromEntries(Object.entries<string>(seen).filter(([name]) => name.startsWith("x-")));
  server.close();
});
afterAll(() => test.close());

/** A browser behind the trusted proxy. */
function at(address: string, page = openBrowser(test.app)) {
  const post = (path: string, body: object) =>
    page.post(`/api/auth/${path}`, body, { ...fromSocket, "x-forwarded-for": address });
  return { post, signIn: (email: string, password = RIGHT) => post("sign-in/email", { email, password }) };
}

async function statuses(count: number, attempt: (index: number) => Promise<{ status: number }>) {
  const replies = await Promise.all(Array.from({ length: count }, (_, index) => attempt(index)));
  const counts: Record<number, number> = {};
  for (const { status } of replies) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

it.each<[Partial<Settings>, string, string | null]>([
  [{}, "192.0.2.1", "127.0.0.1"],
  [{ trustedProxies: "10.0.0.1" }, "192.0.2.1", "127.0.0.1"],
  [{ trustedProxies: "127.0.0.1" }, "192.0.2.1, 192.0.2.2", "192.0.2.2"],
  [{ trustedProxies: "127.0.0.0/8, 10.0.0.0/8" }, "192.0.2.1, ::ffff:192.0.2.2, 10.1.2.3", "192.0.2.2"],
  [{ trustedProxies: "127.0.0.1" }, "2001:DB8::1:2:3:4", "2001:db8:0:0::/64"],
  [{ trustedProxies: "127.0.0.1" }, "127.0.0.1", null],
  [{ trustedProxies: "127.0.0.1" }, "192.0.2.1, unknown", null],
  [{ publicUrl: "https://whetstone.example" }, "192.0.2.1", null],
])("with %o, takes a request forwarded for %s to be from %s", (settings, forwarded, address) => {
  const headers = new Headers({ ...fromSocket, "x-forwarded-for": forwarded });
  expect(clientAddress(headers, { ...test.app.settings, trustedProxies: undefined, ...settings })).toBe(
    address,
  );
});

it("stops one address guessing at an account, in a burst too, and lets its owner in from another", async () => {
  const { email } = await (await newTeam(test)).join("viewer");
  const guesser = at("192.0.2.10");

  expect(await statuses(14, (n) => guesser.signIn(n % 2 ? email.toUpperCase() : email, WRONG))).toEqual({
    401: 10,
    429: 4,
  });
  const refused = await guesser.signIn(email);
  expect(refused).toMatchObject({ status: 429, message: expect.stringMatching(/Try again in \d+ minutes/) });
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await at("192.0.2.11").signIn(email)).status).toBe(200);
});

it("stops many addresses guessing at an account, but not its owner's browser or a reset link", async () => {
  const team = await newTeam(test);
  const member = await team.join("viewer");
  const { email } = member;
  const anothersBrowser = (await team.join("viewer")).page;
  const guesser = openBrowser(test.app);

  expect(await statuses(32, (n) => at(`198.51.100.${n}`, guesser).signIn(email, WRONG))).toEqual({
    401: 30,
    429: 2,
  });
  expect((await at("192.0.2.20", anothersBrowser).signIn(email)).status).toBe(429);
  expect((await at("192.0.2.20", member.page).signIn(email)).status).toBe(200);
  expect(await statuses(11, () => at("192.0.2.20", member.page).signIn(email, WRONG))).toEqual({
    401: 10,
    429: 1,
  });

  const token = tokenOf(await team.admin.caller.members.resetLink(member));
  expect((await at("192.0.2.20").post("password/reset", { token, password: RIGHT })).status).toBe(200);
});

it("stops one address guessing at many accounts, until the window ends", async () => {
  const { email, page } = await (await newTeam(test)).join("viewer");
  const guesser = at("192.0.2.30");

  expect(await statuses(52, () => guesser.signIn(newEmail(), WRONG))).toEqual({ 401: 50, 429: 2 });
  expect((await guesser.signIn(email)).status).toBe(429);
  expect((await at("192.0.2.30", page).signIn(email)).status).toBe(200);
  await test.app.db.$executeRaw`UPDATE "FailureCount" SET "endsAt" = "endsAt" - interval '15 minutes'`;
  expect((await guesser.signIn(email)).status).toBe(200);

  await at("192.0.2.30").signIn(email, WRONG);
  expect(await test.app.db.failureCount.findMany()).toMatchObject(Array(3).fill({ failures: 1 }));
});

it.skipIf(!HAS_PGBOUNCER)(
  "holds one limit across two servers, one behind PgBouncer, and counts no attempt that it refused",
  async () => {
    const { email } = await (await newTeam(test)).join("viewer");
    const pgBouncer = await startPgBouncer(test.app.settings.databaseUrl);
    const db = createDb(pgBouncer.url);
    onTestFinished(() => db.$disconnect().finally(pgBouncer.stop));
    const [first, second] = [at("192.0.2.35"), at("192.0.2.35", openBrowser({ ...test.app, db }))];

    expect(await statuses(40, (n) => (n % 2 ? first : second).signIn(email, WRONG))).toEqual({
      401: 10,
      429: 30,
    });
    expect(await statuses(2, (n) => (n % 2 ? first : second).signIn(email))).toEqual({ 429: 2 });
    expect((await at("192.0.2.36").signIn(email)).status).toBe(200);
  },
);

it("counts wrong links of every kind together, and no link that works", async () => {
  const team = await newTeam(test);
  const token = await team.invite("viewer");
  const guesser = at("192.0.2.40", (await team.join("viewer")).page);
  const paths = [
    "invitation/preview",
    "invitation/accept",
    "password/preview",
    "password/reset",
    "sign-up/email",
  ];
  const wrong = {
    token: "wrong",
    invitationToken: "wrong",
    name: "Name",
    email: newEmail(),
    password: RIGHT,
  };

  for (let n = 0; n < 21; n++) expect((await guesser.post("invitation/preview", { token })).status).toBe(200);
  expect(await statuses(25, (n) => guesser.post(paths[n % 5] ?? "", wrong))).toEqual({ 404: 20, 429: 5 });
  expect((await at("192.0.2.41").post("invitation/preview", { token })).status).toBe(200);
});

it("stops a session that was left open from guessing its password", async () => {
  const { page } = await (await newTeam(test)).join("viewer");
  const guess = () => page.post("/api/auth/password/change", { currentPassword: WRONG, password: RIGHT });
  expect(await statuses(11, guess)).toEqual({ 403: 10, 429: 1 });
});
