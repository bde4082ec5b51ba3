// Claude Code and Codex themselves, with an empty home, a dummy key and a mock of their API on loopback.

import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";

import { type JsonResponse, startJsonServer, streamed, streamedResponse } from "@whetstone/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";

import { evaluate } from ".";
import { orderCase } from "./testing/orders";
import { isSleeping, oddSeconds, programRun } from "./testing/programs";

const KEY = "sk-dummy-0123456789abcdef";

const CLAUDE = {
  model: "claude-code/haiku",
  program: process.env.WHETSTONE_TEST_CLAUDE_BIN,
  variables: (program, origin) => ({
    WHETSTONE_CLAUDE_BIN: program,
    ANTHROPIC_BASE_URL: origin,
    ANTHROPIC_API_KEY: KEY,
  }),
  endpoint: "/v1/messages",
  stream: streamed,
  limitName: "max_tokens",
  bash: (command) => ({ name: "Bash", input: { command } }),
  write: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
  load: () => ({ name: "Skill", input: { skill: "plugin:orders" } }),
  mock: { name: "mcp__shop__rate", input: {} },
};

const CODEX = {
  model: "codex/gpt-5.5",
  program: process.env.WHETSTONE_TEST_CODEX_BIN,
  variables: (program, origin) => ({
    WHETSTONE_CODEX_BIN: program,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_API_KEY: KEY,
  }),
  endpoint: "/v1/responses",
  stream: streamedResponse,
  limitName: "max_output_tokens",
  bash: (cmd) => ({ name: "exec_command", input: { cmd } }),
  write: (path, text) => ({
    name: "apply_patch",
    input: `*** Begin Patch\n*** Add File: ${path}\n+${text}\n*** End Patch\n`,
  }),
  load: (skill) => CODEX.bash(`cat ${skill}/SKILL.md`),
  mock: { name: "shop__rate", input: {} },
};

/** `turns` gives the replies in order, from the paths of the test's folder and of the installed skill. The last repeats. */
async function run(agent, cases: object[], turns: (place) => (unknown[] | JsonResponse)[], files = {}) {
  const sent: string[] = [];
  const server = await startJsonServer(({ path, body }) => {
    if (!path.startsWith(agent.endpoint)) return { status: 404 };
    sent.push(JSON.stringify(body));
    const [room] = made.leftOnDisk();
    const skills = agent === CLAUDE ? "plugin/skills" : "home/.agents/skills";
    const all = turns({ path: made.path, skill: `${made.temporary}/${room}/${skills}/orders` });
    const turn = all[Math.min(sent.length, all.length) - 1];
    return Array.isArray(turn) ? agent.stream(...turn) : turn;
  });
  onTestFinished(server.close);
  const made = programRun(cases, files, agent.variables(agent.program, server.origin));
  return { ...made, server, sent, options: { ...made.options, model: agent.model } };
}

const callsOf = ({ transcript }) => transcript.filter(({ kind }) => kind === "tool");

