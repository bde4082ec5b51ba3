import { mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { startJsonServer, streamed } from "@whetstone/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";

import { createModel } from "../create-model";
import { asker, KEY, says } from "../testing/helpers";
import { HOSTILE_DESCRIPTIONS } from "../testing/hostile";

const PROGRAM = process.env.WHETSTONE_TEST_CLAUDE_BIN;

const skills = [
  { name: "ours", description: "Sorts mail." },
  { name: "rival", description: "Files bills." },
];
const load = (skill) => ({ name: "Skill", input: { skill } });
const texts = (content) => (typeof content === "string" ? [content] : content.map(({ text }) => text));
const textsOf = (body) => body.messages.flatMap(({ content }) => texts(content));
const listing = (body) =>
  textsOf(body)
    .join("\n")
    .match(/with the Skill tool:\n\n(.*?)\n(\n|<)/s)[1]
    .split("\n");

/** The program, with an empty home, a dummy key and a mock of the API that gives every call `response`. */
async function real(response, { apiKey = KEY, modelId = "haiku", disablePlugins } = {}) {
  const sent = [];
  const server = await startJsonServer(({ path, body }) => {
    if (!path.startsWith("/v1/messages")) return { status: 404 };
    sent.push(body);
    return response;
  });
  const home = mkdtempSync(join(tmpdir(), "whetstone-home-"));
  onTestFinished(() => server.close().then(() => rmSync(home, { recursive: true })));
  const env = {
    WHETSTONE_CLAUDE_BIN: PROGRAM,
    HOME: home,
    CLAUDE_CONFIG_DIR: home,
    ANTHROPIC_BASE_URL: server.origin,
  };
  const model = createModel(
    { provider: "claude-code", modelId, apiKey, baseUrl: null },
    { claudeCode: { env, disablePlugins }, retry: { attempts: 1 } },
  );
  return { sent, home, model, ask: asker(model) };
}

describe.skipIf(!PROGRAM)("the real Claude Code", () => {
  it.each([
    [
      ["One moment.", load("rival"), load("ours")],
      ["rival", "ours"],
    ],
    [[load("rival")], ["rival"]],
    [["I could use ours."], []],
  ])("reads %j as loading %j, in one request", async (blocks, loaded) => {
    const { sent, ask } = await real(streamed(...blocks));
    expect(await ask({ skills })).toMatchObject({ loaded, inputTokens: 111, outputTokens: 7 });
    expect(sent.map(listing)).toEqual([["- ours: Sorts mail.", "- rival: Files bills."]]);
  });

  it("lists hostile descriptions whole, but for spaces and control characters", async () => {
    const { sent, ask } = await real(streamed(load("s1"), load("s4")));
    await ask({ skills: HOSTILE_DESCRIPTIONS.map((description, i) => ({ name: `s${i}`, description })) });
    const visible = (text) => text.replace(/[\s\p{Cc}]/gu, "");
    expect(listing(sent[0]).map(visible)).toEqual(
      HOSTILE_DESCRIPTIONS.map((text, i) => visible(`- s${i}: ${text}`)),
    );
  });

  it("lists 200 long descriptions whole, and names that it also has commands for", async () => {
    const { sent, ask } = await real(streamed("Hi."), { modelId: "claude-haiku-4-5" });
    const names = [
      "help",
      "init",
      "plugin-authoring",
      "123",
      ...Array.from({ length: 196 }, (_, i) => `s${i}`),
    ];
    const description = "x".repeat(1024);
    await ask({ skills: names.map((name) => ({ name, description })) });
    expect(listing(sent[0]).sort()).toEqual(names.map((name) => `- ${name}: ${description}`).sort());
  });

  it.each(["@/etc/hostname", "@FILE", "/help", "$(id)", "@agent-Explore"])(
    "sends %s as text",
    async (pattern) => {
      const { sent, home, ask } = await real(streamed("Hi."), { disablePlugins: ["some@market"] });
      writeFileSync(join(home, "private.txt"), "the file's own words");
      const query = pattern.replace("FILE", join(home, "private.txt"));
      for (const request of [{ skills }, {}]) {
        await ask({ ...request, ...says("plain") });
        expect((await ask({ ...request, ...says(query) })).text).toBe("Hi.");
        // Nothing was added: the request is a plain query's, with other words and another folder.
        const [plain, asked] = sent
          .splice(0)
          .map((body) => textsOf(body).map((text) => text.trim().replace(/whetstone-claude-\w+/g, "")));
        expect(asked).toEqual(plain.map((text) => (text === "plain" ? query : text)));
        expect(asked).toContain(query);
      }
    },
  );

  it.each([
    [401, "invalid x-api-key", "fatal"],
    [400, "Your credit balance is too low", "fatal"],
    [400, "prompt is too long: 3 tokens > 2 maximum", "rejected"],
    [429, "Slow down", "transient"],
    [529, "Overloaded", "transient"],
  ])("takes %i, %j, as %s, and does not retry by itself", async (status, message, kind) => {
    const { sent, ask } = await real({ status, body: { type: "error", error: { type: "error", message } } });
    await expect(ask({ skills })).rejects.toMatchObject({ name: "ModelError", kind });
    expect(sent).toHaveLength(1);
  });

  it("completes a conversation under a long system prompt, with no tools", async () => {
    const { sent, ask } = await real(streamed("Héllo."));
    const system = "é".repeat(100_000);
    const words = ["one", "two", "/help", "four", "five"];
    const messages = words.map((content, i) => ({ role: i % 2 ? "assistant" : "user", content }));
    expect(await ask({ system, messages })).toEqual({
      text: "Héllo.",
      truncated: false,
      inputTokens: 111,
      outputTokens: 7,
    });
    expect(sent).toMatchObject([{ tools: [] }]);
    expect(texts(sent[0].system)).toContain(system);
    const turns = sent[0].messages.filter(({ role }) => role !== "system");
    expect(turns.map(({ role, content }) => ({ role, content: texts(content).at(-1) }))).toEqual(messages);
  });

  it.each([
    ["sonnet", "max"],
    ["claude-haiku-4-5", undefined],
  ])("gets a structured reply from %s, sending effort max as %s", async (modelId, effort) => {
    const { sent, ask } = await real(streamed({ name: "StructuredOutput", input: { a: "b" } }), { modelId });
    const replySchema = { type: "object", properties: { a: { type: "string" } }, required: ["a"] };
    expect((await ask({ replySchema, effort: "max" })).text).toBe('{"a":"b"}');
    expect(sent).toMatchObject([{ tools: [{ input_schema: replySchema }] }]);
    expect(sent[0].output_config?.effort).toBe(effort);
  });

  it("tells a key from no sign-in, without a request", async () => {
    const [withKey, without] = [await real({}), await real({}, { apiKey: null })];
    await withKey.model.check();
    await expect(without.model.check()).rejects.toThrow(/not signed in/);
    await expect(without.ask()).rejects.toMatchObject({ kind: "fatal" });
    expect([...withKey.sent, ...without.sent]).toEqual([]);
  });

  it.runIf(process.platform === "linux")("leaves no process or file after a cancel", async () => {
    const { sent, home, ask } = await real({ fault: "hang" });
    const scratch = mkdtempSync(join(home, "tmp-"));
    vi.stubEnv("TMPDIR", scratch);
    onTestFinished(() => vi.unstubAllEnvs());
    const inScratch = (pid) => {
      try {
        return readlinkSync(`/proc/${pid}/cwd`).startsWith(scratch);
      } catch {
        return false;
      }
    };
    const stop = new AbortController();
    const asked = ask({ skills }, stop.signal).catch((reason) => reason);
    await vi.waitFor(() => expect(sent).toHaveLength(1), { timeout: 30_000 });
    expect(readdirSync("/proc").filter(inScratch)).not.toEqual([]);
    stop.abort("cancelled");
    expect(await asked).toBe("cancelled");
    // A child that was killed along with the program can take a moment longer to go.
    await vi.waitFor(() => expect(readdirSync("/proc").filter(inScratch)).toEqual([]), { timeout: 5000 });
    expect(readdirSync(scratch)).toEqual([]);
  });
});
