import { isJudgeRequest, judgeHandler, startModelServer, triggerJob } from "@whetstone/testing";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";

import { job, routingWorkspace } from "../runs/testing/routing-run";
import { createTestApp, type TestApp } from "../testing/harness";
import { form } from "../uploads/testing/form";

const AUTO = { preset: "auto" as const };
const TWENTY = Array.from({ length: 20 }, (_, index) => index + 1);

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

/** The target answers "yes" to question N, unless its skill lists N after "Miss:", "Refuse:" or "Silent:". */
function answer(request) {
  if (isJudgeRequest(request)) return judgeHandler(request);
  const { system, user, model } = request;
  const lists = (word) => new RegExp(`${word}:[ \\d]* ${/\d+/.exec(user)[0]}\\b`).test(system);
  if (lists("Refuse")) return { status: 400, text: "Too long." };
  if (lists("Silent")) return { text: "", finishReason: "length" };
  return lists("Miss") || model === "optimizer" ? "<b>no</b>" : "yes";
}

async function quiz(handler = answer) {
  const workspace = await routingWorkspace(test, handler);
  const { caller, start, connectionId } = workspace;
  let skills = 0;
  let datasetId: string | undefined;

  async function upload(name, text, options = {}) {
    const fields = datasetId ? { datasetId } : { name: "quiz" };
    const saved = await caller.datasets.save(form({ ...fields, ...options, file: new File([text], name) }));
    datasetId = saved.datasetId;
    return saved.datasetVersionId;
  }
  const dataset = (numbers, expected = (_number) => "yes") =>
    upload(
      "quiz.jsonl",
      numbers.map((n) => JSON.stringify({ input: `Question ${n}`, expected: expected(n) })).join("\n"),
      { grader: "exact" },
    );
  const model = (modelId) => ({ connectionId, modelId });

  async function measure(body, datasetVersionId, settings = {}) {
    const file = new File([`---\nname: quiz-${++skills}\ndescription: Answers.\n---\n${body}\n`], "SKILL.md");
    const { skillVersionId } = await caller.skills.create(form({ file }));
    const run = await start({ method: null, skillVersionId, datasetVersionId, ...settings });
    return (await run.finish()).number;
  }
  const compare = (runNumbers, rest = {}) => caller.compare.get({ runNumbers, ...rest });
  return { ...workspace, upload, dataset, model, measure, compare };
}

const inputsOf = ({ items }) => items.map(({ input }) => input);

async function inputsOfEveryPage(compare, runs, limit) {
  const inputs = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await compare(runs, { cursor, limit });
    inputs.push(...inputsOf(page));
    cursor = page.nextCursor;
  }
  return inputs;
}

it("shows two regressions beside an average that rose, and filters to them", async () => {
  const { dataset, measure, compare } = await quiz();
  const cases = await dataset(TWENTY);
  const runs = [
    await measure(`Miss: ${TWENTY.slice(0, 14).join(" ")}`, cases),
    await measure("Miss: 15 20", cases),
  ];

  const regressions = await compare(runs, { show: "regressions" });
  expect(regressions.claims).toMatchObject([
    {
      verdict: "improved",
      gain: { mean: expect.closeTo(0.6, 9) },
      unseen: { cases: 20, better: 14, worse: 2, before: 0.3, after: 0.9 },
    },
  ]);
  expect(regressions.counts).toEqual({ regressions: 2, gains: 14, unjudged: 0, unshared: 0, all: 20 });
  expect(inputsOf(regressions)).toEqual(["Question 15", "Question 20"]);
  expect(regressions.items[0].cells).toMatchObject([
    { change: null, sample: { score: 1, answer: "yes" } },
    { change: -1, sample: { score: 0, answer: "<b>no</b>" } },
  ]);

  expect(await inputsOfEveryPage(compare, runs, 7)).toEqual(TWENTY.map((n) => `Question ${n}`));
});