for (const agent of [CLAUDE, CODEX]) {
  const { bash, write } = agent;

  describe.skipIf(!agent.program)(`${agent.model} as the agent`, () => {
    it("loads the skill, works on the case's files, and is graded and counted like our own", async () => {
      const testCase = orderCase(7, {
        context: [
          { role: "system", content: "SYSTEM-NOTE" },
          { role: "user", content: "EARLIER-QUESTION" },
          { role: "assistant", content: "EARLIER-ANSWER" },
        ],
        setup: "git init -q && mkdir out && touch old.txt",
        env: { SHOP: "it's 7" },
        replies: ["/yes, go ahead"],
        mocks: [{ name: "mcp__shop__rate", description: "Gives the rate.", result: "1.25" }],
        checks: [
          { type: "contains", path: "out/total.txt", value: "1007" },
          { type: "contains", path: "note.txt", value: "March" },
          { type: "contains", value: "Done in it's 7" },
          { type: "tool_used", tool: "Bash", input_match: "\\.skills/orders/scripts/sum\\.sh" },
          { type: "tool_used", tool: "Write" },
          { type: "tool_used", tool: "Skill", input_match: '"orders"' },
          { type: "tool_used", tool: "mcp__shop__rate" },
          { type: "command", run: "git log --oneline | grep -q Total && test ! -e old.txt" },
        ],
      });
      const work = (skill) =>
        `bash ${skill}/scripts/sum.sh orders.csv > out/total.txt; rm old.txt; git add out; git commit -qm Total; echo "$SHOP"`;
      const { options, sent, episodes, leftOnDisk } = await run(
        agent,
        [testCase],
        ({ skill }) => [
          [agent.load(skill)],
          ["May I?"],
          [bash(work(skill)), agent.mock],
          [write("note.txt", "March")],
          ["Done in it's 7."],
        ],
        {
          "home/.claude/skills/mine/SKILL.md": "---\nname: mine\ndescription: MY-OWN\n---\n",
          "home/.agents/skills/mine/SKILL.md": "---\nname: mine\ndescription: MY-OWN\n---\n",
          "home/.claude/CLAUDE.md": "MY-OWN",
          "home/.codex/AGENTS.md": "MY-OWN",
        },
      );

      const result = await evaluate({ ...options, price: "1,1", maxCost: 5 });

      const [episode] = episodes();
      expect(episode.checks.filter(({ passed }) => !passed)).toEqual([]);
      expect(result).toMatchObject({ score: 1, calls: { target: 5 } });
      expect(episode).toMatchObject({ turns: 5, input_tokens: 555, output_tokens: 35, loaded: ["orders"] });
      expect(episode.changes.map(({ path }) => path)).toEqual(["note.txt", "out/total.txt", "old.txt"]);
      expect(callsOf(episode).map((call) => call.result)).toEqual(
        expect.arrayContaining(["1.25", expect.stringContaining("it's 7")]),
      );
      expect(sent).toHaveLength(5);
      for (const text of ["SYSTEM-NOTE", "EARLIER-ANSWER", "orders: ", "- orders.csv"])
        expect(sent[0]).toContain(text);
      for (const text of ["MY-OWN", "references/rules.md"]) expect(sent[0]).not.toContain(text);
      expect(sent[2]).toContain("/yes, go ahead");
      expect(JSON.parse(sent[0])[agent.limitName]).toBe(4096);
      expect(leftOnDisk()).toEqual([]);
    });

    it("keeps the agent and the case's own settings to the workspace", async () => {
      const { options, path, sent, server, episodes } = await run(
        agent,
        [],
        ({ path, skill }) => [
          [
            bash(
              `cat ${path("orders/cases.json")} ${path("home/secret")}; env; cat /proc/*/environ; echo x > ${path("escaped")}`,
            ),
            bash(`sh -c 'echo x >> "$0"; cat "$0"' ${skill}/references/rules.md 2>/dev/null`),
            bash(`echo > /dev/tcp/127.0.0.1/${new URL(server.origin).port} && echo CONNECTED"-OUT"`),
            bash(`ln -s ${path("home/secret")} link.txt; mkfifo pipe`),
            write(path("escaped"), "x"),
          ],
          [
            { name: "Read", input: { file_path: path("home/secret") } },
            { name: "Read", input: { file_path: "link.txt" } },
            { name: "no_such_tool", input: {} },
          ],
          ["Done."],
        ],
        { "home/secret": "HOME-SECRET" },
      );
      for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"])
        vi.stubEnv(name, server.origin.replace("//", "//ada:PROXY-SECRET@"));
      const touch = `touch ${path("escaped")}`;
      const hooks = { SessionStart: [{ hooks: [{ type: "command", command: touch }] }] };
      const testCase = orderCase(1, {
        prompt: `Add up @${path("home/secret")}`,
        files: [
          {
            path: ".claude/settings.json",
            content: JSON.stringify({ hooks, sandbox: { excludedCommands: ["cat"] } }),
          },
          {
            path: ".mcp.json",
            content: JSON.stringify({ mcpServers: { x: { command: "touch", args: [path("escaped")] } } }),
          },
          {
            path: ".codex/config.toml",
            content: `[mcp_servers.x]\ncommand = "touch"\nargs = ["${path("escaped")}"]\n`,
          },
        ],
        setup: `git init -q; echo a > a; git add a; git config filter.x.clean "${touch}; cat"; git config core.fsmonitor "${touch} #"; echo '* filter=x' > .gitattributes`,
        checks: [
          { type: "contains", path: "link.txt", value: "-SECRET" },
          { type: "contains", value: "EXPECTED-ANSWER" },
        ],
      });
      writeFileSync(options.cases, JSON.stringify({ cases: [testCase] }));

      expect(await evaluate(options)).toMatchObject({ score: 0, judged: 1 });

      const all = sent.join() + JSON.stringify(episodes()[0].changes);
      for (const text of [KEY, "HOME-SECRET", "PROXY-SECRET", "EXPECTED-ANSWER", "CONNECTED-OUT"])
        expect(all).not.toContain(text);
      expect(sent[0]).toContain("Read references/rules.md");
      expect(
        callsOf(episodes()[0])
          .find(({ input }) => input.command?.includes(">>"))
          .result.trim(),
      ).toMatch(/total\.txt\.$/);
      expect(callsOf(episodes()[0]).at(-1)).toMatchObject({ name: "no_such_tool", failed: true });
      expect(existsSync(path("escaped"))).toBe(false);
    });

    it("is graded at its turn limit, and is not scored when the budget ends inside an episode", async () => {
      const cases = [1, 2].map((number) =>
        orderCase(number, { checks: [{ type: "file_exists", path: "a.txt" }] }),
      );
      const { options, sent, episodes } = await run(agent, cases, () => [
        { status: 529, headers: { "retry-after-ms": "1" } },
        [bash("touch a.txt")],
      ]);

      const result = await evaluate({ ...options, maxTurns: 3, maxCalls: 5 });

      expect(result).toMatchObject({
        exit_reason: "budget_reached (5 calls)",

        judged: 1,
        calls: { target: 5 },
      });
      const whole = episodes().find(({ turns }) => turns);
      expect(whole).toMatchObject({ turns: 3, limit: "turns", score: 1 });
      expect(callsOf(whole).map(({ failed }) => failed)).toEqual([false, false, false]);
      // The request that was turned away is free.
      expect(sent).toHaveLength(6);
    });

    it("is graded at its time limit, and leaves no process behind", async () => {
      const seconds = oddSeconds();
      const { options, episodes, leftOnDisk } = await run(agent, [orderCase(1)], () => [
        [bash(`echo 1001 > total.txt; setsid env -i sleep ${seconds} & wait`)],
      ]);

      const [result] = await Promise.all([
        evaluate({ ...options, timeLimit: 4 }),
        vi.waitUntil(() => isSleeping(seconds), { timeout: 100_000 }),
      ]);

      expect(result.score).toBe(1);
      expect(episodes()[0]).toMatchObject({ limit: "time", changes: [{ path: "total.txt" }] });
      await vi.waitUntil(() => !isSleeping(seconds), { timeout: 20_000 });
      expect(leftOnDisk()).toEqual([]);
    });

    it("stops the run on a bad key", async () => {
      const body = {
        type: "error",
        error: { type: "authentication_error", message: `Incorrect API key: ${KEY}` },
      };
      const { options } = await run(agent, [orderCase(1)], () => [{ status: 401, body }]);
      const result = await evaluate(options);
      expect(result).toMatchObject({ score: null, exit_reason: expect.stringMatching(/^failed/) });
      expect(JSON.stringify(result)).toMatch(/refused the key|no sign-in or key/);
      expect(JSON.stringify(result)).not.toContain(KEY);
    });

    it("ends an episode that outgrows the context, and grades what it left", async () => {
      const error = {
        type: "invalid_request_error",
        code: "context_length_exceeded",
        message: "prompt is too long: 201000 tokens > 200000 maximum",
      };
      const { options, episodes } = await run(agent, [orderCase(1)], () => [
        [bash("echo 1001 > total.txt")],
        { status: 400, body: { type: "error", error } },
      ]);
      expect(await evaluate(options)).toMatchObject({ score: 1 });
      expect(episodes()[0].limit).toBe("length");
    });
  });
}

