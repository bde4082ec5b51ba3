import { describe, expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();
const FAILING = { status: 500, headers: { "retry-after": "0" } };

describe("eval", () => {
  it("scores every case, and gives the plan first", async () => {
    const { evaluate, write, server } = await project();
    write(
      "cases.csv",
      `text,category,split\n${job.cases.map(({ text, category }, i) => `"${text}",${category},${i < 10 ? "test" : "train"}`).join("\n")}`,
    );
    const { code, json, stderr } = await evaluate();
    expect(code).toBe(0);
    expect(json).toMatchObject({ score: 0.2, judged: 60, unjudged: 0, calls: { target: 60 } });
    expect(json.low < 0.2 && json.high > 0.2).toBe(true);
    expect(server.requests).toHaveLength(60);
    expect(stderr).toMatch(/^Plan: measure 60 cases.*Budget: 60 calls.*Measuring 0\/60.*scores 20.0%/s);
    expect(stderr).not.toMatch(/\r|Warning/);
  });

  it("keeps its score when a fifth of the requests fail", async () => {
    const { evaluate, server } = await project((request) =>
      server.requests.length % 5 === 0 ? FAILING : job.handler(request),
    );
    expect(await evaluate(["--workers", "1"])).toMatchObject({
      code: 0,
      json: { score: 0.2, judged: 60, calls: { target: 60 } },
    });
    expect(server.requests).toHaveLength(74);
  });

  it("keeps its score when a fifth of the cases never get an answer, and says that it is incomplete", async () => {
    const lost = job.cases.slice(0, 10).map(({ text }) => text);
    const { evaluate, write } = await project((request) =>
      lost.includes(request.user) ? FAILING : job.handler(request),
    );
    write("cases.csv", job.csv.split("\n").slice(0, 51).join("\n"));
    const result = await evaluate();
    expect(result).toMatchObject({
      code: 0,
      json: { score: 0.2, judged: 40, unjudged: 10 },
      stderr: expect.stringContaining("incomplete"),
    });
  });

  it("gives no score and exits 1 when every request fails", async () => {
    const { evaluate } = await project(() => FAILING);
    const { code, json, stderr } = await evaluate(["--fail-under", "0.5"]);
    expect(code).toBe(1);
    expect(json).toMatchObject({ score: null, low: null, high: null, judged: 0, unjudged: 60 });
    expect(stderr).toContain("HTTP 500");
  });

  it("sends only its own key, stops at once when that is refused, and never prints it", async () => {
    const { evaluate, server, read } = await project(({ headers }) => ({
      status: 401,
      text: `Revoked: ${headers.authorization}`,
    }));
    const env = { WHETSTONE_MODEL_API_KEY: "sk-ours", OPENAI_API_KEY: "sk-other" };
    const { code, json, stdout, stderr } = await evaluate(
      ["--workers", "1", "--out", "out", "--verbose"],
      env,
    );
    expect(server.requests).toMatchObject([{ headers: { authorization: "Bearer sk-ours" } }]);
    expect(code).toBe(1);
    expect(json).toMatchObject({ score: null, error: expect.stringContaining("Revoked") });
    expect(stdout + stderr + read("out/calls.jsonl")).not.toContain("sk-ours");
  });

  it("exits 3 under --fail-under, and 0 at it", async () => {
    const { evaluate } = await project();
    expect(await evaluate(["--fail-under", "0.21"])).toMatchObject({ code: 3, json: { score: 0.2 } });
    expect(await evaluate(["--fail-under", "0.2"])).toMatchObject({ code: 0 });
  });

  it("shows each trial under --verbose, without a model's terminal codes", async () => {
    const { evaluate } = await project(() => "\u001b[2J\u009b2Jbilling");
    const { stderr } = await evaluate(["--verbose"]);
    expect(stderr.match(/^ {2}(pass|fail) case/gm)).toHaveLength(60);
    expect(stderr.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});

describe("optimize", () => {
  it("keeps the edits that help, and gives the same run with 1 worker and with 8", async () => {
    const { optimize, read } = await project();
    const [one, eight] = await Promise.all([optimize(["--workers", "1"]), optimize(["--workers", "8"])]);
    expect(one).toMatchObject({
      code: 0,
      json: { verdict: "untested", seed_val_score: 0.2, best_val_score: 1, applied: false },
    });
    expect(one.json.epochs.map(({ accepted }) => accepted)).toEqual([true, false, true, true, true]);
    expect({ ...eight.json, created_at: null }).toEqual({ ...one.json, created_at: null });
    expect(read("skill/SKILL.md")).toBe(job.skill);
  });

  it.each([
    [29, 1, null],
    [91, 0, 0.4],
    [200, 0, 0.6],
  ])("stays within a budget of %i as the server counts it", async (budget, code, best) => {
    const { optimize, server } = await project();
    const result = await optimize(["--max-calls", String(budget)]);
    expect(result).toMatchObject({
      code,
      json: { best_val_score: best, exit_reason: expect.stringContaining("budget") },
    });
    expect(server.requests.length).toBeLessThanOrEqual(budget);
    expect(server.requests).toHaveLength(result.json.calls.target + result.json.calls.optimizer);
  });

  it("keeps the results, the best and a transcript in a dated folder", async () => {
    const { optimize, list, read, server } = await project();
    const { stdout } = await optimize(["--results-dir", "runs/router", "--epochs", "1"]);
    const [dated, ...files] = list("runs/router");
    expect(dated).toMatch(/^\d{4}-\d\d-\d\d_/);
    expect(files).toEqual(
      ["best_skill.md", "calls.jsonl", "report.html", "results.json", "whetstone-journal.jsonl"].map(
        (name) => `${dated}/${name}`,
      ),
    );
    expect(read(`runs/router/${dated}/results.json`)).toBe(stdout);
    expect(read(`runs/router/${dated}/best_skill.md`)).toBe(
      `${job.skill}- When the message mentions \`password\`, answer login.\n`,
    );
    const calls = read(`runs/router/${dated}/calls.jsonl`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(calls).toHaveLength(server.requests.length);
    expect(calls).toContainEqual(
      expect.objectContaining({ input: "I forgot my password.", answer: "I cannot tell.", score: 0 }),
    );
    expect(calls.find(({ role }) => role === "optimizer").prompt.messages[0].content).toContain("<skill>");
  });

  it("will not put its results over an input", async () => {
    const { optimize, write, read } = await project();
    write("out/best_skill.md", job.skill);
    const result = await optimize(["--skill-path", "out/best_skill.md", "--out", "out"]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("which the run reads") });
    expect(read("out/best_skill.md")).toBe(job.skill);
  });
});
