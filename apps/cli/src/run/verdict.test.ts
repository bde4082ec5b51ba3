import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();
const AUTO = ["--preset", "auto"];

it("runs auto by default, and puts the verdict first", async () => {
  const { whetstone, server, read } = await project();
  const models = [
    "--models",
    "compatible/target",
    "--improver-model",
    "compatible/optimizer",
    "--base-url",
    server.url,
  ];
  const files = ["--skill-path", "skill", "--eval-set", "cases.csv", "--out", "out"];
  const { code, json, stderr } = await whetstone([
    "optimize",
    ...files,
    ...models,
    "--max-edits",
    "1",
    "--fail-under",
    "0.9",
  ]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    preset: "auto",
    verdict: "improved",
    max_calls: 2000,
    cost_usd: null,
    broken: 0,
  });
  expect(json.sealed_gain).toEqual({
    mean: expect.closeTo((json.fixed - json.broken) / 60),
    low: expect.any(Number),
    high: expect.any(Number),
    cases: 60,
    folds: 3,
  });
  expect([...new Set(json.epochs.map(({ search }) => search))]).toEqual([1, 2, 3, 4]);
  expect(json).not.toHaveProperty("on_these_cases");
  expect(stderr).toMatch(
    /from three folds.*Most cost: unknown.*A verdict on 60 cases can detect.*\nSearch 1 of 4.*\nSearch 4 of 4.*\nVerdict: improved\. The score rose.*\nThe 95% interval.*measures the search, not the final text.*Cost: unknown/s,
  );
  expect(read("out/report.html")).toMatch(
    /Improved.*The score rose.*measures the search.*Gain in points.*Gain by epoch, optimistic.*Search 4 of 4/s,
  );
});

it("prices each call, and stops under --max-cost", async () => {
  const { evaluate, read, server } = await project();
  const money = ["--price", "compatible/target=10,100", "--max-output-tokens", "16"];
  const whole = await evaluate([...money, "--out", "out"]);
  const { input, output } = whole.json.tokens;
  expect(whole.json.cost_usd).toBeCloseTo((input * 10 + output * 100) / 1e6, 9);
  expect(JSON.parse(read("out/calls.jsonl").split("\n")[0]).cost_usd).toBeGreaterThan(0);
  expect(server.requests[0].body.max_tokens).toBe(16);

  const limited = await evaluate([...money, "--max-cost", "0.05"]);
  expect(limited.json).toMatchObject({ exit_reason: "budget_reached ($0.05)", score: null });
  expect(limited.json.cost_usd).toBeLessThanOrEqual(0.05);
});

it("compares with no skill, and with another version", async () => {
  const { evaluate, write } = await project();
  expect((await evaluate(["--baseline", "none"])).json).toMatchObject({
    baseline: "no-skill",
    verdict: "improved",
    gain: { mean: 0.2, cases: 60 },
    judged: 60,
    calls: { target: 120 },
  });
  write("better.md", `${job.skill}- When the message mentions \`parcel\`, answer shipping.\n`);
  expect((await evaluate(["--baseline", "better.md"])).json).toMatchObject({ verdict: "worse", broken: 12 });
});

it("goes by the held-out trials for --fail-under, and not by the best's score on the cases that made it", async () => {
  const { optimize } = await project();
  const { code, json, stderr } = await optimize([
    ...AUTO,
    "--max-edits",
    "1",
    "--epochs",
    "1",
    "--fail-under",
    "0.9",
  ]);
  expect([code, json.epochs.length, json.score_before]).toEqual([3, 4, 0.2]);
  expect(stderr).toContain(`The score, ${Number(json.score_after.toFixed(6))}, is under --fail-under`);
});

it("writes nothing after a verdict of worse", async () => {
  const { optimize, write, read } = await project((request) => {
    const answer = job.handler(request);
    return request.user.startsWith("Sealed") && request.model === "target"
      ? request.system.includes("parcel")
        ? "login"
        : "billing"
      : answer;
  });
  const open = job.cases.map(({ text, category }) => `"${text}",${category},`);
  const sealed = Array.from({ length: 10 }, (_, n) => `Sealed ${n},billing,test`);
  write("cases.csv", ["text,category,split", ...open, ...sealed].join("\n"));
  const { code, json } = await optimize([...AUTO, "--write"]);
  expect([code, json.verdict, json.applied, read("skill/SKILL.md")]).toEqual([1, "worse", false, job.skill]);
});
