import { type CommandOptions, type CommandResult, type Sandbox, WORKSPACE_ROOT } from "@whetstone/core";
import { Bash, InMemoryFs } from "just-bash";

import { ENVIRONMENT } from "../environment";
import { missingPrograms } from "../missing";
import { openWorkspace } from "../workspace";
import type { Changes } from "./messages";
import { Tree } from "./tree";

async function run(tree: Tree, command: string, options: CommandOptions): Promise<CommandResult> {
  const fs = new InMemoryFs();
  for (const [path, entry] of tree.entries) {
    if (entry.kind === "folder") fs.mkdirSync(path, { recursive: true });
    else if (entry.kind === "link") await fs.symlink(entry.target, path);
    else fs.writeFileSync(path, entry.bytes, undefined, { mode: entry.mode });
  }
  const bash = new Bash({
    fs,
    cwd: WORKSPACE_ROOT,
    env: { ...ENVIRONMENT, ...options.env },
    python: true,
    javascript: true,
    defenseInDepth: false,
    executionLimits: { maxExecutionTimeMs: options.timeoutMs },
  });
  const { stdout, stderr, exitCode } = await bash.exec(command, {
    stdin: options.stdin ?? "",
    signal: options.signal,
    rawScript: true,
  });
  const changes: Changes = new Map([...tree.entries.keys()].map((path) => [path, undefined]));
  for (const path of fs.getAllPaths()) {
    const { mode, mtime, isFile, isDirectory } = await fs.lstat(path);
    const common = { mode, modifiedMs: mtime.getTime() };
    if (isFile) changes.set(path, { ...common, kind: "file", bytes: await fs.readFileBuffer(path) });
    else if (isDirectory) changes.set(path, { ...common, kind: "folder" });
    else changes.set(path, { ...common, kind: "link", target: await fs.readlink(path) });
  }
  tree.apply(changes);
  const missing = missingPrograms([], `${stderr}\n${stdout}`);
  return { stdout, stderr, exitCode, missing, ...(exitCode === 124 && { limit: "time" }) };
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
          settle: async () => {},
          close: async () => tree.clear(),
        },
        files,
      );
    },
  };
}
