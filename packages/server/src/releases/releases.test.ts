import { readdirSync } from "node:fs";

import { GRADING_RULES } from "@whetstone/core/rules";
import { describe, expect, it } from "vitest";

import { version } from "../../../../package.json";
import { decryptKey } from "../connections/encryption";
import { openBrowser } from "../testing/browser";
import { factsOfWorkspace, fetchLiveSkill } from "./testing/facts";
import { FIXTURES, readFixture, restore } from "./testing/restore";
import { findRun, finishRun } from "./testing/server";

const RELEASES = readdirSync(FIXTURES).filter((name) => !name.startsWith("."));

it("has fixtures of this release, which `npm run release:record` writes", () => {
  expect(RELEASES).toContain(version);
});

describe.each(RELEASES)("a database of release %s", (release) => {
  const { credentials, workspace, liveSkill, stopped } = JSON.parse(readFixture(release, "expected.json"));

  it("shows what that release showed, and each run's cases, calls, report and JSON", async () => {
    const { caller } = await restore(release);

    expect(await factsOfWorkspace(caller)).toMatchObject(workspace);
    for (const { number: runNumber, rules } of (await caller.runs.list({})).items) {
      const [{ key }] = (await caller.runs.calls({ runNumber })).items;
      expect((await caller.runs.callDetail({ runNumber, key })).prompt.system).toContain("Support router");
      expect((await caller.runs.cases({ runNumber })).items).not.toHaveLength(0);
      const [report, json] = [
        await caller.runs.report({ runNumber }),
        await caller.runs.download({ runNumber }),
      ];
      expect(report).toContain("support-router");
      expect(report + json).not.toMatch(/undefined|NaN/);
      expect(JSON.parse(json).grading_rules).toBe(rules);
    }
  });

  it("takes its password and its API key, and reads its provider key", async () => {
    const { app } = await restore(release);
    const browser = openBrowser(app);

    expect((await browser.signIn(credentials.email, credentials.password)).status).toBe(200);
    expect((await browser.list()).status).toBe(200);
    expect(await fetchLiveSkill(app, credentials.apiKey)).toMatchObject(liveSkill);
    const keyed = await app.db.connection.findFirstOrThrow({ where: { name: "keyed" } });
    expect(decryptKey(credentials.secret, keyed)).toBe(credentials.providerKey);
  });

  it("ends its stopped run under today's rules, with its best, its split and what it spent", async () => {
    const { app, caller, model } = await restore(release);
    const { runNumber } = stopped;
    const where = { runId: (await findRun(app, runNumber)).id };
    const splitOf = () => app.db.runCase.findMany({ where, orderBy: { caseId: "asc" } });
    const callsOf = () =>
      app.db.call.findMany({
        where,
        select: { id: true, answer: true, costUsd: true },
        orderBy: { id: "asc" },
      });
    const [before, split, calls] = [await caller.runs.get({ runNumber }), await splitOf(), await callsOf()];

    await finishRun(app, runNumber);

    const after = await caller.runs.get({ runNumber });
    expect(after).toMatchObject({ status: "done", rules: GRADING_RULES, verdict: "improved" });
    expect(after.epochs.slice(0, before.epochs.length)).toMatchObject(before.epochs);
    expect(after.candidates[before.candidates.length].parent).toBe(before.best);
    expect(await splitOf()).toEqual(split);
    expect((await callsOf()).slice(0, calls.length)).toEqual(calls);
    // Every request made a call of its own, so no stored answer was paid for again.
    expect(model.requests).toHaveLength(after.calls.made - stopped.callsMade);
  });
});
