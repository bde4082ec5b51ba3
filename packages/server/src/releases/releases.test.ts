import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { createTestDatabase } from "@whetstone/db/testing";
import { countRows, loadDump, upgrade } from "@whetstone/db/testing/dump";
import { startModelServer } from "@whetstone/testing";
import { describe, expect, it, onTestFinished } from "vitest";

import { version } from "../../../../package.json";
import { decryptKey } from "../connections/encryption";
import { openBrowser } from "../testing/browser";
import { factsOfRun, factsOfWorkspace, fetchLiveSkill } from "./testing/facts";
import { handler } from "./testing/fill";
import { callerOf, closeApp, finishRun, openApp } from "./testing/server";

const FIXTURES = path.join(import.meta.dirname, "testing/fixtures");
const RELEASES = readdirSync(FIXTURES).filter((name) => !name.startsWith("."));

it("has fixtures of this release, which `npm run release:record` writes", () => {
  expect(RELEASES).toContain(version);
});

describe.each(RELEASES)("a database of release %s", (release) => {
  const read = (name: string) => readFileSync(path.join(FIXTURES, release, name), "utf8");
  const { credentials, rows, workspace, liveSkill, stopped, undisturbed } = JSON.parse(read("expected.json"));

  async function restore() {
    const { url, db, drop } = await createTestDatabase({ migrated: false });
    const app = openApp(url, credentials.secret);
    onTestFinished(() => closeApp(app).then(drop));
    await loadDump(url, read("database.sql"));
    expect(await countRows(url)).toEqual(rows);
    expect(await db.$queryRaw`SELECT state FROM "Run" WHERE number = ${stopped.runNumber}`).toEqual([
      { state: JSON.parse(read("loop-state.json")) },
    ]);
    await upgrade(url);
    return { app, caller: await callerOf(app, credentials.email) };
  }

  it("shows what that release showed, and each run's report and calls", async () => {
    const { caller } = await restore();

    expect(await factsOfWorkspace(caller)).toMatchObject(workspace);
    for (const { number: runNumber, status } of (await caller.runs.list({})).items) {
      const [{ key }] = (await caller.runs.calls({ runNumber })).items;
      expect((await caller.runs.callDetail({ runNumber, key })).prompt.system).toContain("Support router");
      if (status === "done") expect(await caller.runs.report({ runNumber })).toContain("support-router");
    }
  });

  it("takes its password and its API key, and reads its provider key", async () => {
    const { app } = await restore();
    const browser = openBrowser(app);

    expect((await browser.signIn(credentials.email, credentials.password)).status).toBe(200);
    expect((await browser.list()).status).toBe(200);
    expect(await fetchLiveSkill(app, credentials.apiKey)).toMatchObject(liveSkill);
    const keyed = await app.db.connection.findFirstOrThrow({ where: { name: "keyed" } });
    expect(decryptKey(credentials.secret, keyed)).toBe(credentials.providerKey);
  });

  it("ends its stopped run as the undisturbed one ended, and pays for no call twice", async () => {
    const { app, caller } = await restore();
    const model = await startModelServer(handler);
    onTestFinished(model.close);
    await app.db.connection.updateMany({ where: { name: "local" }, data: { baseUrl: model.url } });

    await finishRun(app, stopped.runNumber);

    expect(await factsOfRun(caller, stopped.runNumber)).toMatchObject(undisturbed);
    const { target, optimizer } = undisturbed.calls;
    expect(model.requests).toHaveLength(target + optimizer - stopped.callsMade);
  });
});
