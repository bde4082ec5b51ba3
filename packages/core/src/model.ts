export type Message = { role: "user" | "assistant"; content: string };

export type ModelRequest = {
  system: string;
  messages: readonly Message[];
  /** A JSON Schema for the reply. It is a hint: not every server obeys one. */
  replySchema?: Record<string, unknown>;
  /** For each attempt. Time spent waiting for a turn or between attempts does not count. */
  timeoutMs: number;
};

export type ModelReply = {
  text: string;
  /** The model stopped at its token limit. */
  truncated: boolean;
  inputTokens: number | null;
  outputTokens: number | null;
};

export type Model = {
  /** Rejects with a `ModelError` once its own retries are used up, or with the signal's reason. */
  complete(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
};

/**
 * - `transient`: 429, 5xx, a time-out or a dropped connection. A later try may work.
 * - `rejected`: the provider refused this request alone, as when it is too long.
 * - `fatal`: a bad key, an unknown model or no credit. Every request would fail, so the run stops.
 */
export type ModelErrorKind = "transient" | "rejected" | "fatal";

export class ModelError extends Error {
  override name = "ModelError";
  readonly kind: ModelErrorKind;

  constructor(kind: ModelErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}
