import { chmodSync, readFileSync, writeFileSync } from "node:fs";

import { scriptedAgent } from "@whetstone/testing";
import { describe, expect, it } from "vitest";

import { evaluate, resume } from ".";
import { ADDS_UP, bash, ORDERS_SKILL, orderCase, orderCases, ordersRun } from "./testing/orders";

const passedOf = (result, at = 0) => result.per_case[at].trials[0].checks.map(({ passed }) => passed);

describe.each(["bubblewrap", "portable"] as const)("an agent in the %s sandbox", (sandbox) => {
  it("works on a case's files with the skill's, and each kind of check looks at what it did", async () => {
    const checks = [
      { type: "file_exists", path: "*.txt" },
      { type: "file_exists", path: "*.pdf" },
      { type: "contains", path: "/workspace/total.txt", value: "1257" },
      { type: "contains", path: "total.txt", value: "March" },
      { type: "tool_used", tool: "Bash", input_match: "sum\\.sh" },
      { type: "tool_used", tool: "Bash", min: 3 },
      { type: "command", run: "sh check.sh", files: [{ path: "check.sh", from: "checks/total.sh" }] },
      { type: "command", run: "test -d absent" },
    ];
    const { options, server, path } = await ordersRun(
      [orderCase(7, { checks, setup: "echo c,250 >> orders.csv" })],
      [bash("cat check.sh; grep -r SECRET . .skills"), ...ADDS_UP],
      { "orders/checks/total.sh": "# SECRET\ngrep -q 1257 total.txt\n", "orders/README.md": "SECRET" },
    );
    const result = await evaluate({ ...options, sandbox, out: path("out") });
    expect(result).toMatchObject({ harness: "agent", sandbox, score: 0.5, calls: { target: 4 } });
    expect(passedOf(result)).toEqual([true, false, true, false, true, false, true, false]);
    expect(result.episodes.best.files_read).toEqual({
      "SKILL.md": 1,
      "references/rules.md": 1,
      "scripts/sum.sh": 1,
    });
    expect(server.requests[0].user).toContain("- orders.csv");
    expect(server.requests[1].results[0]).not.toContain("SECRET");

    const [line, ...others] = readFileSync(path("out/calls.jsonl"), "utf8").trim().split("\n");
    expect(others).toEqual([]);
    expect(JSON.parse(line).changes).toEqual([
      { path: "total.txt", change: "created", size: 5, after: "1257\n" },
    ]);
  });

  it("leaves out a case that the sandbox cannot take, and scores the rest", async () => {
    const cases = [
      orderCase(1),
      orderCase(2, { setup: "echo broken >&2; exit 4" }),
      orderCase(3, { checks: [{ type: "command", run: "no-such-compiler build" }] }),
      orderCase(4, { prompt: "Convert them." }),
      // The agent's own typing mistake, and a script that it failed to write, are failures.
      orderCase(5, { prompt: "Guess.", checks: [{ type: "command", run: "./mine.sh" }] }),
    ];
    const scripts = {
      Convert: [bash("bash .skills/orders/scripts/pdf.sh"), "No."],
      Guess: [bash("sumup orders.csv"), "No."],
    };
    const { options } = await ordersRun(
      cases,
      scriptedAgent(({ user }) => scripts[user.split(/\W/)[0]] ?? ADDS_UP),
      { "orders/scripts/pdf.sh": "no-such-converter orders.csv\n" },
    );
    const result = await evaluate({ ...options, sandbox });
    expect(result).toMatchObject({
      score: 0.5,
      judged: 2,
      unjudged: 0,
      left_out: 3,
      missing_programs: ["sumup"],
    });
    expect(result.left_out_cases.map(({ reason }) => reason)).toEqual([
      "Its set-up failed with exit code 4. broken",
      expect.stringContaining("A check needs no-such-compiler"),
      expect.stringContaining("The skill's script scripts/pdf.sh needs no-such-converter"),
    ]);
  });

  it("does not follow a link that the agent left, in a check or in a diff", async () => {
    const checks = [
      { type: "contains", path: "total.txt", value: "outside" },
      { type: "command", run: "sh check.sh", files: [{ path: "check.sh", content: "exit 0" }] },
    ];
    const links = () => [
      bash(`ln -s ${run.path("private.txt")} total.txt; ln -s ${run.path("private.txt")} check.sh`),
      "Done.",
    ];
    const run = await ordersRun([orderCase(1, { checks })], scriptedAgent(links), {
      "private.txt": "from outside",
    });
    const result = await evaluate({ ...run.options, sandbox, out: run.path("out") });
    expect(passedOf(result)).toEqual([false, true]);
    expect(readFileSync(run.path("out/whetstone-journal.jsonl"), "utf8")).not.toContain("from outside");
    expect(readFileSync(run.path("private.txt"), "utf8")).toBe("from outside");
  });
});

