import { existsSync } from "node:fs";

import { describe, expect, it } from "vitest";

import { claudeCode, KEY, says } from "../testing/helpers";
import { HOSTILE_DESCRIPTIONS } from "../testing/hostile";

const skills = [
  { name: "ours", description: "Sorts mail." },
  { name: "rival", description: "Files bills." },
];
const assistant = (block) => ({ type: "assistant", message: { model: "m", content: [block] } });
const raw = (...lines) => ({ raw: { stdout: lines.map((line) => JSON.stringify(line)).join("\n") } });
const RESULT = { type: "result", subtype: "success", is_error: false, num_turns: 1 };

describe("a probe", () => {
  it("triggers on a Skill call, though the program exits 1, and counts cached tokens", async () => {
    const { claude, ask } = await claudeCode(() => ({ text: "One moment.", load: ["rival", "/ours"] }));
    expect(await ask({ skills })).toEqual({
      text: "One moment.",
      loaded: ["rival", "ours"],
      truncated: false,
      inputTokens: 131,
      outputTokens: 7,
    });
    const [call] = claude.calls;
    expect(call.skills).toEqual(skills);
    expect(["--model", "--tools", "--max-turns", "--setting-sources"].map(call.flag)).toEqual([
      "haiku",
      "Skill",
      "1",
      "project",
    ]);
    expect(existsSync(call.cwd)).toBe(false);
  });

  it("does not trigger on a clean result that only names the skill", async () => {
    const events = [{ type: "a_new_kind" }, { type: "system", subtype: "model_refusal_no_fallback" }];
    const { ask } = await claudeCode(() => ({ text: "I could use ours.", events }));
    expect((await ask({ skills })).loaded).toEqual([]);
  });

  it.each([
    ["fell back", { load: ["ours"], events: [{ type: "system", subtype: "model_fallback" }] }],
    ["left out: ours", { text: "Hi.", listed: ["rival"] }],
    ["left out: rival", { load: ["ours"], listed: ["ours"] }],
    ["call that could not be read", { events: [assistant({ type: "tool_use", name: "Skill", input: {} })] }],
    ["result that could be read", { events: [{ type: "assistant", message: "changed" }] }],
    ["gave no answer", raw({ ...RESULT, subtype: "error_max_turns", is_error: true })],
    ["without asking the model", raw({ ...RESULT, num_turns: 0, result: "/help isn't available." })],
  ])("is unjudged, saying %j", async (words, response) => {
    const { ask } = await claudeCode(() => response, { retry: { attempts: 1 } });
    const error = await ask({ skills }).catch((thrown) => thrown);
    expect(error.message).toContain(words);
    expect(["rejected", "transient"]).toContain(error.kind);
  });

  it("says which other tool was called, when the model wrote nothing", async () => {
    const { ask } = await claudeCode(() => ({ events: [assistant({ type: "tool_use", name: "Bash" })] }));
    expect(await ask({ skills })).toMatchObject({ text: "(It called the Bash tool.)", loaded: [] });
  });

  it("keeps a hostile description a description", async () => {
    const { claude, ask } = await claudeCode(() => "Hi.");
    const hostile = HOSTILE_DESCRIPTIONS.map((description, index) => ({ name: `s${index}`, description }));
    await ask({ skills: hostile });
    expect(claude.calls[0].skills).toEqual(hostile);
    for (const stub of Object.values(claude.calls[0].files)) {
      expect(stub).toMatch(/^---\nname: "s\d"\ndescription: ".*"\n---\n$/);
    }
  });

  it.each(["../up", "a/b", ".", ""])("writes no stub for the name %j", async (name) => {
    const { claude, ask } = await claudeCode(() => "Hi.");
    await expect(ask({ skills: [{ name, description: "d" }] })).rejects.toMatchObject({ kind: "fatal" });
    expect(claude.calls).toEqual([]);
  });

  it("turns off the plugins named, and never the skill that it measures", async () => {
    const { claude, ask } = await claudeCode(() => "Hi.", { disablePlugins: ["a@market", 'b"'] });
    await ask({ skills: [{ name: "plugin-authoring", description: "d" }] });
    const settings = JSON.parse(claude.calls[0].flag("--settings"));
    expect(settings.enabledPlugins).toEqual({ "a@market": false, 'b"': false });
    expect(settings.skillOverrides).toEqual({});
  });
});

