import { afterAll, beforeAll, expect, it } from "vitest";

import { PROCEDURES } from "../access/testing/procedures";
import { MOUNTS } from "../access/testing/send";
import { AUTH_ROUTES } from "../auth/handler";
import { openBrowser } from "../testing/browser";
import { createTestApp, type TestApp } from "../testing/harness";

const CHANGES = [
  ...AUTH_ROUTES.filter((route) => route.startsWith("POST ")).map((route) => route.slice("POST ".length)),
  ...PROCEDURES.filter(({ type }) => type === "mutation").map(({ path }) => `/api/trpc/${path}`),
];

let test: TestApp;
let page: ReturnType<typeof openBrowser>;
beforeAll(async () => {
  test = await createTestApp();
  page = openBrowser(test.app);
  await page.signUp("admin@example.com");
});
afterAll(() => test.close());

it("knows every route that takes a change", () => {
  const changing = Object.keys(MOUNTS).filter((folder) => MOUNTS[folder][0] !== "GET");
  // Inngest's requests are signed, and its route reads no cookie.
  expect(changing).toEqual(["api/auth/[...path]", "api/inngest", "api/trpc/[trpc]"]);
  expect(CHANGES).toEqual(expect.arrayContaining(["/api/auth/sign-out", "/api/trpc/datasets.save"]));
});

it.each([
  ["another port", "http://127.0.0.1:3001", "a page at another address"],
  ["nowhere", null, "needs an Origin header"],
])("refuses every change and upload that brings a cookie from %s", async (_, origin, cause) => {
  const refusal = { status: 403, message: expect.stringContaining(cause) };
  const body = new FormData();
  body.set("file", new File(["input,expected\nHello,greeting\n"], "cases.csv"));

  for (const path of CHANGES) {
    expect(await page.post(path, { json: {} }, { origin }), path).toMatchObject(refusal);
    expect(await page.send(path, { method: "POST", body }, { origin }), path).toMatchObject(refusal);
  }
  expect((await page.list()).status).toBe(200);
});
