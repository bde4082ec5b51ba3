import {
  type CommandOptions,
  type CommandResult,
  SandboxError,
  type Workspace,
  type WorkspaceEntry,
  type WorkspaceFile,
} from "@whetstone/core";

/** What each sandbox supplies for a workspace. It is given one command at a time, and nothing after `close`. */
export type Backend = {
  run(command: string, options: CommandOptions): Promise<CommandResult>;
  read(path: string, mostBytes: number): Uint8Array;
  write(file: WorkspaceFile): void;
  remove(path: string): void;
  list(): WorkspaceEntry[];
  settle(): Promise<void>;
  close(): Promise<void>;
};

/** The longest that a timer can wait. */
const MOST_TIMEOUT_MS = 2 ** 31 - 60_000;

/** Puts the first files in a new workspace, and adds the rules that both sandboxes share. */
export async function openWorkspace(backend: Backend, files: readonly WorkspaceFile[]): Promise<Workspace> {
  const running = new Set<AbortController>();
  let lastTurn: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;
  const closed = () => new SandboxError("The workspace is closed.");

  function whileOpen(): Backend {
    if (closing) throw closed();
    return backend;
  }

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => {});
    return turn;
  }

  const workspace: Workspace = {
    async run(command, options) {
      options.signal.throwIfAborted();
      const stop = new AbortController();
      const abort = () => stop.abort(options.signal.reason);
      options.signal.addEventListener("abort", abort);
      running.add(stop);
      try {
        return await inTurn(async () => {
          stop.signal.throwIfAborted();
          if (command.includes("\0")) {
            return {
              stdout: "",
              stderr: "bash: a command cannot hold a NUL character\n",
              exitCode: 2,
              missing: [],
            };
          }
          const timeoutMs = Math.max(1, Math.min(Math.ceil(options.timeoutMs), MOST_TIMEOUT_MS));
          const result = await whileOpen().run(command, { ...options, timeoutMs, signal: stop.signal });
          stop.signal.throwIfAborted();
          return result;
        });
      } finally {
        running.delete(stop);
        options.signal.removeEventListener("abort", abort);
      }
    },
    read: async (path, mostBytes) => whileOpen().read(path, mostBytes),
    write: async (file) => whileOpen().write(file),
    remove: async (path) => whileOpen().remove(path),
    list: async () => whileOpen().list(),
    settle: () => inTurn(() => whileOpen().settle()),
    close() {
      for (const stop of running) stop.abort(closed());
      closing ??= inTurn(() => backend.close()).catch(() => {});
      return closing;
    },
  };

  try {
    for (const file of files) backend.write(file);
  } catch (error) {
    await workspace.close();
    throw error;
  }
  return workspace;
}
