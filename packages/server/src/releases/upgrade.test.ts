import { curveOf } from "@whetstone/core/curve";
import { isJudgeRequest } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { takeLease } from "../workflow/lease";
import { readPastResults } from "../workflow/past";
import { CREDENTIALS } from "./testing/fill";
import { restore } from "./testing/restore";
import { closeApp, findRun, finishRun, openApp, stepRun } from "./testing/server";

// The runs of 0.1.0's database: a finished classic optimization, a finished measurement with a judge, and an `auto`
// optimization that was stopped in its third epoch.
const [CLASSIC, JUDGED, AUTO] = [1, 2, 3];

const ofRun = (number: number) => `"runId" = (SELECT id FROM "Run" WHERE number = ${number})`;

const unfinished = (number: number, status: string, state: object) =>
  `UPDATE "Run" SET status = '${status}', verdict = NULL,
    state = state || '${JSON.stringify({ stop: null, verdict: null, measurement: null, ...state })}'
  WHERE number = ${number}`;

/** Today's rules give these answers 0 or 1, so this score shows wherever an earlier grade is used. */
const EARLIER_SCORE = 0.125;
const misgraded = (number: number) => [
  `UPDATE "Trial" SET score = ${EARLIER_SCORE} WHERE ${ofRun(number)}`,
  `UPDATE "Run" SET "scoreMean" = ${EARLIER_SCORE},
    state = regexp_replace(state::text, '"(mean|peak|passRate)": [0-9.]+', '"\\1": ${EARLIER_SCORE}', 'g')::jsonb
  WHERE number = ${number}`,
];

it("grades a stopped run's answers again for nothing, and keeps no earlier score in its state", async () => {
  const { app, caller, model } = await restore("0.1.0", ...misgraded(AUTO));
  const before = await caller.runs.get({ runNumber: AUTO });
  expect(before.rules).toBe(1);

  await stepRun(app, AUTO);

  const { id: runId, state, scoreMean } = await findRun(app, AUTO);
  expect(model.requests).toEqual([]);
  expect(JSON.stringify([state, scoreMean])).not.toContain(String(EARLIER_SCORE));
  expect(state).toMatchObject({
    ...{ rules: 2, epoch: 2, upgrade: { rules: 1, epoch: 2, regraded: true } },
    ...{ peak: 0, passRate: null, search: { pool: [] } },
    best: { candidate: before.best },
    original: { train: { mean: 0.2, cases: 40 } },
  });
  expect(await app.db.trial.count({ where: { runId, score: { in: [0, 1] } } })).toBe(77);
  const after = await caller.runs.get({ runNumber: AUTO });
  expect(after.usage.trials).toEqual({ judged: 77, unjudged: 0 });
  expect(after.usage.costUsd).toBeCloseTo(before.usage.costUsd, 9);
  const [shown] = (await caller.runs.cases({ runNumber: AUTO, use: "train", show: "failing", candidate: 0 }))
    .items;
  expect(shown.original).toMatchObject([{ score: 0, rules: 2 }]);
  expect(shown.earlier.original).toMatchObject([{ score: EARLIER_SCORE, rules: 1 }]);
});

it("marks the earlier epochs, and starts the curve afresh after them", async () => {
  const { app, caller } = await restore("0.1.0");
  await finishRun(app, AUTO);

  const { epochs, config } = await caller.runs.get({ runNumber: AUTO });
  expect(epochs.slice(0, 4).map(({ earlierRules }) => earlierRules)).toEqual([1, 1, 1, undefined]);
  const { points } = curveOf(epochs, config);
  expect(points[2].best).toBeGreaterThan(0);
  expect(points.slice(3)).toEqual(curveOf(epochs.slice(3), config).points);
  const json = JSON.parse(await caller.runs.download({ runNumber: AUTO }));
  expect(json).toMatchObject({ grading_rules: 2, earlier_rules: { version: 1, last_epoch: 2 } });
  expect(json.epochs.slice(0, 3).map((epoch) => epoch.grading_rules)).toEqual([1, 1, 2]);
  expect(await caller.runs.report({ runNumber: AUTO })).toContain("began under earlier grading rules");
});

it("does not replay what the optimizer answered to the prompt of the epoch that was under way", async () => {
  const { app, caller } = await restore(
    "0.1.0",
    `UPDATE "Call" SET answer = 'A reply to another prompt.' WHERE ${ofRun(AUTO)} AND role = 'optimizer' AND epoch = 2`,
    `DELETE FROM "Epoch" WHERE ${ofRun(AUTO)} AND number = 2`,
    `UPDATE "Run" SET epoch = 1, state = state || '{"epoch": 1}' WHERE number = ${AUTO}`,
  );
  await stepRun(app, AUTO);
  await stepRun(app, AUTO);

  const { epochs } = await caller.runs.get({ runNumber: AUTO });
  expect(epochs[2]).toMatchObject({ epoch: 2, errors: [] });
  expect(epochs[2].proposed).not.toHaveLength(0);
});