describe("choosing the harness", () => {
  const plain = [{ prompt: "Which month?", expected: "March" }];

  it("gives the agent a skill that has files, unless chat is asked for", async () => {
    const { options, path, server } = await ordersRun(plain, ["March"]);
    for (const skill of [options.skill, path("orders/SKILL.md")]) {
      expect(await evaluate({ ...options, skill, dryRun: true })).toMatchObject({
        harness: "agent",
        harness_reason: "The skill has 2 files beside SKILL.md.",
      });
    }
    const result = await evaluate({ ...options, harness: "chat" });
    expect(result).toMatchObject({ harness: "chat", sandbox: null });
    expect(result.per_case).toEqual([
      {
        id: "1",
        score: 1,
        trials: [{ score: 1, turns: 1, checks: [{ name: expect.stringContaining("March"), passed: true }] }],
      },
    ]);
    expect(server.requests[0].tools).toEqual([]);
  });

  it("stays a chat when the folder holds only what is for people, the guidance, results and cases", async () => {
    const { options, path } = await ordersRun(plain, ["March"], {
      ...{
        "bare/SKILL.md": "Name the month.",
        "bare/README.md": "Hi.",
        "bare/LICENSE": "MIT",
        "bare/SKILL.md.bak": "Old.",
      },
      ...{
        "bare/preamble.md": "Be brief.",
        "bare/cases.csv": "input,expected\nWhich?,March\n",
        "bare/old.csv": "input,expected\nWhen?,May\n",
      },
    });
    const bare = {
      ...options,
      skill: path("bare"),
      cases: path("bare/cases.csv"),
      guidance: path("bare/preamble.md"),
      out: path("bare/out"),
    };
    await evaluate(bare);
    expect(await evaluate(bare)).toMatchObject({ harness: "chat", score: 1 });
  });

  it("leaves cases with files out of a chat", async () => {
    const { options } = await ordersRun([...plain, orderCase(1)], ["March"]);
    expect(await evaluate({ ...options, harness: "chat" })).toMatchObject({ score: 1, left_out: 1 });
  });

  it("finds a skill worse without its reference", async () => {
    const careful = scriptedAgent([
      ADDS_UP[0],
      ({ results }) => (results[0].includes("total.txt") ? ADDS_UP[1] : "I cannot."),
      "Done.",
    ]);
    const { options, path } = await ordersRun(orderCases(8), careful);
    const skill = {
      files: {
        "SKILL.md": readFileSync(path("orders/SKILL.md")),
        "scripts/sum.sh": readFileSync(path("orders/scripts/sum.sh")),
      },
    };
    expect(await evaluate({ ...options, skill, baseline: options.skill })).toMatchObject({
      verdict: "worse",
      score_before: 1,
      score_after: 0,
    });
  });
});

