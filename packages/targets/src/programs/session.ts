import {
  type EpisodeLimit,
  ModelError,
  type ModelReply,
  middleCut,
  SKILLS_FOLDER,
  type Step,
  type ToolStep,
  WORKSPACE_ROOT,
} from "@whetstone/core";

import { addUsage, NO_USAGE } from "../agent/usage";
import type { Acted } from "../workspace/in-workspace";
import { assertScriptsRan } from "../workspace/lacking";
import { deferred } from "./deferred";
import type { Job, Room } from "./room";

const RESULT_CHARS = 30_000;
/** A reply that arrives after the time limit still gets this long to be passed on. */
const GRACE_MS = 2000;
/** A program that takes longer than this to start has failed, which is no time limit of the agent's. */
const START_MS = 120_000;

const NOT_FOUND = /^\S+: (?:line \d+: |\d+: )?([\w.+-]+): (?:command )?not found$/gm;
const SANDBOX_FAILED = /^(?:Exit code \d+\n)?(?:bwrap|apply-seccomp|sandbox-exec|whetstone-sandbox): .*/;

export type Ending = { limit?: EpisodeLimit; stop?: Acted["stop"] };

/** `skills` is the folder that the skill is installed in, and `secrets` must never reach a transcript. */
type Setting = { title: string; skills: string; secrets: readonly string[] };

/** One episode of Claude Code or Codex as it goes: its transcript, its clock and its limits. */
export class Session {
  readonly job: Job;
  readonly room: Room;
  readonly title: string;
  readonly loaded = new Set<string>();
  readonly #hidden: [text: string, shownAs: string][];
  readonly #steps: Step[] = [];
  readonly #missing = new Set<string>();
  readonly #ending = deferred<Ending | { error: unknown }>();
  #isOver = false;
  #usage = NO_USAGE;
  #turns = 0;
  #spentMs = 0;
  /** Null while the clock stands: until the first call, and during each one. */
  #since: number | null = null;
  #timer: NodeJS.Timeout;

  constructor(job: Job, room: Room, { title, skills, secrets }: Setting) {
    this.job = job;
    this.room = room;
    this.title = title;
    this.#hidden = [
      [skills, `${WORKSPACE_ROOT}/${SKILLS_FOLDER}`],
      [room.work, WORKSPACE_ROOT],
      [room.scratch, "/tmp"],
      ...secrets.filter((secret) => secret.length >= 16).map((secret): [string, string] => [secret, "[key]"]),
    ];
    const stalled = new ModelError(
      "transient",
      `${title} did not start in ${START_MS / 1000} s. Lower the calls in flight.`,
    );
    this.#timer = setTimeout(() => this.fail(stalled), START_MS);
    room.signal.addEventListener("abort", () => this.fail(room.signal.reason));
    if (room.signal.aborted) this.fail(room.signal.reason);
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  get turns(): number {
    return this.#turns;
  }

  /** A text as a transcript has it: with the paths that our own agent would see, and no key. */
  shown(text: string): string {
    return this.#hidden.reduce((rest, [from, to]) => rest.replaceAll(from, to), text);
  }

  say(kind: "user" | "assistant", text: string): void {
    if (text.trim() !== "") this.#record({ kind, text: this.shown(text.trim()) });
  }

  /** Records a call, which stays a failed one unless `answer` is given its result. */
  call(name: string, input: unknown): ToolStep {
    const shownInput: unknown = JSON.parse(this.shown(JSON.stringify(input ?? {})));
    const step: ToolStep = {
      kind: "tool",
      name,
      input: shownInput,
      result: "(It had not finished.)",
      failed: true,
    };
    this.#record(step);
    return step;
  }

  answer(step: ToolStep, result: string, failed: boolean): void {
    if (this.#isOver) return;
    Object.assign(step, { result: middleCut(this.shown(result), RESULT_CHARS), failed });
    this.job.agent.report(this.#steps);
    if (step.name !== "Bash") return;
    const broken = failed && SANDBOX_FAILED.exec(step.result)?.[0];
    if (broken)
      throw new ModelError(
        "transient",
        `${this.title}'s sandbox failed, which says nothing about the skill. ${broken}`,
      );
    const missing = Array.from(result.matchAll(NOT_FOUND), ([, name = ""]) => name);
    for (const name of missing) this.#missing.add(name);
    const ran = { stdout: result, stderr: "", exitCode: Number(failed), missing };
    assertScriptsRan({ name: this.title }, this.job.skill, String(Object(step.input).command), ran);
  }

  #record(step: Step): void {
    if (this.#isOver) return;
    this.#steps.push(step);
    this.job.agent.report(this.#steps);
  }

  /** Stops the clock for one more model call. Gives the limit that forbids the call, if one does. */
  beginTurn(): EpisodeLimit | undefined {
    this.#stopClock();
    if (this.#turns >= this.job.agent.maxTurns) return "turns";
    if (this.#spentMs >= this.job.agent.timeLimitMs) return "time";
    this.#turns += 1;
    return undefined;
  }

  /** `durationMs` is the time of the request that was answered, without any wait or failed try. */
  endTurn(reply: ModelReply, durationMs: number): void {
    this.count(reply);
    this.#stopClock();
    this.#spentMs += durationMs;
    if (this.#isOver) return;
    this.#since = performance.now();
    const leftMs = this.job.agent.timeLimitMs - this.#spentMs;
    this.#timer = setTimeout(() => this.end({ limit: "time" }), leftMs > 0 ? leftMs : GRACE_MS);
  }

  count(reply: ModelReply): void {
    this.#usage = addUsage(this.#usage, reply);
  }

  #stopClock(): void {
    clearTimeout(this.#timer);
    if (this.#since !== null) this.#spentMs += performance.now() - this.#since;
    this.#since = null;
  }

  /** Only the first ending or failure counts. */
  end(ending: Ending | { error: unknown } = {}): void {
    this.#isOver = true;
    this.#stopClock();
    this.#ending.resolve(ending);
  }

  fail(error: unknown): void {
    this.end({ error });
  }

  /** Runs `drive`, which is given up when the episode ends before it does. */
  async run(drive: () => Promise<Ending>): Promise<Acted> {
    drive().then(
      (ending) => this.end(ending),
      (error: unknown) => this.fail(error),
    );
    const ending = await this.#ending.promise;
    if ("error" in ending) throw ending.error;
    const last = this.#steps.findLast((step) => step.kind !== "tool");
    return {
      output: last?.kind === "assistant" ? last.text : "",
      stop: ending.stop ?? "finished",
      limit: ending.limit,
      ...{ transcript: this.#steps, loaded: [...this.loaded], missing: [...this.#missing] },
      ...{ usage: this.#usage, turns: this.#turns, durationMs: Math.round(this.#spentMs) },
    };
  }
}