/** Takes the classic run back to before this epoch was recorded. That epoch's calls and trials stay, as after a crash. */
const rewoundTo = (epoch: number) => [
  `DELETE FROM "Epoch" WHERE ${ofRun(CLASSIC)} AND number >= ${epoch}`,
  ...["Call", "Trial"].map((table) => `DELETE FROM "${table}" WHERE ${ofRun(CLASSIC)} AND epoch > ${epoch}`),
  `DELETE FROM "Candidate" WHERE ${ofRun(CLASSIC)} AND number > 0`,
  `UPDATE "Run" SET epoch = 0, state = state || jsonb_build_object('best', state->'original', 'candidates', 0, 'epoch', 0)
  WHERE number = ${CLASSIC}`,
];

it.each([
  ["its baseline", { phase: "baseline", callsSpent: 0 }, rewoundTo(0), 24],
  ["an epoch", { phase: "epoch", callsSpent: 12 }, rewoundTo(1), 0],
  ["its verdict", { phase: "verdict", stop: "max-epochs" }, [], 0],
])("scores a classic run anew that failed in %s", async (_step, state, rewinding, newAnswers) => {
  const { app, caller, model } = await restore(
    "0.1.0",
    ...misgraded(CLASSIC),
    ...rewinding,
    unfinished(CLASSIC, "failed", state),
  );
  await caller.runs.resume({ runNumber: CLASSIC });
  await finishRun(app, CLASSIC);

  expect(await caller.runs.get({ runNumber: CLASSIC })).toMatchObject({
    ...{ status: "done", verdict: "untested", rules: 2, best: 1 },
    scores: { original: { mean: 3 / 12, cases: 12 }, best: { mean: 4 / 12, cases: 12 } },
  });
  expect(model.requests.filter((request) => request.model === "target")).toHaveLength(newAnswers);
});

it("asks the judge again, and leaves each mark on the decision that it was made on", async () => {
  const { app, caller, model } = await restore(
    "0.1.0",
    ...misgraded(JUDGED),
    unfinished(JUDGED, "cancelled", { phase: "baseline" }),
  );
  const runNumber = JUDGED;
  await caller.runs.resume({ runNumber });
  await finishRun(app, runNumber);

  expect(model.requests.map(isJudgeRequest)).toEqual([true, true, true]);
  expect(await caller.runs.get({ runNumber })).toMatchObject({
    measurement: { score: { mean: 1 / 3, judged: 3 } },
    calls: { made: 9, budget: 9 },
    agreement: { decisions: 3, marked: 0, earlier: { marked: 1, right: 1 } },
  });
  const firstCase = async () => (await caller.runs.cases({ runNumber })).items[0];
  const { original, earlier } = await firstCase();
  expect(original[0].judgements[0].mark).toBeNull();
  expect(earlier.original[0].judgements[0].mark).toEqual({ right: true, by: "Admin" });
  expect(earlier.original[0].judgeCallKey).not.toBe(original[0].judgeCallKey);
  expect(await caller.runs.callDetail({ runNumber, key: earlier.original[0].judgeCallKey })).not.toBeNull();

  // A page that was opened before the upgrade still marks the decision that it shows.
  await caller.runs.mark({ runNumber, callKey: original[0].callKey, position: 0, rules: 1, right: false });
  const marked = await firstCase();
  expect(marked.original[0].judgements[0].mark).toBeNull();
  expect(marked.earlier.original[0].judgements[0].mark.right).toBe(false);
});

it("never raises a call budget that a person set", async () => {
  const { app, caller, model } = await restore(
    "0.1.0",
    unfinished(JUDGED, "queued", { phase: "baseline" }),
    `UPDATE "Run" SET config = config || '{"budgetSetByUser": true}',
      state = jsonb_set(state, '{config,budgetSetByUser}', 'true') WHERE number = ${JUDGED}`,
  );
  await finishRun(app, JUDGED);

  expect(model.requests).toEqual([]);
  expect(await caller.runs.get({ runNumber: JUDGED })).toMatchObject({
    ...{ stop: "budget", calls: { made: 6, budget: 6 } },
    measurement: { score: { mean: null } },
  });
});

