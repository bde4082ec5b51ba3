import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { job, routingWorkspace } from "./testing/routing-run";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp();
});
afterAll(() => test.close());

const RULE = "Reply with the name of one team and nothing else.";

it("names the text that the best copied and the rule that it removed, on the page, in the JSON and in the report", async () => {
  let copied = "";
  const { caller, start } = await routingWorkspace(test, (request) => {
    if (request.model !== "optimizer") return job.handler(request);
    const { edits } = JSON.parse(job.handler(request));
    copied = job.cases.find(({ text }) => request.user.includes(text) && text.split(" ").length >= 5).text;
    const swap = { ...edits[0], op: "replace", find: RULE, text: `For example: <b>${copied}</b>` };
    return JSON.stringify({ edits: [...edits, swap], rationale: "An example helps." });
  });
  const { runNumber, finish } = await start({ tuning: { epochs: 1 } });
  expect((await finish()).best).toBe(1);

  const cautions = await caller.runs.cautions({ runNumber });
  const caseId = String(job.cases.findIndex(({ text }) => text === copied) + 1);
  expect(cautions.copied.listed).toContainEqual(expect.objectContaining({ caseId, kind: "phrase" }));
  expect(cautions.removedRules).toEqual({ count: 1, listed: [RULE] });
  expect(JSON.parse(await caller.runs.download({ runNumber }))).toMatchObject({
    copied_text: { cases: cautions.copied.count },
    removed_rules: { count: 1, rules: [RULE] },
  });
  expect(await caller.runs.report({ runNumber })).toMatch(
    /The best version has text from .*has removed 1 rule/s,
  );
});