it("pages through more cases than one pass lists, each once and in order", async () => {
  const { dataset, measure, compare } = await quiz();
  const numbers = Array.from({ length: 620 }, (_, index) => index + 1);
  const cases = await dataset(numbers);
  const settings = { tuning: { openSealed: true, workers: 32 } };
  const runs = [await measure("Plain.", cases, settings), await measure("Miss: 3 610", cases, settings)];

  expect(await inputsOfEveryPage(compare, runs, 125)).toEqual(numbers.map((n) => `Question ${n}`));
  expect(inputsOf(await compare(runs, { show: "regressions" }))).toEqual(["Question 3", "Question 610"]);
});

it("pairs cases across row orders, groups repeats, and only flips the sign when the runs swap", async () => {
  let asked = 0;
  const flaky = (request) =>
    request.system.includes("Flaky") && request.user === "Question 9" && ++asked === 1;
  const { dataset, measure, compare, caller } = await quiz((request) =>
    flaky(request) ? "no" : answer(request),
  );
  const one = await measure("Miss: 1 2 3", await dataset(TWENTY));
  const other = await measure("Flaky. Miss: 3 4", await dataset(TWENTY.toReversed()), {
    tuning: { repeats: 3 },
  });

  const [forth, back] = [await compare([one, other]), await compare([other, one])];
  const [{ gain, unseen }] = forth.claims;
  expect(unseen).toMatchObject({ cases: 20, better: 2, worse: 2 });
  expect(gain.mean).toBeCloseTo((2 - 1 - 1 / 3) / 20, 9);
  expect(back.claims[0].gain).toEqual({
    mean: expect.closeTo(-gain.mean, 12),
    low: expect.closeTo(-gain.high, 12),
    high: expect.closeTo(-gain.low, 12),
  });
  expect(back.items.map(({ input, cells }) => [input, 0 - cells[1].change])).toEqual(
    forth.items.map(({ input, cells }) => [input, cells[1].change]),
  );

  const { contentKey, cells } = forth.items.find(({ input }) => input === "Question 9");
  expect(cells).toMatchObject([
    { caseId: "9", passed: 1, judged: 1 },
    { caseId: "12", passed: 2, judged: 3, sample: { answer: "no" } },
  ]);
  const { runs } = await caller.compare.answers({ runNumbers: [one, other], contentKey });
  expect(runs.map(({ trials }) => trials.length)).toEqual([1, 3]);
});

it("takes identical cases of one dataset for repeats of one case", async () => {
  const { dataset, measure, compare } = await quiz();
  const cases = await dataset([1, 2, 1, 3]);
  const { claims, items } = await compare([await measure("Miss: 1", cases), await measure("Good.", cases)]);

  expect(claims).toMatchObject([{ unseen: { cases: 3, better: 1 } }]);
  expect(items.map(({ input, cells }) => [input, cells[1].judged])).toEqual([
    ["Question 1", 2],
    ["Question 2", 1],
    ["Question 3", 1],
  ]);
});

it("names an edited case and declares no winner, but compares across cases that were only added", async () => {
  const { dataset, measure, compare } = await quiz();
  const poor = await measure(`Miss: ${TWENTY.join(" ")}`, await dataset(TWENTY));
  const edited = await measure("Good.", await dataset(TWENTY, (n) => (n === 7 ? "maybe" : "yes")));
  const added = await measure("Good too.", await dataset([...TWENTY, 21]));

  const { claims } = await compare([poor, edited, added]);
  expect(claims).toMatchObject([
    {
      verdict: null,
      gain: null,
      obstacles: ["edited"],
      onlyInBaseline: { count: 1, ids: ["7"] },
      onlyInRun: { count: 1, ids: ["7"] },
      unseen: { cases: 19, better: 19 },
    },
    {
      verdict: "improved",
      onlyInBaseline: { count: 0, ids: [] },
      onlyInRun: { ids: ["21"] },
      unseen: { cases: 20 },
    },
  ]);
  const { items } = await compare([poor, edited], { show: "unshared" });
  const shown = items.map(({ checks, cells }) => [checks[0].oneOf[0], ...cells.map(({ caseId }) => caseId)]);
  expect(shown.sort()).toEqual([
    ["maybe", null, "7"],
    ["yes", "7", null],
  ]);
});

