import { randomUUID } from "node:crypto";

import type { ListedSkill, Message, ModelRequest } from "@whetstone/core";

import { AttemptFailure } from "../failure";
import type { Invocation } from "./run";
import { stubOf } from "./stub";

type Part = Pick<Invocation, "args" | "env" | "files">;

const SYSTEM_FILE = "system-prompt.txt";
const HISTORY_FILE = "conversation.jsonl";
const BUILT_IN_SKILL = "plugin-authoring";
/** Otherwise `@/some/path` in a query sends that file to the model. */
const NO_READING = { permissions: { deny: ["Read"] } };

/** How to ask Claude Code for `request`. No text of a case or a skill is ever an argument. */
export function invocationOf(modelId: string, request: ModelRequest, disablePlugins: string[]): Invocation {
  const { skills, messages, effort, timeoutMs } = request;
  // It would answer without them, and the agent would score 0 for never calling one.
  if (request.tools) {
    const what = "cannot be given the tools of Whetstone's own agent";
    throw new AttemptFailure({ kind: "fatal", what, next: "Use an API model, or the chat harness." });
  }
  const query = messages.at(-1);
  if (query?.role !== "user" || query.content.trim() === "") {
    const what = "needs a message from the user to answer";
    throw new AttemptFailure({ kind: "rejected", what, next: "Give the case an input." });
  }
  const earlier = messages.slice(0, -1);
  const part = skills ? probe(skills) : completion(request);
  return {
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--model", modelId],
      ...["--strict-mcp-config", "--no-session-persistence"],
      ...["--settings", JSON.stringify({ ...isolatedSettings(skills ?? [], disablePlugins), ...NO_READING })],
      ...(effort ? ["--effort", effort] : []),
      ...(earlier.length > 0 ? ["--resume", `./${HISTORY_FILE}`] : []),
      ...part.args,
    ],
    env: {
      CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1",
      // Without this, `@agent-Explore` in a query becomes an order to the model.
      CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: "1",
      // `withRetries` repeats a failed call, as for every provider.
      CLAUDE_CODE_MAX_RETRIES: "0",
      // Later than our own time-out. It ends a call whose parent was killed outright.
      API_TIMEOUT_MS: String(Math.ceil(timeoutMs) + 5000),
      ...part.env,
    },
    files: { ...(earlier.length > 0 && { [HISTORY_FILE]: savedSession(earlier) }), ...part.files },
    // A leading `/` would be run as a command, even with `--disable-slash-commands`.
    stdin: skills || query.content.startsWith("/") ? ` ${query.content}` : query.content,
    timeoutMs,
  };
}

/** One invalid setting silently drops them all, so run the test with the real program after any change. */
export function isolatedSettings(
  skills: readonly ListedSkill[],
  disablePlugins: readonly string[],
): Record<string, unknown> {
  return {
    disableAllHooks: true,
    disableSkillShellExecution: true,
    disableBundledSkills: true,
    autoMemoryEnabled: false,
    skillOverrides: skills.some(({ name }) => name === BUILT_IN_SKILL) ? {} : { [BUILT_IN_SKILL]: "off" },
    // Over this share of the context, skills are listed without their descriptions.
    skillListingBudgetFraction: 1,
    ...(disablePlugins.length > 0 && {
      enabledPlugins: Object.fromEntries(disablePlugins.map((plugin) => [plugin, false])),
    }),
  };
}

function probe(skills: readonly ListedSkill[]): Part {
  return {
    args: [
      "--tools",
      "Skill",
      "--permission-mode",
      "dontAsk",
      "--max-turns",
      "1",
      "--setting-sources",
      "project",
    ],
    env: {},
    files: Object.fromEntries(skills.map(stubOf)),
  };
}

function completion({ system, replySchema }: ModelRequest): Part {
  return {
    args: [
      // By file, since Linux limits an argument to 128 KB and shows it to every user.
      ...["--system-prompt-file", SYSTEM_FILE],
      ...[
        "--tools",
        "",
        "--safe-mode",
        "--setting-sources",
        "",
        "--disable-slash-commands",
        "--max-turns",
        "3",
      ],
      ...(replySchema ? ["--json-schema", JSON.stringify(replySchema)] : []),
    ],
    env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" },
    files: { [SYSTEM_FILE]: system },
  };
}

/** A saved session. Earlier turns that are streamed on stdin reach the model out of order. */
export function savedSession(messages: readonly Message[]): string {
  const session = { sessionId: randomUUID(), timestamp: new Date().toISOString() };
  const ids = messages.map(() => randomUUID());
  const entries = messages.map(({ role, content }, index) => ({
    ...session,
    type: role,
    uuid: ids[index],
    parentUuid: ids[index - 1] ?? null,
    message: { role, content: [{ type: "text", text: content }] },
  }));
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
}
