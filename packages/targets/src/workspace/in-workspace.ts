import {
  type AgentContext,
  type Case,
  type Episode,
  ModelError,
  messagesText,
  middleCut,
  PathError,
  type Sandbox,
  SandboxError,
  type Skill,
  type TargetContext,
  toolCallsOf,
  type Work,
  type Workspace,
  type WorkspaceFile,
} from "@whetstone/core";
import { GUIDANCE_FILE } from "@whetstone/core/file-names";

import { changesSince, type Snapshot, takeSnapshot } from "./changes";
import { filesRead } from "./files-read";
import { assertCheckCanRun, leftOut } from "./lacking";
import { attached, observe } from "./observe";
import { bytesOf } from "./text";

const SETUP_MS = 300_000;
const SETUP_OUTPUT_CHARS = 300;
const MOST_LISTED = 100;

/** What an agent did. Its changes to files are read from the workspace. */
export type Acted = Omit<Episode, "files" | "work"> &
  Pick<Work, "turns" | "limit" | "missing" | "durationMs">;

const encoded = new WeakMap<Skill, WorkspaceFile[]>();

/** The skill's files for an agent. Each path starts with the skill's name. A baseline of no skill has none. */
export function filesForAgent(skill: Skill): WorkspaceFile[] {
  const files =
    encoded.get(skill) ??
    Object.entries(skill.files)
      // The guidance is the agent's own preamble, and no file of the skill.
      .filter(([path]) => path !== GUIDANCE_FILE)
      .map(([path, content]) => ({
        path: `${skill.name}/${path}`,
        bytes: typeof content === "string" ? bytesOf(content) : content,
        // A zip or a copy often loses the executable bit, so a script is known by its first line.
        executable: typeof content !== "string" || content.startsWith("#!") || path.endsWith(".sh"),
      }));
  encoded.set(skill, files);
  return files;
}

/** The case's first message: its input, and the files that came with it. A set-up may have removed some of those. */
function firstMessage({ input, files = [] }: Case, present: Snapshot): string {
  const paths = files.flatMap(({ path }) => (present.has(path) ? `- ${path}` : []));
  const more = paths.length > MOST_LISTED ? `\n- and ${paths.length - MOST_LISTED} more` : "";
  const list = paths.slice(0, MOST_LISTED).join("\n") + more;
  return paths.length === 0 ? input : `${input}\n\nAttached files, in your working folder:\n${list}`;
}

async function setUp(
  sandbox: Sandbox,
  workspace: Workspace,
  { setup, env }: Case,
  signal: AbortSignal,
): Promise<void> {
  if (!setup) return;
  const { exitCode, limit, missing, stdout, stderr } = await workspace.run(setup, {
    timeoutMs: SETUP_MS,
    signal,
    env,
  });
  // A script of several lines goes on after a program that is missing, and leaves the workspace half made.
  if (exitCode === 0 && !limit && missing.length === 0) return;
  if (missing.length > 0) throw leftOut(sandbox, "Its set-up", missing.join(" and "));
  const output = middleCut((stderr.trim() || stdout.trim()).replace(/\s+/g, " "), SETUP_OUTPUT_CHARS);
  const cause = limit
    ? `reached the sandbox's limit on ${limit}.`
    : `failed with exit code ${exitCode}. ${output}`;
  throw new ModelError("left-out", `Its set-up ${cause}`.trim());
}

type Context = Pick<TargetContext, "signal"> & { agent: AgentContext };

async function work(
  skill: Skill,
  testCase: Case,
  { agent, signal }: Context,
  act: (workspace: Workspace, firstMessage: string) => Promise<Acted>,
): Promise<Episode> {
  const { checks = [], setup, env } = testCase;
  const files = await attached(agent, testCase.files);
  const workspace = await agent.sandbox
    .open({ files, skills: filesForAgent(skill) })
    .catch((error: unknown) => {
      throw error instanceof PathError
        ? new ModelError("left-out", `Its files cannot be put in a workspace. ${error.message}`)
        : error;
    });
  try {
    for (const check of checks) {
      if (check.grader === "command" && check.weight !== 0)
        await assertCheckCanRun(agent.sandbox, workspace, check, signal);
    }
    await setUp(agent.sandbox, workspace, testCase, signal);
    const before = await takeSnapshot(
      workspace,
      new Map(setup ? [] : files.map(({ path, bytes }) => [path, bytes])),
    );
    const { turns, limit, missing, durationMs, ...episode } = await act(
      workspace,
      firstMessage(testCase, before),
    );
    await workspace.settle();
    const now = await workspace.list();
    const changes = await changesSince(before, workspace, now);
    const task = [testCase.input, ...(testCase.replies ?? []), skill.body, ...before.keys()];
    const observations = await observe(checks, {
      task,
      workspace,
      agent,
      signal,
      env,
      before,
      now,
      messages: messagesText(episode),
    });
    const hadBody =
      "SKILL.md" in skill.files && (agent.load === "always" || episode.loaded?.includes(skill.name));
    const read = [...new Set([...(hadBody ? ["SKILL.md"] : []), ...filesRead(skill, toolCallsOf(episode))])];
    return {
      ...episode,
      work: { changes, turns, ...(limit && { limit }), read, missing, observations, durationMs },
    };
  } finally {
    await workspace.close();
  }
}

/**
 * Has an agent act in a new workspace that has the case's files and its set-up. The episode then gets the files that
 * changed and what each check found, and the workspace is deleted.
 */
export function inWorkspace(...given: Parameters<typeof work>): Promise<Episode> {
  return work(...given).catch((cause: unknown) => {
    if (!(cause instanceof SandboxError)) throw cause;
    throw new ModelError(
      "transient",
      `The sandbox failed, which says nothing about the skill. ${cause.message}`,
      { cause },
    );
  });
}
