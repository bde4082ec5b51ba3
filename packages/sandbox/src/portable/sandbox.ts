import { type CommandOptions, type CommandResult, type Sandbox, WORKSPACE_ROOT } from "@whetstone/core";

import { AGENT_ID, ENVIRONMENT } from "../environment";
import { EXIT_CODES, MOST_ENTRIES, MOST_OUTPUT_BYTES, PORTABLE_DISK_BYTES } from "../limits";
import { missingPrograms } from "../missing";
import { openWorkspace } from "../workspace";
import type { Order } from "./messages";
import { withShell } from "./pool";
import { SKILLS, Tree, WRITABLE } from "./tree";

async function run(tree: Tree, command: string, options: CommandOptions): Promise<CommandResult> {
  const { timeoutMs, signal, stdin = "", env } = options;
  const order: Order = {
    command,
    stdin,
    env: { ...ENVIRONMENT, ...env },
    cwd: WORKSPACE_ROOT,
    userId: AGENT_ID,
    entries: tree.entries,
    writable: WRITABLE,
    readOnly: SKILLS,
    limits: {
      timeMs: timeoutMs,
      outputBytes: MOST_OUTPUT_BYTES,
      diskBytes: PORTABLE_DISK_BYTES,
      entries: MOST_ENTRIES,
    },
  };
  const reply = await withShell(signal, (shell) => shell.run(order, signal));
  if (typeof reply === "string") {
    return { stdout: "", stderr: "", exitCode: EXIT_CODES[reply], limit: reply, missing: [] };
  }
  const { stdout, stderr, exitCode, limit } = reply;
  tree.apply(reply.changes);
  return {
    stdout,
    stderr,
    ...(limit ? { limit, exitCode: EXIT_CODES[limit] } : { exitCode }),
    missing: missingPrograms(reply.missing, `${stderr}\n${stdout}`),
  };
}

export function portableSandbox(): Sandbox {
  return {
    name: "portable",
    async open({ files, skills }) {
      const tree = new Tree(skills);
      return openWorkspace(
        {
          run: (command, options) => run(tree, command, options),
          read: (path, mostBytes) => tree.read(path, mostBytes),
          write: (file) => tree.write(file),
          remove: (path) => tree.remove(path),
          list: () => tree.list(),
          // No command goes on in the background.
          settle: async () => {},
          close: async () => tree.clear(),
        },
        files,
      );
    },
  };
}
