import {
  type AgentContext,
  type CaseFile,
  type Check,
  type CommandCheck,
  middleCut,
  type Observation,
  PathError,
  type Workspace,
  type WorkspaceEntry,
  type WorkspaceFile,
} from "@whetstone/core";

import type { Snapshot } from "./changes";
import { globTest } from "./glob";
import { assertCheckRan } from "./lacking";
import { isSkillFile, readIfAble, textOf } from "./text";

/** The most text that one check reads, of all the files that it matches. */
const CHECK_BYTES = 2 * 1024 * 1024;
const MOST_PATHS = 20;
const COMMAND_MS = 120_000;
const OUTPUT_CHARS = 30_000;

/** A workspace in which the agent has finished. */
export type Scene = {
  workspace: Workspace;
  agent: AgentContext;
  signal: AbortSignal;
  env: Record<string, string> | undefined;
  /** All that the agent said. */
  messages: string;
  before: Snapshot;
  /** All that could have told the agent to write a module: the requests, the skill's body, and the paths that it began with. */
  task: readonly string[];
  now: readonly WorkspaceEntry[];
};

export function attached(
  { fileOf }: AgentContext,
  files: readonly CaseFile[] = [],
): Promise<WorkspaceFile[]> {
  return Promise.all(
    files.map(async ({ path, hash, executable }) => ({ path, executable, bytes: await fileOf(hash) })),
  );
}

async function observeFiles(
  check: Check,
  glob: string,
  { workspace, before, now }: Scene,
): Promise<Observation> {
  const matches = globTest(glob);
  const own = now.filter(
    ({ path }) => !isSkillFile(path) && !(path.startsWith(".git/") && !glob.startsWith(".git")),
  );
  if (check.grader === "file") {
    const folder = `${glob.replace(/^\.\/|\/$/g, "")}/`;
    const found = own.filter(
      ({ path }) => (matches(path) || path.startsWith(folder)) && !(check.created && before.has(path)),
    );
    return { kind: "files", files: found.slice(0, MOST_PATHS).map(({ path }) => ({ path })) };
  }
  const files: Extract<Observation, { kind: "files" }>["files"] = [];
  let room = CHECK_BYTES;
  for (const { path } of own.filter((entry) => matches(entry.path))) {
    const bytes = await readIfAble(workspace, path, room + 1);
    const cut = bytes !== null && bytes.length > room;
    const text = bytes === null ? undefined : textOf(bytes, cut)?.replace(/^\uFEFF/, "");
    files.push({ path, ...(text !== undefined && { text }), ...(cut && text !== undefined && { cut }) });
    // An empty file still takes room, or thousands of them would make the episode huge.
    room -= Math.max(text?.length ?? 0, path.length + 100);
    if (room <= 0) return { kind: "files", files: files.with(-1, { ...files.at(-1), path, cut: true }) };
  }
  return { kind: "files", files };
}

async function observeCommand(
  check: CommandCheck,
  { workspace, agent, signal, env, messages, task }: Scene,
): Promise<Observation> {
  const files = await attached(agent, check.files);
  try {
    for (const file of files) {
      // The agent may have left a folder or a link where the check's file goes.
      await workspace.remove(file.path);
      await workspace.write(file);
    }
  } catch (error) {
    if (!(error instanceof PathError)) throw error;
    const stderr = `The check's files could not be put in the workspace that the agent left. ${error.message}`;
    return { kind: "command", exitCode: -1, stdout: "", stderr, timedOut: false };
  }
  const result = await workspace.run(check.run, {
    timeoutMs: check.timeoutMs ?? COMMAND_MS,
    signal,
    env,
    stdin: check.stdin && messages,
  });
  await workspace.settle();
  // A check that says what must not be there can also pass for want of its program.
  if (result.exitCode !== (check.exitCode ?? 0) || result.stdout === "") {
    assertCheckRan(
      agent.sandbox,
      check,
      files.flatMap(({ bytes }) => textOf(bytes) ?? []),
      result,
      task,
    );
  }
  const [stdout, stderr] = [middleCut(result.stdout, OUTPUT_CHARS), middleCut(result.stderr, OUTPUT_CHARS)];
  return { kind: "command", exitCode: result.exitCode, stdout, stderr, timedOut: result.limit === "time" };
}

/** Files are read before any command runs, so that no check sees what another one left. */
export async function observe(checks: readonly Check[], scene: Scene): Promise<(Observation | null)[]> {
  const observations: (Observation | null)[] = [];
  for (const check of checks) {
    observations.push(
      check.path === undefined || check.weight === 0 ? null : await observeFiles(check, check.path, scene),
    );
  }
  for (const [index, check] of checks.entries()) {
    if (check.grader === "command" && check.weight !== 0)
      observations[index] = await observeCommand(check, scene);
  }
  return observations;
}
