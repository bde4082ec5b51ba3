import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { SandboxError } from "@whetstone/core";

import { MB, PORTABLE_MEMORY_BYTES } from "../limits";
import type { Order, Reply } from "./messages";

/** How long a command may take to notice its own time limit, and to hand back its files, before it is killed. */
const GRACE_MS = 2000;
/** A shell starts in a fraction of a second, so this is only there to end a hang. */
const START_MS = 60_000;
/** A process gives little memory back, so one that has grown to this is not used again. */
const WORN_OUT_BYTES = 300 * MB;

/** The shell lies beside this file, in source and in the command's bundle. The dashboard's build is told where that is. */
function shellFile(): string {
  const here = path.dirname(fileURLToPath(import.meta.url));
  return process.env.WHETSTONE_PORTABLE_SHELL ?? path.join(here, "shell", "main.mjs");
}

/** A process with just-bash in it. Unlike a thread, it can run out of memory alone, and holds none of our keys. */
export class ShellProcess {
  readonly #child: ChildProcess;
  /** Resolves when the process has ended, with the start of what it wrote to stderr. */
  readonly ended: Promise<string>;
  #isUsable = true;

  constructor() {
    const flags = [
      // A flaw in just-bash then cannot turn a command's text into JavaScript.
      "--disallow-code-generation-from-strings",
      // The shell's own watch on its memory comes first, which spares the machine a core dump.
      `--max-old-space-size=${(2 * PORTABLE_MEMORY_BYTES) / MB}`,
      "--max-semi-space-size=4",
    ];
    this.#child = spawn(
      process.execPath,
      [...flags, shellFile(), `${process.pid}`, `${PORTABLE_MEMORY_BYTES}`],
      {
        env: {} as NodeJS.ProcessEnv,
        stdio: ["ignore", "ignore", "pipe", "ipc"],
        serialization: "advanced",
        // Ctrl-C in a terminal is for us alone. On Windows, only a process that is not detached ends with its parent.
        detached: process.platform !== "win32",
        windowsHide: true,
      },
    );
    let said = "";
    this.#child.stderr?.on("data", (chunk) => {
      said = `${said}${chunk}`.slice(0, 2000);
    });
    this.ended = new Promise<string>((resolve) => {
      this.#child.on("close", () => resolve(said));
      this.#child.on("error", (error) => resolve(error.message));
    }).finally(() => this.kill());
  }

  get isUsable(): boolean {
    return this.#isUsable;
  }

  async start(): Promise<void> {
    const timer = setTimeout(() => this.kill(), START_MS);
    const isReady = await this.#message().finally(() => clearTimeout(timer));
    if (!isReady)
      throw new SandboxError("The portable sandbox could not start.", { cause: await this.ended });
  }

  /** Gives the limit instead of a reply when the process had to be killed. What the command wrote is then lost. */
  async run(order: Order, signal: AbortSignal): Promise<Reply | "time" | "memory"> {
    signal.throwIfAborted();
    let isLate = false;
    const kill = () => this.kill();
    const timer = setTimeout(() => {
      isLate = true;
      kill();
    }, order.limits.timeMs + GRACE_MS);
    signal.addEventListener("abort", kill);
    try {
      this.#child.send(order);
      const reply = await this.#message<Reply>();
      // Work that a limit cut short may still be going on in a thread.
      if (reply && (reply.limit || reply.memoryBytes > WORN_OUT_BYTES)) kill();
      if (!this.#isUsable) await this.ended;
      signal.throwIfAborted();
      if (reply) return reply;
      if (isLate) return "time";
      const said = await this.ended;
      if (said.includes("out of memory")) return "memory";
      throw new SandboxError("The portable sandbox ended unexpectedly.", { cause: said });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", kill);
    }
  }

  /** An idle shell does not keep our process from ending. */
  setIdle(isIdle: boolean): void {
    for (const handle of [this.#child, this.#child.channel, this.#child.stderr as Socket | null]) {
      if (isIdle) handle?.unref();
      else handle?.ref();
    }
  }

  kill(): void {
    this.#isUsable = false;
    this.#child.kill("SIGKILL");
  }

  /** The next message, or nothing if the process ends first. */
  #message<T>(): Promise<T | undefined> {
    return new Promise((resolve) => {
      const finish = (message?: unknown) => {
        this.#child.off("message", finish).off("close", fail).off("error", fail);
        resolve(message as T | undefined);
      };
      const fail = () => finish();
      this.#child.on("message", finish).on("close", fail).on("error", fail);
    });
  }
}