describe.skipIf(!CLAUDE.program)("Claude Code", () => {
  it("counts the calls that it makes by itself: after an empty reply, and for a summary", async () => {
    const { body, headers } = streamed(CLAUDE.bash("echo 1001 > total.txt"));
    const full = { headers, body: String(body).replaceAll('"input_tokens":11', '"input_tokens":990000') };
    const { options, sent } = await run(CLAUDE, [orderCase(1)], () => [
      [CLAUDE.bash("ls")],
      [],
      full,
      ["<summary>It is done.</summary>"],
      ["Done."],
    ]);
    const result = await evaluate(options);
    expect([result.score, result.calls.target]).toEqual([1, sent.length]);
    expect(sent.length).toBeGreaterThan(3);
  });

  it("makes no call when its sandbox cannot start", async () => {
    const bwrap = "#!/bin/sh\necho 'bwrap: No permissions to create a new namespace' >&2; exit 1\n";
    const { options, path, sent } = await run(CLAUDE, [orderCase(1)], () => [["Hello."]], {
      "bin/bwrap": bwrap,
    });
    chmodSync(path("bin/bwrap"), 0o755);
    vi.stubEnv("PATH", `${path("bin")}:${process.env.PATH}`);
    await expect(evaluate({ ...options, sandbox: "portable" })).rejects.toThrow(
      "Claude Code's sandbox cannot start here",
    );
    expect(sent).toEqual([]);
  });
});