describe("the skill's files that an agent gets", () => {
  const LISTS = [bash("cd .skills/orders && find . -type f | sort"), "Done."];
  const OWN = "./SKILL.md\n./references/rules.md\n./scripts/sum.sh";
  const checks = [
    { type: "command", run: "sh check.sh", files: [{ path: "check.sh", from: "checks/total.sh" }] },
  ];

  it("have nothing of another suite, an earlier result or an editor's backup", async () => {
    const { options, server, path } = await ordersRun(orderCases(1), LISTS, {
      "orders/more.json": JSON.stringify([orderCase(2, { checks })]),
      "orders/checks/total.sh": "grep 1002 total.txt",
      "orders/cases.json~": "[]",
      "orders/printed.json": "",
    });
    const first = await evaluate({ ...options, report: path("orders/page.html") });
    writeFileSync(path("orders/printed.json"), JSON.stringify(first, null, 2));
    await evaluate(options);
    expect([server.requests[1].results, server.requests[3].results]).toEqual([[OWN], [OWN]]);
  });

  it("include an asset that a case attaches too", async () => {
    const { options, server } = await ordersRun([orderCase(1, { files: ["assets/rates.txt"] })], LISTS, {
      "orders/assets/rates.txt": "1.1",
    });
    await evaluate(options);
    expect(server.requests[1].results[0]).toContain("./assets/rates.txt");
  });

  it("have no check's file when the skill is not read from a folder", async () => {
    const check = { "orders/checks/total.sh": "grep 1002 total.txt" };
    const { options, server } = await ordersRun([orderCase(2, { checks })], LISTS, check);
    await evaluate({ ...options, skill: { files: { ...ORDERS_SKILL, ...check } } });
    expect(server.requests[1].results).toEqual([OWN]);
  });

  it("count as read only when a command names them, and not a namesake in the workspace", async () => {
    const commands = [
      bash("sh .skills/orders/scripts/sum.sh rules.md"),
      bash("cd .skills/orders/scripts; cat ../assets/*"),
      "Done.",
    ];
    const { options } = await ordersRun(orderCases(1), commands, { "orders/assets/a.txt": "A" });
    expect((await evaluate(options)).episodes.best.files_read).toEqual({
      "SKILL.md": 1,
      "scripts/sum.sh": 1,
      "assets/a.txt": 1,
      "references/rules.md": 0,
    });
  });
});

