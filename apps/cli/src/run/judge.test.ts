import { isJudgeRequest, judgeHandler } from "@whetstone/testing";
import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();

const EVALS = JSON.stringify({
  skill_name: "support-router",
  evals: ["late", "lost", "torn", "wet"].map((state, id) => ({
    id,
    prompt: `My parcel is ${state}.`,
    expectations: ['Says "sorry" <b>first</b>', "Gives a reference"],
  })),
});
const EDIT = { op: "add", find: "", text: "Apologize." };

async function judgedProject() {
  const made = await project((request) => {
    if (isJudgeRequest(request)) return judgeHandler(request);
    if (request.model === "optimizer") return JSON.stringify({ edits: [EDIT] });
    return `${request.system.includes(EDIT.text) ? "Sorry. " : ""}Your reference is 7.`;
  });
  made.write("cases.csv", EVALS);
  return made;
}

it("lets --model judge, and puts the evidence in the JSON, the transcript and the report", async () => {
  const { evaluate, read, list } = await judgedProject();
  const { code, json } = await evaluate(["--out", "out"]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    score: 0.5,
    judge_model: "compatible/target",
    model_written: 0,
    calls: { target: 4, judge: 4 },
  });
  const evidence = 'The answer never says "sorry".';
  expect(json.judgements).toHaveLength(8);
  expect(json.judgements[0]).toMatchObject({ case_id: "0", documents: "best", passed: false, evidence });

  const transcript = read(`out/${list("out").find((name) => name.endsWith(".jsonl"))}`);
  const lines = transcript
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.find(({ role }) => role === "target").judgements[0].evidence).toBe(evidence);
  expect(lines.filter(({ role }) => role === "judge")).toHaveLength(4);
  const report = read("out/report.html");
  expect(report).toContain("The answer never says &#34;sorry&#34;.");
  expect(report).not.toContain("<b>first");
});

it("improves a skill on four cases with --judge-model", async () => {
  const { optimize, server } = await judgedProject();
  const { json } = await optimize(["--preset", "auto", "--judge-model", "compatible/judge"]);
  expect(json).toMatchObject({ verdict: "untested", train_size: 4, val_size: 0, improved: true });
  expect(json.calls.judge).toBe(server.requests.filter(({ model }) => model === "judge").length);
  expect(json.calls.judge).toBe(json.calls.target);
});

it("plans the judge's calls, and exits 2 before any call when there is no judge", async () => {
  const { evaluate, whetstone, server } = await judgedProject();
  const { json } = await evaluate(["--dry-run"]);
  expect(json).toMatchObject({ estimated_judge_calls: 8, estimated_claude_calls: 12, max_calls: 12 });

  const files = ["--skill-path", "skill", "--eval-set", "cases.csv", "--base-url", server.url];
  const { code, stderr } = await whetstone(["eval", ...files, "--models", "compatible/target"]);
  expect([code, stderr, server.requests]).toEqual([2, expect.stringContaining("Add --judge-model"), []]);
});
