/** A tool that a model is offered. `inputSchema` is a JSON Schema. */
export type ToolSpec = { name: string; description: string; inputSchema: Record<string, unknown> };

/** `input` is the text of the arguments as the model wrote them, which may not be JSON. */
export type ToolCall = { id: string; name: string; input: string };

export type Message =
  | { role: "user"; content: string }
  | ({ role: "assistant"; content: string } & Pick<ModelReply, "calls" | "carried">)
  /** The result of one call of the assistant's last message. */
  | { role: "tool"; content: string; callId: string; name: string; failed: boolean };

/** All that an agent knows of a skill before it loads it. In a probe the name is a slug, and unique. */
export type ListedSkill = { name: string; description: string };

export const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

export type ModelRequest = {
  system: string;
  messages: readonly Message[];
  /** A JSON Schema for the reply. It is a hint: not every server obeys one. */
  replySchema?: Record<string, unknown>;
  /**
   * Makes the request a probe: the model is offered one tool, `Skill { skill }`. `system` lists these
   * already, and a model that has its own way to list skills uses that instead.
   */
  skills?: readonly ListedSkill[];
  /** Makes the request a turn of an agent. The provider is asked to cache the conversation so far, for the next turn. */
  tools?: readonly ToolSpec[];
  /** How hard to think. A model that has no such setting ignores it. */
  effort?: Effort;
  /** `system` is the same for many calls, so ask the provider to cache it. */
  cacheSystem?: boolean;
  /** This limit includes the model's reasoning. */
  maxOutputTokens?: number;
  /** A model that is known not to use it fails with a fatal error, so that no run records a temperature it did not have. */
  temperature?: number;
  /** The time limit of each attempt. Time spent waiting for a turn or between attempts does not count. */
  timeoutMs: number;
};

export type ModelReply = {
  text: string;
  /** For a probe: the names that the reply passed to the `Skill` tool, in order. */
  loaded?: string[];
  /** For an agent's turn: the tools that it calls, in order. A call that could not be read at all has an empty name. */
  calls?: ToolCall[];
  /** What the provider needs back in the next turn, such as signed reasoning. Only the model that gave it can read it. */
  carried?: string;
  /** For an agent's turn after the first: the conversation has outgrown the model's context, so there is no answer. */
  tooLong?: true;
  /** The model stopped at its token limit. */
  truncated: boolean;
  /** The provider says that the model refused, or that a content filter stopped the request or the reply. */
  refused?: true;
  inputTokens: number | null;
  outputTokens: number | null;
  /** The two cache counts are included in `inputTokens`. */
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
};

/** Why a model's calls are being held back, for the terminal and the run page. */
export type Wait = {
  model: string;
  /** A whole sentence, such as "Waiting for api.example.com, which is limiting the rate of requests." */
  message: string;
};

/** How a run follows the requests that one call makes. A call makes several when it retries. */
export type CallWatch = {
  /**
   * Awaited just before each request is sent, once its wait for a turn is over. If it throws, the request is
   * not sent, and the call rejects with that same error.
   */
  sending(): Promise<void>;
  /**
   * The request that was sent last gave no usable answer, yet the provider may bill it: it timed out, its
   * connection dropped, or it was aborted. An HTTP error status or a refused connection is not a loss.
   */
  lost(cause: "timed-out" | "dropped"): void;
  /**
   * The request failed and cost nothing, or was stopped before it left. Each `sending` that resolves is
   * followed by exactly one of a reply, `lost` and this.
   */
  turnedAway(): void;
  /** The call is being held back by a rate limit or an outage. Null says that it no longer is. */
  waiting(wait: Wait | null): void;
  /** Once this aborts, a call that is only waiting rejects with its reason. A request in flight goes on. */
  stop: AbortSignal;
};

export type Model = {
  /** Finds, at no cost, what would fail every call, such as a missing program. Throws an `InputError`. */
  check?(): Promise<void>;
  /** Rejects with a `ModelError` once its own retries are used up, or with the signal's reason. */
  complete(request: ModelRequest, signal: AbortSignal, watch?: CallWatch): Promise<ModelReply>;
};

/**
 * - `transient`: 429, 5xx, a time-out or a dropped connection. A later try may work.
 * - `rejected`: the provider refused this request alone, as when it is too long.
 * - `fatal`: a bad key, an unknown model or no credit. Every request would fail, so the run stops.
 * - `left-out`: the case cannot be tried here, as when its set-up fails or the sandbox lacks a program.
 */
export type ModelErrorKind = "transient" | "rejected" | "fatal" | "left-out";

export class ModelError extends Error {
  override name = "ModelError";
  readonly kind: ModelErrorKind;

  constructor(kind: ModelErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
