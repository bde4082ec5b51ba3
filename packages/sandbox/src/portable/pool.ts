import { ShellProcess } from "./shell-process";

const MOST_SHELLS = 16;
/** Most commands take milliseconds, so one shell serves many workspaces. Another starts when the queue stands still. */
const PATIENCE_MS = 400;
const IDLE_MS = 30_000;

type Waiter = { resolve(shell: ShellProcess): void; reject(reason: unknown): void };

const waiting: Waiter[] = [];
/** Each with the timer that ends it. */
const idle = new Map<ShellProcess, NodeJS.Timeout>();
let shells = 0;
let isStarting = false;
let patience: NodeJS.Timeout | undefined;

/** Sees to it that whoever waits will get a shell. */
function provide(): void {
  if (waiting.length === 0 || isStarting) return;
  if (shells === 0) void start();
  else if (shells < MOST_SHELLS) {
    patience ??= setTimeout(() => {
      patience = undefined;
      if (waiting.length > 0 && !isStarting) void start();
    }, PATIENCE_MS).unref();
  }
}

async function start(): Promise<void> {
  isStarting = true;
  try {
    const shell = new ShellProcess();
    shells += 1;
    void shell.ended.then(() => {
      shells -= 1;
      clearTimeout(idle.get(shell));
      idle.delete(shell);
      provide();
    });
    await shell.start();
    release(shell);
  } catch (error) {
    waiting.shift()?.reject(error);
  }
  isStarting = false;
  provide();
}

function release(shell: ShellProcess): void {
  if (!shell.isUsable) return;
  clearTimeout(patience);
  patience = undefined;
  const waiter = waiting.shift();
  if (waiter) {
    waiter.resolve(shell);
    provide();
  } else {
    shell.setIdle(true);
    idle.set(shell, setTimeout(() => shell.kill(), IDLE_MS).unref());
  }
}

function acquire(signal: AbortSignal): Promise<ShellProcess> {
  // The one that was used last, so that the others can end.
  const shell = [...idle.keys()].findLast(({ isUsable }) => isUsable);
  if (shell) {
    clearTimeout(idle.get(shell));
    idle.delete(shell);
    shell.setIdle(false);
    return Promise.resolve(shell);
  }
  const waiter = {} as Waiter;
  const abort = () => {
    const place = waiting.indexOf(waiter);
    if (place !== -1) waiting.splice(place, 1);
    waiter.reject(signal.reason);
  };
  signal.addEventListener("abort", abort);
  return new Promise<ShellProcess>((resolve, reject) => {
    waiting.push(Object.assign(waiter, { resolve, reject }));
    provide();
  }).finally(() => signal.removeEventListener("abort", abort));
}

/** Lends one of this process's shells. */
export async function withShell<T>(
  signal: AbortSignal,
  use: (shell: ShellProcess) => Promise<T>,
): Promise<T> {
  const shell = await acquire(signal);
  try {
    return await use(shell);
  } finally {
    release(shell);
  }
}