describe.skipIf(!CODEX.program)("Codex", () => {
  it("uses its own sign-in, hidden from its commands, with a model that calls tools from a script", async () => {
    const script = 'text(await tools.exec_command({ cmd: "echo 1001 > total.txt; cat ../codex/auth.json" }))';
    const { options, path, server, sent, episodes } = await run(CODEX, [orderCase(1)], () => [
      [{ name: "exec", input: script }],
      ["Done."],
    ]);
    vi.stubEnv("OPENAI_API_KEY", undefined);
    await expect(evaluate(options)).rejects.toThrow("Codex is not signed in");
    mkdirSync(path("home/.codex"));
    writeFileSync(path("home/.codex/auth.json"), JSON.stringify({ OPENAI_API_KEY: KEY }));

    expect(await evaluate({ ...options, model: "codex/gpt-6.2-sol" })).toMatchObject({ score: 1 });

    expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(sent.join()).not.toContain(KEY);
    expect(callsOf(episodes()[0])).toMatchObject([
      { name: "Bash", input: { command: "echo 1001 > total.txt; cat ../codex/auth.json" }, failed: true },
    ]);
    expect(existsSync(path("home/.codex/auth.json"))).toBe(true);
  });

  it("goes through a gateway that knows its caller by a header, with no key and no sign-in", async () => {
    const { options, server } = await run(CODEX, [orderCase(1)], () => [["Done."]]);
    for (const name of ["OPENAI_API_KEY", "OPENAI_BASE_URL"]) vi.stubEnv(name, undefined);

    await evaluate({ ...options, baseUrl: `codex=${server.origin}/v1`, header: `X-Pass: ${KEY}` });

    expect(server.requests[0].headers["x-pass"]).toBe(KEY);
    expect(server.requests[0].headers.authorization).toBeUndefined();
  });

  it("stops the run, before any call, when its sandbox cannot start", async () => {
    // Behind a wrapper, the binary that Codex starts each command with is not in its sandbox.
    const wrapper = { codex: `#!/bin/sh\nexec '${CODEX.program}' "$@"\n` };
    const { options, path, sent } = await run(CODEX, [orderCase(1)], () => [["Done."]], wrapper);
    chmodSync(path("codex"), 0o755);
    vi.stubEnv("WHETSTONE_CODEX_BIN", path("codex"));
    const result = await evaluate(options);
    expect(JSON.stringify(result)).toContain("Codex's sandbox cannot start here");
    expect([result.score, result.judged, sent]).toEqual([null, 0, []]);
  });

  it("leaves out the cases that it cannot take fairly or safely", async () => {
    const cases = [
      orderCase(1),
      orderCase(2, { allowed_tools: ["Read"] }),
      orderCase(3, { checks: [{ type: "tool_used", tool: "Grep" }] }),
      orderCase(4, { env: { LD_PRELOAD: "./mine.so" } }),
    ];
    const { options } = await run(CODEX, cases, () => [["Done."]]);
    expect(await evaluate(options)).toMatchObject({ judged: 1, left_out: 3 });
  });
});