it.each(["@/etc/hostname", "/help", "$(id)"])(
  "sends %s as text, with files and commands off",
  async (query) => {
    const { claude, ask } = await claudeCode(() => "Hi.");
    await ask({ ...says(query), skills });
    await ask(says(query));
    expect(claude.calls.map(({ stdin }) => stdin)).toEqual([` ${query}`, query.replace(/^\//, " /")]);
    expect(claude.calls[1].env.CLAUDE_CODE_DISABLE_ATTACHMENTS).toBe("1");
    for (const { argv, flag } of claude.calls) {
      expect(argv.join(" ")).not.toContain(query);
      expect(JSON.parse(flag("--settings"))).toMatchObject({
        disableAllHooks: true,
        disableSkillShellExecution: true,
        permissions: { deny: ["Read"] },
      });
    }
  },
);

describe("a completion", () => {
  const replySchema = { type: "object" };

  it("has no tools, and takes a system prompt too long for an argument", async () => {
    const { claude, ask } = await claudeCode(() => "Héllo.");
    const system = "é".repeat(200_000);
    expect(await ask({ system })).toEqual({
      text: "Héllo.",
      truncated: false,
      inputTokens: 131,
      outputTokens: 7,
    });
    expect(claude.calls[0].system).toBe(system);
    expect(["--tools", "--effort", "--resume"].map(claude.calls[0].flag)).toEqual(["", undefined, undefined]);
  });

  it("resumes a conversation's earlier turns", async () => {
    const { claude, ask } = await claudeCode(() => "Hi.");
    const messages = ["one", "two", "three"].map((content, i) => ({
      role: i % 2 ? "assistant" : "user",
      content,
    }));
    await ask({ messages });
    const { files, flag, stdin } = claude.calls[0];
    const [first, second] = files[flag("--resume").slice(2)]
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(first).toMatchObject({ parentUuid: null, message: { role: "user", content: [{ text: "one" }] } });
    expect(second).toMatchObject({ parentUuid: first.uuid, message: { role: "assistant" } });
    expect(stdin).toBe("three");
  });

  it.each([
    ["structured output", { text: "Here it is.", structured: { a: 1 } }],
    ["text, when structured output is absent", { text: '{"a":1}' }],
  ])("sends the schema and the effort, and answers with %s", async (_, response) => {
    const { claude, ask } = await claudeCode(() => response);
    expect((await ask({ replySchema, effort: "max" })).text).toBe('{"a":1}');
    expect(["--json-schema", "--effort"].map(claude.calls[0].flag)).toEqual(['{"type":"object"}', "max"]);
  });

  it("joins the parts of a long answer, and marks one that never ended", async () => {
    const events = [assistant({ type: "thinking" }), assistant({ type: "text", text: "Hel" })];
    const endings = [{ text: "lo." }, { error: { name: "max_output_tokens" } }];
    const { ask } = await claudeCode(() => ({ events, ...endings.shift() }));
    expect(await ask()).toMatchObject({ text: "Hello.", truncated: false });
    expect(await ask()).toMatchObject({ text: "Hel", truncated: true });
  });

  it("reports missing token counts as unknown", async () => {
    const { ask } = await claudeCode(() => raw(assistant({ type: "text", text: "Hi." }), RESULT));
    expect(await ask()).toEqual({ text: "Hi.", truncated: false, inputTokens: null, outputTokens: null });
  });
});

it.each([
  [{ error: { name: "authentication_failed", message: "Not logged in" } }, "fatal", 1, "claude auth login"],
  [{ error: { name: "billing_error", status: 400 } }, "fatal", 1, "no credit"],
  [{ error: { name: "model_not_found", status: 404 } }, "fatal", 1, "does not know the model"],
  [{ error: { status: 429, message: "You've hit your limit · resets 3pm" } }, "fatal", 1, "resets 3pm"],
  [{ error: { status: 400, message: "Prompt is too long" } }, "rejected", 1, "too long"],
  [{ error: { name: "rate_limit", status: 429 } }, "transient", 2, "limiting the rate"],
  [{ error: { status: 529, message: `Overloaded for ${KEY}` } }, "transient", 2, "Overloaded for [key]"],
  [{ error: { name: "server_error", message: "Connection refused" } }, "transient", 2, "Connection refused"],
  [{ raw: { stderr: "error: unknown option '--safe-mode'", exitCode: 1 } }, "fatal", 1, "claude update"],
  [{ raw: { stderr: "Out of memory", exitCode: 134 } }, "transient", 2, "(exit code 134): Out of memory"],
  [{ raw: { stdout: "" } }, "transient", 2, "without a result"],
])("takes %j as %s, in %i attempts", async (response, kind, attempts, words) => {
  const { claude, ask } = await claudeCode(() => response, {
    apiKey: KEY,
    retry: { attempts: 2, maxDelayMs: 0 },
  });
  await expect(ask({ skills })).rejects.toMatchObject({ kind, message: expect.stringContaining(words) });
  expect(claude.calls.map(({ env }) => env.CLAUDE_CODE_MAX_RETRIES)).toEqual(Array(attempts).fill("0"));
});

it("passes on only allow-listed variables, and a cloud's only with its switch", async () => {
  const env = {
    HOME: "/nowhere",
    ANTHROPIC_API_KEY: "other",
    AWS_PROFILE: "p",
    DATABASE_URL: "x",
    NODE_OPTIONS: "-x",
  };
  const plain = await claudeCode(() => "Hi.", { env, apiKey: KEY });
  const bedrock = await claudeCode(() => "Hi.", { env: { ...env, CLAUDE_CODE_USE_BEDROCK: "1" } });
  await Promise.all([plain.ask(), bedrock.ask()]);
  const passed = ({ claude }) => Object.keys(env).map((name) => claude.calls[0].env[name]);
  expect(passed(plain)).toEqual(["/nowhere", KEY, undefined, undefined, undefined]);
  expect(passed(bedrock)).toEqual(["/nowhere", "other", "p", undefined, undefined]);
});
