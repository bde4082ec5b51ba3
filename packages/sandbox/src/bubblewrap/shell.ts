import type { ChildProcess } from "node:child_process";
import { constants, openSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

import { type CommandOptions, type CommandResult, SandboxError } from "@whetstone/core";

import { BUBBLEWRAP_MEMORY_BYTES, EXIT_CODES, MOST_ENTRIES, MOST_OUTPUT_BYTES } from "../limits";
import { missingPrograms } from "../missing";
import { admit } from "./launch";
import { commandInput, PIPES } from "./supervisor";
import { entryCount, memoryBytes } from "./usage";

type Limit = NonNullable<CommandResult["limit"]>;

const WATCH_EVERY_MS = 100;
/** How long to wait for more output when a command has ended, but a process that it left still holds its pipes. */
const LAST_OUTPUT_MS = 100;
/** The supervisor answers at once, so this is only there to end a hang. */
const ANSWER_MS = 30_000;

/** Our side of a sandbox's supervisor. It runs one command at a time, and holds all processes to their limits. */
export class Shell {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  readonly #pipes = new Set<Socket>();
  #lines: AsyncIterator<string> | undefined;
  #complaint = "";
  #pid = 0;
  #watch: NodeJS.Timeout | undefined;
  #mostEntries = MOST_ENTRIES;
  /** Stops the command that is running, if one is. */
  #stopCommand: ((limit?: Limit) => void) | undefined;

  constructor(child: ChildProcess) {
    this.#child = child;
    this.#ended = new Promise((resolve) => {
      child.on("close", () => resolve());
      child.on("error", (error) => {
        this.#complaint = error.message;
        resolve();
      });
    });
  }

  /** The sandbox's root folder, as we reach it. */
  get root(): string {
    return `/proc/${this.#pid}/root`;
  }

  async start(): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.#child;
    if (pid === undefined) throw await this.#failure();
    stdin?.on("error", () => {});
    stderr?.on("data", (chunk) => {
      this.#complaint = `${this.#complaint}${chunk}`.slice(0, 1000);
    });
    this.#lines = createInterface({ input: stdout as Readable })[Symbol.asyncIterator]();
    this.#pid = (await admit(this.#child)) ?? 0;
    await this.#answer();
    // If the machine runs out of memory, the kernel then kills the sandbox's processes before any other.
    writeFileSync(`/proc/${this.#pid}/oom_score_adj`, "1000");
  }

  async run(command: string, { timeoutMs, signal, stdin, env }: CommandOptions): Promise<CommandResult> {
    let limit: Limit | undefined;
    let isStopped = false;
    let killing: NodeJS.Timeout | undefined;
    let giveUp: NodeJS.Timeout | undefined;
    const stop = (reason?: Limit) => {
      if (isStopped) return;
      isStopped = true;
      limit = reason;
      // Bash can miss a signal that arrives just before it starts to wait.
      killing = setInterval(() => this.#signal("SIGUSR1"), WATCH_EVERY_MS);
      giveUp = setTimeout(() => this.#kill(), ANSWER_MS);
      this.#signal("SIGUSR1");
    };
    const abort = () => stop();

    const stdout = this.#collect(PIPES.stdout, () => stop("output"));
    const stderr = this.#collect(PIPES.stderr, () => stop("output"));
    const missing = this.#collect(PIPES.missing, () => {});
    const input = this.#open(PIPES.stdin, "write").end(commandInput(command, env, stdin));
    const timer = setTimeout(() => stop("time"), timeoutMs);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    this.#stopCommand = stop;
    this.#watch ??= setInterval(() => this.#holdToLimits(), WATCH_EVERY_MS);

    let exitCode: number;
    try {
      this.#child.stdin?.write("run\n");
      exitCode = await this.#ready();
    } finally {
      // From here on, too much output only marks the result.
      const wasStopped = isStopped;
      isStopped = true;
      this.#stopCommand = undefined;
      for (const pending of [timer, killing, giveUp]) clearTimeout(pending);
      signal.removeEventListener("abort", abort);
      input.destroy();
      if (wasStopped) await this.settle();
    }

    let grace: NodeJS.Timeout | undefined;
    await Promise.race([
      Promise.all([stdout.closed, stderr.closed, missing.closed]),
      // The immediate lets the event loop read the pipes once more, however late the timer was.
      new Promise((resolve) => {
        grace = setTimeout(() => setImmediate(resolve), LAST_OUTPUT_MS);
      }),
    ]);
    clearTimeout(grace);

    if (stdout.isCut() || stderr.isCut()) limit ??= "output";
    const output = { stdout: stdout.take(), stderr: stderr.take() };
    return {
      ...output,
      ...(limit ? { limit, exitCode: EXIT_CODES[limit] } : { exitCode }),
      missing: missingPrograms(missing.take().split("\n"), `${output.stderr}\n${output.stdout}`),
    };
  }

  async settle(): Promise<void> {
    this.#child.stdin?.write("settle\n");
    await this.#answer();
  }

  /** When it resolves, no process of the sandbox is left. */
  async close(): Promise<void> {
    clearInterval(this.#watch);
    for (const pipe of this.#pipes) pipe.destroy();
    this.#kill();
    await this.#ended;
  }

  #kill(): void {
    if (this.#pid === 0) this.#child.kill("SIGKILL");
    else this.#signal("SIGKILL");
  }

  #signal(name: NodeJS.Signals): void {
    // Once bwrap has ended, the id may be another process's.
    if (this.#child.exitCode !== null || this.#child.signalCode !== null) return;
    try {
      process.kill(this.#pid, name);
    } catch {
      // The supervisor has just ended, which the next read of its output reports.
    }
  }

  /** Waits until the supervisor is ready for an order, and gives the last command's exit code. */
  async #ready(): Promise<number> {
    const line = await this.#lines?.next();
    if (!line || line.done) throw await this.#failure();
    const [code, others] = line.value.split(" ");
    if (!others) {
      clearInterval(this.#watch);
      this.#watch = undefined;
    }
    return Number(code);
  }

  async #answer(): Promise<void> {
    const giveUp = setTimeout(() => this.#kill(), ANSWER_MS);
    await this.#ready().finally(() => clearTimeout(giveUp));
  }

  async #failure(): Promise<SandboxError> {
    await this.#ended;
    return new SandboxError(this.#complaint.trim() || "The sandbox ended unexpectedly.");
  }

  #open(descriptor: number, use: "read" | "write"): Socket {
    const access = use === "read" ? constants.O_RDONLY : constants.O_WRONLY;
    let fd: number;
    try {
      fd = openSync(`/proc/${this.#pid}/fd/${descriptor}`, access | constants.O_NONBLOCK);
    } catch (cause) {
      throw new SandboxError("The sandbox could not start a command.", { cause });
    }
    const pipe = new Socket({ fd, readable: use === "read", writable: use === "write" });
    this.#pipes.add(pipe);
    // A command need not read its input.
    return pipe.on("error", () => {}).on("close", () => this.#pipes.delete(pipe));
  }

  /** After `take`, a pipe is still drained, so that a server in the background can go on logging up to the limit. */
  #collect(descriptor: number, onTooMuch: () => void) {
    const pipe = this.#open(descriptor, "read");
    let chunks: Buffer[] | undefined = [];
    let size = 0;
    pipe.on("data", (chunk: Buffer) => {
      chunks?.push(chunk);
      size += chunk.length;
      if (size <= MOST_OUTPUT_BYTES) return;
      pipe.destroy();
      onTooMuch();
    });
    return {
      closed: new Promise((resolve) => pipe.on("close", resolve)),
      isCut: () => size > MOST_OUTPUT_BYTES,
      take() {
        const text = Buffer.concat(chunks ?? [], Math.min(size, MOST_OUTPUT_BYTES)).toString();
        chunks = undefined;
        return text;
      },
    };
  }

  /** The kernel limits only each process's memory for an ordinary user, so the total is watched from here. */
  #holdToLimits(): void {
    try {
      const entries = entryCount(this.root);
      const hasTooMany = entries > this.#mostEntries;
      // A workspace that is over the limit can still run a command that adds nothing, such as rm.
      this.#mostEntries = Math.max(MOST_ENTRIES, entries);
      if (hasTooMany || memoryBytes(this.root) > BUBBLEWRAP_MEMORY_BYTES) {
        if (this.#stopCommand) this.#stopCommand("memory");
        else this.#signal("SIGUSR1");
      }
    } catch {
      // The sandbox has ended, which the next order reports.
    }
  }
}