it("declares no winner when the judge changed, and a winner when it did not", async () => {
  const { upload, measure, compare, model } = await quiz();
  const evals = TWENTY.map((id) => ({ id, prompt: `Question ${id}`, expectations: ['Says "yes"'] }));
  const cases = await upload("evals.json", JSON.stringify({ evals }));
  const judged = (body, judge) => measure(body, cases, { judge: model(judge) });
  const poor = await judged(`Miss: ${TWENTY.join(" ")}`, "target");
  const { claims } = await compare([
    poor,
    await judged("Good.", "optimizer"),
    await judged("Good.", "target"),
  ]);
  expect(claims).toMatchObject([
    { verdict: null, gain: null, obstacles: ["judge"], unseen: { better: 20 } },
    { verdict: "improved" },
  ]);
});

it("never counts an unjudged trial as a zero, and claims nothing on too few cases", async () => {
  const { dataset, measure, compare } = await quiz();
  const [cases, few] = [await dataset(TWENTY), await dataset(TWENTY.slice(0, 5))];
  const runs = [await measure("Good.", cases), await measure("Refuse: 3 4", cases)];
  const unjudged = await compare(runs, { show: "unjudged" });
  expect(unjudged).toMatchObject({
    claims: [
      { verdict: "inconclusive", gain: { mean: 0 }, unseen: { cases: 18, unjudged: 2, worse: 0, after: 1 } },
    ],
    counts: { regressions: 0, unjudged: 2 },
  });
  expect(unjudged.items[0].cells[1]).toMatchObject({ change: null, judged: 0, sample: { score: null } });

  const { claims } = await compare([await measure("Miss: 1 2 3 4 5", few), runs[0]]);
  expect(claims).toMatchObject([{ verdict: null, obstacles: ["too-few"], unseen: { better: 5 } }]);
});

const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

it("claims no gain that the missing cases could undo, and counts a silent answer as a failure", async () => {
  const { dataset, measure, compare } = await quiz();
  const cases = await dataset(from(1, 50));
  const settings = { tuning: { openSealed: true } };
  const runs = [
    await measure(`Miss: ${from(1, 10).join(" ")}`, cases, settings),
    await measure(`Refuse: ${from(11, 18).join(" ")}`, cases, settings),
    await measure("Refuse: 11", cases, settings),
    await measure(`Silent: ${from(11, 40).join(" ")}`, cases, settings),
  ];

  const { claims } = await compare(runs);
  expect(claims[0].gain.low).toBeGreaterThan(0);
  expect(claims).toMatchObject([
    { verdict: "inconclusive", unseen: { cases: 42, missing: 8 } },
    { verdict: "improved", unseen: { cases: 49, missing: 1 } },
    { verdict: "worse", gain: { mean: -0.4 }, unseen: { replies: { after: { refused: 30, cutOff: 30 } } } },
  ]);
});

it("counts the wordings of one question once, as a run's verdict does", async () => {
  const { upload, start, caller, measure, compare } = await quiz();
  const wordings = (n) => [`Where is order ${n}?`, `Hi, where is my order ${n}`, `where is ORDER ${n}!`];
  const rows = from(1071, 1080).flatMap(wordings);
  const text = rows.map((input) => JSON.stringify({ input, expected: "yes" })).join("\n");
  const cases = await upload("orders.jsonl", text, { grader: "exact" });
  const tuning = { openSealed: true };
  const runs = [
    await measure("Miss: 1071 1072 1073", cases, { tuning }),
    await measure("Good.", cases, { tuning }),
  ];
  const [baseline, run] = await Promise.all(runs.map((runNumber) => caller.runs.get({ runNumber })));
  const versions = { skillVersionId: run.skill.versionId, baselineVersionId: baseline.skill.versionId };
  const { paired } = await (
    await start({ ...versions, method: null, datasetVersionId: cases, tuning })
  ).finish();

  const [claim] = (await compare(runs)).claims;
  expect(claim).toMatchObject({ verdict: "inconclusive", unseen: { cases: 30, questions: 10, better: 9 } });
  for (const end of ["mean", "low", "high"]) expect(claim.gain[end]).toBeCloseTo(paired.gain[end], 9);
});

