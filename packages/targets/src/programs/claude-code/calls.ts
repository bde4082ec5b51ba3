import { ModelError, type ModelReply } from "@whetstone/core";

import { type Deferred, deferred } from "../deferred";
import type { Session } from "../session";
import type { Usage } from "./events";

/** More than Claude Code's own system prompt and tools, and than what it adds to them in each turn. */
const OWN_BYTES = { first: 40_000, later: 2000 };
/** Claude Code waits up to about three minutes in all between its tries, and reports each one. */
const SILENCE_MS = 300_000;

/** A call that may have been billed, and whose tokens were not reported. It is counted at its reservation. */
const UNREPORTED: ModelReply = { text: "", truncated: false, inputTokens: null, outputTokens: null };

type Call = { used: Deferred<ModelReply | null>; usage: Usage | null; since: number; isSent: boolean };

function replyOf(usage: Usage | null): ModelReply {
  if (usage?.input_tokens === undefined) return UNREPORTED;
  const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: written = 0 } = usage;
  return {
    ...{
      ...UNREPORTED,
      inputTokens: usage.input_tokens + read + written,
      outputTokens: usage.output_tokens ?? null,
    },
    ...(read > 0 && { cacheReadTokens: read }),
    ...(written > 0 && { cacheWriteTokens: written }),
  };
}

/** Puts each of Claude Code's model calls through the run's budget. The program waits for `admit` before it makes one. */
export class Calls {
  readonly #session: Session;
  /** No fewer than the tokens of the next prompt. */
  #promptBytes = OWN_BYTES.first;
  #open: Call | null = null;
  #metered: Promise<void> = Promise.resolve();
  #silence: NodeJS.Timeout | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  grow(text: string): void {
    this.#promptBytes += Buffer.byteLength(text);
  }

  /** Resolves once the program may make its next call. It never does if a limit ends the episode instead. */
  admit(): Promise<void> {
    this.answered();
    const limit = this.#session.beginTurn();
    if (limit === undefined) return this.#reserve();
    this.#session.end({ limit });
    return deferred<void>().promise;
  }

  /** The same for a call that is no turn, after the open one was spent on a summary or on a try that failed. */
  admitAgain(): Promise<void> {
    this.#session.count(UNREPORTED);
    this.#close(UNREPORTED);
    return this.#reserve();
  }

  #reserve(): Promise<void> {
    const call: Call = { used: deferred(), usage: null, since: performance.now(), isSent: false };
    const [admitted, bytes] = [deferred<void>(), this.#promptBytes];
    this.#open = call;
    const next = (): Promise<ModelReply | null> => {
      if (!this.#session.isOver) admitted.resolve();
      return call.used.promise;
    };
    this.#metered = this.#metered
      .then(() => this.#session.job.agent.meter(bytes, next))
      .catch((error: unknown) => this.#session.fail(error));
    return admitted.promise;
  }

  /** The program is sending a request. It asks again by itself after an empty or cut reply, which can only be counted late. */
  sending(afterMs = 0): void {
    if (!this.#open) void this.admit();
    if (!this.#open) return;
    Object.assign(this.#open, { since: performance.now() + afterMs, isSent: true });
    clearTimeout(this.#silence);
    const silent = new ModelError("transient", "Claude Code did not finish a model call. Try again later.");
    this.#silence = setTimeout(
      () => this.#session.fail(silent),
      afterMs + this.#session.job.timeoutMs + SILENCE_MS,
    );
  }

  /** A try failed, and the program makes another after a wait. One that had begun or timed out may be billed. */
  retrying(afterMs: number): void {
    const call = this.#open;
    if (call && (call.usage || performance.now() - call.since > 0.9 * this.#session.job.timeoutMs))
      void this.admitAgain();
    this.sending(afterMs);
  }

  /** The start and the end of a reply each report a part of its usage. */
  reported(usage: Usage = {}): void {
    if (!this.#open?.isSent) this.sending();
    const given = Object.entries(usage).filter(([, tokens]) => tokens);
    if (this.#open) this.#open.usage = { ...this.#open.usage, ...Object.fromEntries(given) };
  }

  answered(): void {
    const call = this.#open;
    if (!call) return;
    const reply = replyOf(call.usage);
    this.#session.endTurn(reply, Math.max(0, performance.now() - call.since));
    this.#promptBytes =
      (reply.inputTokens ?? this.#promptBytes) + (reply.outputTokens ?? 0) + OWN_BYTES.later;
    this.#close(reply);
  }

  /** The provider answered the open call with an error, which costs nothing. */
  turnedAway(): void {
    if (!this.#open?.usage) this.#close(null);
  }

  #close(reply: ModelReply | null): void {
    clearTimeout(this.#silence);
    this.#open?.used.resolve(reply);
    this.#open = null;
  }

  /** Resolves once every call is in the journal. */
  finish(): Promise<void> {
    this.#close(this.#open?.isSent ? UNREPORTED : null);
    return this.#metered;
  }
}
