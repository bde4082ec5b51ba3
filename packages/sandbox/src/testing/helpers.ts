import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, type ListenOptions } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import type { CommandOptions, Sandbox, WorkspaceFile } from "@whetstone/core";
import { onTestFinished } from "vitest";

export const file = (name: string, text: string, executable?: boolean): WorkspaceFile => ({
  path: name,
  bytes: Buffer.from(text),
  executable,
});

/** A workspace that is closed when the test ends, with shorter ways to run a command and to read a file. */
export async function opened(sandbox: Sandbox, files: WorkspaceFile[] = [], skills: WorkspaceFile[] = []) {
  const workspace = await sandbox.open({ files, skills });
  onTestFinished(() => workspace.close());
  return {
    workspace,
    run: (command: string, options: Partial<CommandOptions> = {}) =>
      workspace.run(command, { timeoutMs: 100_000, signal: new AbortController().signal, ...options }),
    text: async (name: string) => Buffer.from(await workspace.read(name, 10_000)).toString(),
    paths: async () => (await workspace.list()).map((entry) => entry.path),
  };
}

/** Every user may read and write it, so that only the sandbox stands in a command's way. */
export function openFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "whetstone-sandbox-"));
  chmodSync(folder, 0o777);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that only counts who connects. */
export async function listener(address: ListenOptions) {
  const seen = { connections: 0, port: 0 };
  const server = createServer((socket) => {
    seen.connections += 1;
    socket.destroy();
  });
  await new Promise<void>((resolve) => server.listen(address, resolve));
  onTestFinished(() => void server.close());
  const bound = server.address();
  if (bound && typeof bound === "object") seen.port = bound.port;
  return seen;
}

/** The living processes of a Linux machine. */
export function processes(): { pid: number; parent: number; command: string }[] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const [state, parent] =
          readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
        const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
        return state === "Z" ? [] : [{ pid: Number(pid), parent: Number(parent), command }];
      } catch {
        return [];
      }
    });
}

export function descendants(ancestor: number, all = processes()): ReturnType<typeof processes> {
  return all
    .filter(({ parent }) => parent === ancestor)
    .flatMap((child) => [child, ...descendants(child.pid, all)]);
}