describe("an episode", () => {
  it("answers a malformed call with an error, and goes on through the user's replies", async () => {
    const wrong = [
      { name: "Bash", input: "{not json" },
      { name: "Shell", input: {} },
      { name: "Write", input: { path: "a" } },
    ];
    const { options, server } = await ordersRun(
      [orderCase(1, { replies: ["Yes, go ahead."] })],
      [wrong, "May I?", ...ADDS_UP],
    );
    const result = await evaluate(options);
    expect(result.per_case[0].trials[0]).toMatchObject({ score: 1, turns: 5 });
    expect(server.requests[1].results).toEqual([
      expect.stringContaining("not a valid JSON object"),
      expect.stringContaining("There is no tool named Shell"),
      expect.stringContaining("Write takes file_path, content"),
    ]);
    expect(server.requests[2].user).toBe("Yes, go ahead.");
  });

  it("makes a call that a small model wrote as the last line of its reply, but not one that it quotes", async () => {
    const call = (file) => `{"name": "Bash", "arguments": {"command": "echo 1001 > ${file}"}}`;
    const checks = [
      { type: "file_exists", path: "a.txt" },
      { type: "file_exists", path: "b.txt" },
    ];
    const { options } = await ordersRun(
      [orderCase(1, { checks })],
      [`I will write it.\n${call("a.txt")}`, `${call("b.txt")}\nThat would do.`],
    );
    expect(passedOf(await evaluate(options))).toEqual([true, false]);
  });

  it.each([
    ["turns", { maxTurns: 3 }, bash("true")],
    ["time", { timeLimit: 2 }, bash("sleep 60")],
  ])("is graded on what it left when it reaches its limit on %s", async (limit, limits, forever) => {
    const { options } = await ordersRun([orderCase(1)], [ADDS_UP[1], forever]);
    expect((await evaluate({ ...options, ...limits })).per_case[0].trials[0]).toMatchObject({
      score: 1,
      limit,
    });
  });

  it("has to load the skill when a case checks that, which is not scored against no skill", async () => {
    const checks = [
      { type: "tool_used", tool: "Skill" },
      { type: "file_exists", path: "absent.txt" },
    ];
    const { options, server } = await ordersRun(
      [orderCase(1, { checks })],
      [{ name: "Skill", input: { skill: "orders" } }, "Done."],
    );
    expect((await evaluate(options)).score).toBe(0.5);
    expect(server.requests[0].system).toContain("orders: Adds up orders.");
    expect(server.requests[0].system).not.toContain("rules.md");
    expect(server.requests[1].results[0]).toContain("rules.md");
    const compared = await evaluate({ ...options, baseline: "none" });
    expect(compared.score).toBe(0);
    expect(compared.per_case[0].trials[0].checks[0]).toMatchObject({ passed: true, scored: false });
  });

  it("is shown to the judge as data, without the skill, and to a person as text", async () => {
    const agent = scriptedAgent([
      ADDS_UP[0],
      { name: "Write", input: { file_path: "<b>.txt", content: "<script>alert(1)</script>" } },
      "",
    ]);
    const verdict = JSON.stringify({
      verdicts: [{ number: 1, evidence: "It is there.", pass: "yes" }],
      evasive: false,
    });
    const { options, server, path } = await ordersRun(
      [orderCase(1, { checks: ["It writes a file."] })],
      (request) => (request.tools.length > 0 ? agent(request) : verdict),
    );
    expect(await evaluate({ ...options, out: path("out") })).toMatchObject({
      score: 1,
      calls: { target: 3, judge: 1 },
    });
    const shown = JSON.parse(server.requests.at(-1).user);
    expect(shown.files).toEqual([
      { path: "<b>.txt", change: "created", content: "<script>alert(1)</script>" },
    ]);
    expect(shown.steps.map(({ tool }) => tool)).toEqual(["Read", "Write"]);
    expect(server.requests.at(-1).user).not.toContain("Write the total");
    const report = readFileSync(path("out/report.html"), "utf8");
    expect(report).toContain("&#60;script&#62;alert(1)");
    expect(report).not.toContain("<script>alert");
  });

  it("can be taken by a function, whose files the checks then see", async () => {
    const { options } = await ordersRun([orderCase(1, { setup: "echo c,1 > more.csv" })]);
    const target = ({ files }) => ({
      output: "Done.",
      files: { "total.txt": Object.keys(files).join() === "more.csv,orders.csv" ? "1001" : "" },
    });
    expect(await evaluate({ skill: options.skill, cases: options.cases, target })).toMatchObject({
      score: 1,
      calls: { target: 1 },
    });
  });
});

describe("a resumed run", () => {
  it("tries a case again whose check lacked a module, but not one whose module the agent was to write", async () => {
    const importing = (module) => [
      {
        type: "command",
        run: `python3 -c "import sys; sys.path.append('${path("lib")}'); import ${module}"`,
      },
    ];
    const { options, path } = await ordersRun([], ADDS_UP, { "lib/ledgerlib.py": "" });
    const cases = [
      orderCase(1, { checks: importing("ledgerlib") }),
      orderCase(2, { prompt: "Write solver.py.", checks: importing("solver") }),
    ];
    writeFileSync(options.cases, JSON.stringify(cases));
    chmodSync(path(), 0o755);
    const first = await evaluate({ ...options, out: path("out") });
    expect(first).toMatchObject({
      score: 0,
      left_out_cases: [{ reason: expect.stringContaining("the module ledgerlib") }],
    });
    expect(await resume(path("out"), { mount: path("lib") })).toMatchObject({ score: 0.5, left_out: 0 });
  });

  it("refuses a fixture that has changed", async () => {
    const { options, path } = await ordersRun([orderCase(1, { files: ["orders.csv"] })], ADDS_UP, {
      "orders/orders.csv": "a,1001\n",
    });
    await evaluate({ ...options, out: path("out") });
    writeFileSync(path("orders/orders.csv"), "a,5\n");
    await expect(resume(path("out"))).rejects.toThrow("has changed since the run began");
  });
});