it("upgrades the continuation of a run that ended at its limit, and leaves that run as it was", async () => {
  const { app, caller, model } = await restore(
    "0.1.0",
    ...misgraded(JUDGED),
    `UPDATE "Run" SET config = config || '{"budgetSetByUser": true}',
      state = jsonb_set(state, '{config,budgetSetByUser}', 'true') || '{"stop": "budget"}' WHERE number = ${JUDGED}`,
  );
  const { runNumber } = await caller.runs.resume({ runNumber: JUDGED, maxCalls: 20 });
  await finishRun(app, runNumber);

  expect(model.requests.map(isJudgeRequest)).toEqual([true, true, true]);
  expect(await caller.runs.get({ runNumber })).toMatchObject({
    ...{ rules: 2, measurement: { score: { mean: 1 / 3 } } },
    agreement: { marked: 0, earlier: { marked: 1 } },
  });
  expect(await caller.runs.get({ runNumber: JUDGED })).toMatchObject({
    ...{ rules: 1, measurement: { score: { mean: EARLIER_SCORE } } },
    agreement: { marked: 1 },
  });
});

it("counts an answer that a content filter blocked as a refusal, without asking for it again", async () => {
  const ofFirstCase = `${ofRun(JUDGED)} AND "caseId" = '1'`;
  const { app, caller, model } = await restore(
    "0.1.0",
    unfinished(JUDGED, "paused", { phase: "baseline" }),
    `DELETE FROM "Call" WHERE ${ofFirstCase} AND role = 'judge'`,
    `UPDATE "Call" SET status = 'failed', answer = NULL, "costUsd" = NULL, "inputTokens" = NULL, "outputTokens" = NULL,
      "errorKind" = 'rejected', error = 'local/target blocked the answer: content_filter. Check the case.'
      WHERE ${ofFirstCase}`,
    `UPDATE "Trial" SET score = NULL, judgements = NULL WHERE ${ofFirstCase}`,
  );
  await caller.runs.resume({ runNumber: JUDGED });
  await finishRun(app, JUDGED);

  expect(model.requests.map(isJudgeRequest)).toEqual([true, true]);
  const { measurement, usage } = await caller.runs.get({ runNumber: JUDGED });
  expect(measurement.score).toMatchObject({ mean: 0, judged: 3, unjudged: 0, refused: 1 });
  expect(usage.costUsd).toBeGreaterThan(0);
});

it("upgrades once when the server dies just after it, and two others then take the run", async () => {
  const { app, url, caller, model } = await restore("0.1.0", ...misgraded(AUTO));
  const other = openApp(url, CREDENTIALS.secret);
  onTestFinished(() => closeApp(other));
  const { id: runId } = await findRun(app, AUTO);

  const leases = await Promise.all([takeLease(app.db, runId), takeLease(other.db, runId)]);
  expect(leases.filter((lease) => lease === "busy")).toHaveLength(1);
  expect((await caller.runs.get({ runNumber: AUTO })).usage.trials.judged).toBe(0);
  await app.db.run.update({ where: { id: runId }, data: { leaseUntil: new Date(0) } });
  await Promise.all([finishRun(app, AUTO), finishRun(other, AUTO)]);

  const { status, calls } = await caller.runs.get({ runNumber: AUTO });
  expect(status).toBe("done");
  expect(model.requests).toHaveLength(calls.made - 81);
  expect(await app.db.earlierTrial.count({ where: { runId, score: EARLIER_SCORE } })).toBe(77);
  expect(await app.db.trial.count({ where: { runId, score: EARLIER_SCORE } })).toBe(0);
});

it("gives mutations no past result that the earlier rules graded", async () => {
  const { app } = await restore("0.1.0");
  const later = { ...(await findRun(app, AUTO)), createdAt: new Date(Date.UTC(2100)) };
  expect(await readPastResults(app.db, later)).toEqual([]);

  await finishRun(app, AUTO);
  expect(new Set((await readPastResults(app.db, later)).map(({ runsAgo }) => runsAgo))).toEqual(new Set([1]));
});

it("says which rules are behind a decided review and a live version's score, and prefers today's", async () => {
  const { app, caller } = await restore("0.1.0");
  const { checks, skill, base } = await caller.reviews.get({ reviewNumber: 1 });
  expect(checks).toMatchObject({ verdict: { runs: [{ rules: 1 }] }, regressions: { found: { rules: 1 } } });
  const scoreOfBase = async () =>
    (await caller.live.history({ skillId: skill.id })).items.find(({ to }) => to === base.number).measured;
  expect(await scoreOfBase()).toMatchObject({ runNumber: JUDGED, rules: 1 });

  await app.db.run.updateMany({ where: { number: CLASSIC }, data: { rules: 2 } });
  expect(await scoreOfBase()).toMatchObject({ runNumber: CLASSIC, rules: 2 });
});