it("pairs no case across grading rules, even of the same text", async () => {
  const { dataset, measure, compare, actor } = await quiz();
  const cases = await dataset(TWENTY);
  const poor = `Miss: ${TWENTY.join(" ")}`;
  const [old, oldGood] = [await measure(poor, cases), await measure("Good.", cases)];
  await test.app.db.run.updateMany({ where: { workspaceId: actor.workspaceId }, data: { rules: 1 } });

  const { claims, counts, items } = await compare([
    old,
    await measure("Good.", cases),
    await measure(poor, cases),
  ]);
  const withheld = {
    verdict: null,
    gain: null,
    obstacles: ["rules"],
    unseen: { cases: 0, unjudged: 0, before: null },
  };
  expect(claims).toMatchObject([withheld, withheld]);
  expect(counts).toMatchObject({ gains: 0, regressions: 0, all: 20 });
  expect(items[0].cells.map(({ change }) => change)).toEqual([null, null, null]);
  expect((await compare([old, oldGood])).claims).toMatchObject([{ verdict: "improved" }]);
});

it("calls the same text on the same model unchanged whatever its scores, and compares it across models", async () => {
  let broken = true;
  const { dataset, measure, compare, model } = await quiz((request) => (broken ? "no" : answer(request)));
  const cases = await dataset(TWENTY);
  const first = await measure("Good.", cases);
  broken = false;
  const again = await measure("Good.", cases);
  const both = await measure("Other.", cases, { targets: [model("optimizer"), model("target")] });
  const weak = await measure("Good.", cases, { targets: [model("optimizer")] });

  expect((await compare([again, first, both, weak])).claims).toMatchObject([
    { verdict: "unchanged", gain: null, unseen: { worse: 20 } },
    { verdict: "inconclusive", sharedTargets: ["local/target"], gain: { mean: 0 } },
    { verdict: "worse", sharedTargets: [], sameDocuments: true, gain: { mean: -1 } },
  ]);
  expect((await compare([again, again, first])).claims).toHaveLength(1);
  await expect(compare([again, 99])).rejects.toMatchObject({ code: "NOT_FOUND" });
});

it("takes a model for another one once its connection has a new address", async () => {
  const { dataset, measure, compare, connectionId } = await quiz();
  const cases = await dataset(TWENTY);
  const first = await measure("Good.", cases);
  const other = await startModelServer(() => "no");
  onTestFinished(other.close);
  await test.app.db.connection.update({ where: { id: connectionId }, data: { baseUrl: other.url } });

  expect((await compare([first, await measure("Good.", cases)])).claims).toMatchObject([
    { verdict: "worse", sharedTargets: [], sameDocuments: true },
  ]);
});

it("agrees with a run's own verdict, and withholds its sealed results until it ends", async () => {
  const { start, compare } = await quiz(job.handler);
  const original = await (await start({ method: null, tuning: { openSealed: true } })).finish();
  const run = await start({ tuning: AUTO });
  const { paired, verdict } = await run.finish();
  const runs = [original.number, run.runNumber];

  const [claim] = (await compare(runs)).claims;
  expect(claim).toMatchObject({ verdict, unseen: { cases: paired.cases, better: paired.fixed } });
  for (const end of ["mean", "low", "high"]) expect(claim.gain[end]).toBeCloseTo(paired.gain[end], 9);

  // As a verdict that was cancelled after its last call leaves it.
  await test.app.db.$executeRaw`
    UPDATE "Run" SET status = 'cancelled', state = jsonb_set(state, '{phase}', '"verdict"') WHERE id = ${run.id}`;
  const { claims, items } = await compare(runs);
  expect(claims).toMatchObject([{ verdict: null, obstacles: ["unfinished"], unseen: { cases: 0 } }]);
  const sealed = items.filter(({ cells }) => !cells[1].used);
  expect(sealed.map(({ cells }) => cells[1].sample)).toEqual(Array(10).fill(null));
});

