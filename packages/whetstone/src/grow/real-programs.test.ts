// Harvests the logs that Claude Code and Codex themselves write, with an empty home, a dummy key and a mock on loopback.

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

import { type JsonResponse, startJsonServer, streamed, streamedResponse } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { harvest } from "..";

const KEY = "sk-dummy-0123456789abcdef";
const { WHETSTONE_TEST_CLAUDE_BIN: CLAUDE, WHETSTONE_TEST_CODEX_BIN: CODEX } = process.env;
const CORRECTION = "No, leave out the refunds";

/** `reply` answers a request that the queue of a run's replies should not. */
async function homeWith(skills: string, reply: (body: string) => JsonResponse | undefined = () => undefined) {
  const home = mkdtempSync(join(tmpdir(), "whetstone-home-"));
  function put(path: string, text: string) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  put(`${skills}/orders/SKILL.md`, "---\nname: orders\ndescription: Adds up orders.\n---\nSum them.\n");
  put("work/AGENTS.md", "Be brief.");
  let queue: JsonResponse[] = [];
  const server = await startJsonServer(({ path, body }) =>
    /^\/v1\/(messages|responses)(\?|$)/.test(path)
      ? (reply(JSON.stringify(body)) ?? queue.shift() ?? { status: 400 })
      : { status: 404 },
  );
  onTestFinished(() => server.close().then(() => rmSync(home, { recursive: true, maxRetries: 3 })));
  const skill = join(home, skills, "orders");
  return {
    ...{ home, put, skill, origin: server.origin },
    async run(program: string, args: string[], variables: object, replies: JsonResponse[]) {
      queue = replies;
      const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, ...variables };
      const running = promisify(execFile)(program, args, { cwd: join(home, "work"), env });
      running.child.stdin.end();
      await running;
    },
  };
}

async function expectHarvest(logs: string, skill: string, program: string) {
  const result = await harvest(logs, { skill });
  expect(result).toMatchObject({
    unreadable_lines: 0,
    skipped_files: 0,
    loaded: 2,
    named: 2,
    corrected: 1,
    left_out: 0,
  });
  expect(result.drafts).toMatchObject([
    { input: "Add up March", should_trigger: true, reason: "The skill loaded by itself." },
    { input: "total the June sales", should_trigger: true },
    { input: "add up May", should_trigger: true },
    { input: "Get a helper for July", reason: expect.stringContaining("subagent") },
    { input: "Add up March", observed_failure: "It is 10.", desired_behavior: CORRECTION },
  ]);
  for (const { source } of result.drafts)
    expect(source).toMatch(new RegExp(`^${program}, [\\d-]+, [\\w-]+\\.jsonl, line \\d+$`));
}

it.skipIf(!CLAUDE)("harvests the logs of Claude Code", async () => {
  const { home, skill, origin, run } = await homeWith(".claude/skills");
  const variables = {
    ...{ CLAUDE_CONFIG_DIR: join(home, ".claude"), ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_KEY: KEY },
    ...{ CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", CLAUDE_CODE_DISABLE_TERMINAL_TITLE: "1" },
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  };
  const ask = (prompt: string, replies: Parameters<typeof streamed>, ...flags: string[]) =>
    run(
      CLAUDE,
      ["--model", "haiku", "--allowedTools", "Skill,Agent", ...flags, "-p", prompt],
      variables,
      replies.map((each) => streamed(each)),
    );
  const load = { name: "Skill", input: { skill: "orders" } };
  const helper = {
    name: "Agent",
    input: { description: "Sum", prompt: "Sum July", subagent_type: "general-purpose" },
  };

  await ask("Add up March", [load, "It is 10."]);
  await ask("/compact", ["<summary>You forgot nothing.</summary>"], "--continue");
  await ask(CORRECTION, ["It is 8."], "--continue");
  await ask("/orders add up May", ["It is 5."]);
  await ask("Use the orders skill to total the June sales", [load, "It is 6."]);
  await ask("Get a helper for July", [helper, load, "Seven.", "It is 7."]);

  await expectHarvest(join(home, ".claude/projects"), skill, "Claude Code");
});

it.skipIf(!CODEX)("harvests the logs of Codex", async () => {
  // A subagent runs beside its parent, so its requests are told by their text.
  const { home, put, skill, origin, run } = await homeWith(".agents/skills", (body) => {
    if (!body.includes('"text":"Sum July"')) return undefined;
    return body.includes("Sum them.") ? streamedResponse("Seven.") : load;
  });
  const off =
    "apps plugins hooks memories goals tool_suggest shell_snapshot enable_request_compression unbounded_connection_retries";
  put(
    ".codex/config.toml",
    [
      'model = "gpt-5.5"\nmodel_provider = "mock"\nweb_search = "disabled"\ncheck_for_update_on_startup = false',
      "model_auto_compact_token_limit = 50000\nanalytics.enabled = false\nskills.bundled.enabled = false",
      ...off.split(" ").map((name) => `features.${name} = false`),
      `[model_providers.mock]\nname = "Mock"\nbase_url = "${origin}/v1"\nenv_key = "OPENAI_API_KEY"\n`,
    ].join("\n"),
  );
  const variables = { CODEX_HOME: join(home, ".codex"), OPENAI_API_KEY: KEY };
  const ask = (prompt: string, replies: JsonResponse[], ...flags: string[]) =>
    run(CODEX, ["exec", "--skip-git-repo-check", ...flags, prompt], variables, replies);
  const says = streamedResponse;
  const edited = (reply: JsonResponse, from: RegExp, to: string) => ({
    ...reply,
    body: String(reply.body).replace(from, to),
  });
  const cmd = `cat ${skill}/SKILL.md`;
  const load = says({ name: "exec_command", input: { cmd } });
  const script = says({ name: "exec", input: `text(await tools.exec_command(${JSON.stringify({ cmd })}))` });
  const spawn = edited(
    says({ name: "spawn_agent", input: { message: "Sum July", fork_context: true } }),
    /"name"/,
    '"namespace":"multi_agent_v1","name"',
  );

  // The first answer fills the context, so the next turn begins with a summary.
  await ask("Add up March", [load, edited(says("It is 10."), /(?<=_tokens":)11[18]/g, "90000")]);
  await ask(CORRECTION, [says("A summary."), says("It is 8.")], "resume", "--last");
  await ask("$orders add up May", [says("It is 5.")]);
  await ask(
    "Use the orders skill to total the June sales",
    [script, says("It is 6.")],
    "--model",
    "gpt-6.2-sol",
  );
  const waits = `for _ in $(seq 300); do grep -rqs 'Seven[.]' ${home}/.codex/sessions && break; sleep 0.1; done`;
  await ask("Get a helper for July", [
    spawn,
    says({ name: "exec_command", input: { cmd: waits, yield_time_ms: 30_000 } }),
    says("It is 7."),
    says("It is 7."),
  ]);

  await expectHarvest(join(home, ".codex/sessions"), skill, "Codex");
});
