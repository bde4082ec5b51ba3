import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { standInSource } from "./claude-program";
import { type ClaudeAnswer, type ClaudeOutput, claudeStream } from "./claude-stream";
import { startJsonServer } from "./json-server";

type ClaudeRun = {
  argv: string[];
  stdin: string;
  env: Record<string, string>;
  cwd: string;
  pid: number;
  /** The working folder's files, by relative path. */
  files: Record<string, string>;
};

export type ClaudeCall = ClaudeRun & {
  model: string;
  /** Empty for a probe. */
  system: string;
  /** Stdin, without the space that guards it. */
  user: string;
  /** Read from the stubs. Empty for a completion. */
  skills: { name: string; description: string }[];
  /** The value after a flag, as in `flag("--effort")`. */
  flag(name: string): string | undefined;
};

/** An answer, or `raw` output in its place. With `hang` the program then starts a child, and neither ends. */
export type ClaudeResponse = string | (ClaudeAnswer & { raw?: ClaudeOutput; hang?: boolean });

export type ClaudeHandler = (call: ClaudeCall) => ClaudeResponse | Promise<ClaudeResponse>;

export type ClaudeStandIn = {
  /** For `WHETSTONE_CLAUDE_BIN`. */
  bin: string;
  /** For `PATH`. It holds the program as `claude`. */
  folder: string;
  /** The model calls, in order of arrival. */
  calls: ClaudeCall[];
  /** The runs of `claude auth status`. */
  checks: ClaudeRun[];
  /** The ids of the processes that were told to hang, and of their children. */
  hanging: number[];
  /** The ids of the stand-in's processes that are still alive. */
  running(): number[];
  close(): Promise<void>;
};

/**
 * A program that stands in for Claude Code, and asks `handler`, in this process, for each answer: so do not
 * wait for it with `spawnSync`. `auth` answers `claude auth status`. An API key always counts as signed in.
 */
export async function startClaudeStandIn(
  handler: ClaudeHandler,
  { auth = "signed-in" }: { auth?: "signed-in" | "signed-out" | ClaudeOutput } = {},
): Promise<ClaudeStandIn> {
  const calls: ClaudeCall[] = [];
  const checks: ClaudeRun[] = [];
  const hanging: number[] = [];

  async function answer(run: ClaudeRun): Promise<ClaudeOutput & { hang?: boolean }> {
    if (!run.argv.includes("-p")) {
      checks.push(run);
      if (typeof auth !== "string") return auth;
      const loggedIn = auth === "signed-in" || "ANTHROPIC_API_KEY" in run.env;
      return { stdout: JSON.stringify({ loggedIn }, null, 2), exitCode: loggedIn ? 0 : 1 };
    }
    const call = toCall(run);
    calls.push(call);
    const response = await handler(call);
    const { raw, hang, ...rest } = typeof response === "string" ? { text: response } : response;
    const stubs = call.skills.map(({ name }) => name);
    return { ...(raw ?? (hang ? {} : claudeStream(call.model, stubs, rest))), hang };
  }

  const server = await startJsonServer(async ({ body }) => {
    if (!Array.isArray(body.hanging)) return { body: await answer(body as ClaudeRun) };
    hanging.push(...body.hanging);
    return { body: {} };
  });
  const folder = await mkdtemp(join(tmpdir(), "whetstone-stand-in-"));
  const bin = join(folder, "claude");
  await writeFile(bin, standInSource(server.origin), { mode: 0o755 });

  const running = (): number[] =>
    [...new Set([...calls.map(({ pid }) => pid), ...hanging])].filter(isRunning);
  async function close(): Promise<void> {
    await rm(folder, { recursive: true, force: true });
    await server.close();
  }
  return { bin, folder, calls, checks, hanging, running, close };
}

function toCall(run: ClaudeRun): ClaudeCall {
  const { argv, files, stdin } = run;
  const flag = (name: string): string | undefined =>
    argv.includes(name) ? argv[argv.indexOf(name) + 1] : undefined;
  const skills = Object.entries(files)
    .filter(([path]) => path.endsWith("/SKILL.md"))
    .map(([, text]) => {
      // Claude Code ends the frontmatter at the first `---`, even within a line.
      const frontmatter = text.split("---")[1] ?? "";
      const field = (key: string): string => JSON.parse(frontmatter.match(`\n${key}: ([^\n]*)`)?.[1] ?? "");
      return { name: field("name"), description: field("description") };
    });
  const system = files[flag("--system-prompt-file") ?? ""] ?? "";
  return { ...run, model: flag("--model") ?? "", system, user: stdin.replace(/^ /, ""), skills, flag };
}

/** A dead process that nobody has reaped, as happens in a container, is not running. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