it("claims nothing on cases used in training, also by a run behind a version, and measures both instead", async () => {
  const { start, compare, caller, model, datasetVersionId, actor } = await quiz(job.handler);
  const finished = async (settings) => (await (await start(settings)).finish()).number;
  const [short, long] = [await finished({ tuning: { epochs: 1 } }), await finished({})];
  const before = await compare([short, long]);
  expect(before.claims).toMatchObject([
    { verdict: null, gain: null, obstacles: ["all-used"], unseen: { cases: 0 }, measuredIn: null },
  ]);
  expect(before.claims[0].used.better).toBe(before.counts.gains);
  expect(before.items.flatMap(({ cells }) => cells.map(({ used }) => used))).not.toContain(false);

  const choice = { runNumber: long, baselineRunNumber: short, datasetVersionId, targets: [model("target")] };
  const versions = () => test.app.db.skillVersion.count({ where: { workspaceId: actor.workspaceId } });
  await expect(caller.compare.measure(choice)).rejects.toThrow(/used every open case/);
  const sealedToo = { ...choice, tuning: { openSealed: true } };
  await expect(caller.compare.measure({ ...sealedToo, baselineRunNumber: long })).rejects.toThrow(
    /same best text/,
  );
  expect(await versions()).toBe(1);

  const { runNumber } = await caller.compare.measure(sealedToo);
  const measuring = await caller.runs.get({ runNumber });
  expect(measuring).toMatchObject({
    skill: { version: 3 },
    baseline: { version: 2 },
    plan: { sizes: { measured: 10 } },
  });
  expect((await compare([long, short])).claims[0].measuredIn).toBe(runNumber);

  const plain = await finished({ method: null });
  const descendant = await finished({ method: null, skillVersionId: measuring.skill.versionId });
  expect((await compare([plain, descendant])).claims).toMatchObject([
    { verdict: null, obstacles: ["all-used"], used: { cases: 40 } },
  ]);
});

it("compares trigger runs as their verdicts do, but not across rivals or with a task run", async () => {
  const triggers = triggerJob({ testSplit: true });
  const { caller, start, upload, compare } = await quiz((request) =>
    request.tools.length > 0 || request.model === "optimizer"
      ? triggers.handler(request)
      : job.handler(request),
  );
  const create = (text) => caller.skills.create(form({ file: new File([text], "SKILL.md") }));
  const { skillVersionId } = await create(triggers.skill);
  const rival = await create(triggers.rivals["git-helper"]);
  const on = {
    skillVersionId,
    datasetVersionId: await upload("queries.csv", triggers.csv),
    rivalSkillIds: [],
  };
  const finished = async (settings) => (await start(settings)).finish();
  const measured = { ...on, method: null, tuning: { openSealed: true } };
  const original = await finished(measured);
  const tuned = await finished({ ...on, method: "rewrite", tuning: AUTO });
  const rivalled = await finished({ ...measured, rivalSkillIds: [rival.skillId] });
  const task = await finished({ method: null });

  expect((await compare([tuned, original, rivalled, task].map(({ number }) => number))).claims).toMatchObject(
    [
      {
        gain: {
          mean: expect.closeTo(-tuned.paired.gain.mean, 9),
          low: expect.closeTo(-tuned.paired.gain.high, 9),
        },
      },
      { verdict: null, obstacles: ["rivals"] },
      { verdict: null, obstacles: ["kinds"] },
    ],
  );
});
