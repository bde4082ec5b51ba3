import { describe, expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();
const OUT = ["--out", "out", "--workers", "1"];
const linesOf = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A project in which `stopAt` does something to a command at one of its requests, which is never answered. */
async function interruptible() {
  let trap: { when(request): boolean; act(): void } | undefined;
  const made = await project((request) => {
    if (!trap?.when(request)) return job.handler(request);
    trap.act();
    trap = undefined;
    return { fault: "hang" };
  });
  function stopAt(running, when: number | ((request) => boolean), act: (child) => void) {
    const last = made.server.requests.length + Number(when);
    const isLast = () => made.server.requests.length === last;
    trap = { when: typeof when === "number" ? isLast : when, act: () => act(running.child) };
    return running;
  }
  return { ...made, stopAt };
}

const kill = (child) => child.kill("SIGKILL");

it("stops on SIGHUP as on Ctrl-C, and saves its files though nobody reads its output", async () => {
  const { evaluate, stopAt, read } = await interruptible();
  const running = stopAt(evaluate(OUT), 11, (child) => {
    child.stdout.destroy();
    child.stderr.destroy();
    child.kill("SIGHUP");
  });
  running.catch(() => undefined);
  expect(await new Promise((resolve) => running.child.on("exit", resolve))).toBe(1);
  expect(JSON.parse(read("out/results.json")).exit_reason).toMatch(/^interrupted/);
  expect(linesOf(read("out/calls.jsonl"))).toHaveLength(10);
});

describe("SIGKILL", () => {
  it("keeps the calls so far with their scores, and the results say that the run was killed", async () => {
    const { optimize, stopAt, read, list } = await interruptible();
    await stopAt(optimize(OUT), 70, kill);
    const calls = linesOf(read("out/calls.jsonl"));
    expect(calls).toHaveLength(69);
    expect(calls).toContainEqual(expect.objectContaining({ role: "target", score: 1 }));
    expect(calls).toContainEqual(expect.objectContaining({ role: "optimizer" }));
    expect(JSON.parse(read("out/results.json"))).toMatchObject({ exit_reason: "killed", verdict: null });
    expect(list("out")).toEqual(
      expect.arrayContaining(["best_skill.md", "calls.jsonl", "report.html", "results.json"]),
    );
  });

  it("leaves no call on a sealed case", async () => {
    const { optimize, stopAt, read, write } = await interruptible();
    const rows = job.cases.map(({ text, category }, at) =>
      at < 20 ? `"Sealed ${at}: ${category} ${"x".repeat(at)}",${category},sealed` : `"${text}",${category},`,
    );
    write("cases.csv", ["text,category,split", ...rows].join("\n"));
    let sealed = 0;
    const isFifthSealed = ({ user }) => user.startsWith("Sealed") && ++sealed === 5;
    await stopAt(optimize([...OUT, "--preset", "auto"]), isFifthSealed, kill);
    expect(sealed).toBe(5);
    expect(read("out/calls.jsonl")).toContain('"role":"optimizer"');
    expect(read("out/calls.jsonl")).not.toContain("Sealed ");
  });
});

it("keeps an earlier run's files until a run finishes, and then replaces them all", async () => {
  const { optimize, evaluate, stopAt, read, list } = await interruptible();
  await optimize([...OUT, "--epochs", "1"]);
  const names = list("out");
  const earlier = names.map((name) => read(`out/${name}`));

  await stopAt(evaluate(OUT), 6, kill);
  const killedCalls = list("out").find((name) => /^unfinished_.*calls\.jsonl$/.test(name));
  expect(linesOf(read(`out/${killedCalls}`))).toHaveLength(5);
  const interrupted = await stopAt(evaluate(OUT), 6, (child) => child.kill("SIGINT"));
  expect(interrupted.stderr).toContain("the earlier results in out were kept");
  expect(names.map((name) => read(`out/${name}`))).toEqual(earlier);

  const kept = list("out").filter((name) => name.startsWith("unfinished_"));
  const { stdout, stderr } = await evaluate(OUT);
  expect(list("out")).toEqual([
    "calls.jsonl",
    "report.html",
    "results.json",
    ...kept,
    "whetstone-journal.jsonl",
  ]);
  expect(read("out/results.json")).toBe(stdout);
  expect(linesOf(read("out/calls.jsonl"))).toHaveLength(60);
  expect(stderr).toContain("The results are in out.\nThe report is out/report.html.");
});

it("runs patterns from the bundle, and leaves an answer unjudged when one runs out of time", async () => {
  const { evaluate, write, read } = await project(({ user }) => (user === "0" ? `${"a".repeat(60)}!` : "aa"));
  const checks = [{ grader: "regex", pattern: "^(?=a)(a+)+$", negate: false }];
  write(
    "cases.jsonl",
    Array.from({ length: 10 }, (_, at) => JSON.stringify({ input: `${at}`, checks })).join("\n"),
  );
  const result = await evaluate(["--eval-set", "cases.jsonl", ...OUT]);
  expect(result).toMatchObject({ code: 0, json: { score: 1, judged: 9, unjudged: 1 } });
  expect(read("out/calls.jsonl")).toContain("/^(?=a)(a+)+$/ ran out of time");
});
