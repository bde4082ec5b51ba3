import { type Model, ModelError, type ModelRequest } from "../model";
import { type Answer, ATTEMPTS, askFor } from "../search/ask-for";
import { storable } from "../text";
import { BYTES_A_TOKEN, costOf, mostCostOf, type Price, promptBytes } from "../trials/money/price";
import { assumedMs, type CallSize, usualUsd } from "../trials/money/usual-call";
import type { CallResult } from "../trials/records";

/** `costUsd` is null when the price, or the provider's count of tokens, is not known. */
export type Spent = { calls: number; costUsd: number | null };

export type DraftingLimits = { maxCalls?: number | undefined; maxCostUsd?: number | undefined };

export type Drafter = DraftingLimits & {
  model: Model;
  name: string;
  price: Price | undefined;
  signal?: AbortSignal;
};

/** A prompt for `count` cases. */
export type Asking = { system: string; user: string; replySchema: Record<string, unknown>; count: number };

/** The costs are null when the price is not known. */
export type MostSpent = {
  mostCalls: number;
  mostCostUsd: number | null;
  typicalCostUsd: number | null;
  /** At an assumed speed. */
  typicalMs: number;
  /** The day of the price, if it is a built-in one. */
  pricesDate: string | null;
};

const TIMEOUT_MS = 300_000;
/** The size of the note that a retry adds to the prompt, to say what was wrong with the first reply. */
const RETRY_BYTES = 300;

/** A model's thinking counts too. Some models refuse a limit over 16,384. */
const replyLimit = (count: number): number => Math.min(16_384, 4096 + 400 * count);

export function mostCostOfCall({ user, count, ...prompt }: Asking, price: Price): number {
  const bytes = promptBytes({ ...prompt, messages: [{ role: "user", content: user }] }) + RETRY_BYTES;
  return mostCostOf(price, bytes, replyLimit(count));
}

const USUAL_TOKENS_A_CASE = 120;

const usualSize = ({ system, user, count }: Asking): CallSize => ({
  input: Buffer.byteLength(system + user) / BYTES_A_TOKEN,
  output: USUAL_TOKENS_A_CASE * count,
});

/** The most that these prompts can take, when each is asked twice, and what they usually take. */
export function mostSpentOn(
  askings: readonly Asking[],
  price: Price | undefined,
  limits: DraftingLimits = {},
): MostSpent {
  const { maxCalls = Infinity, maxCostUsd = Infinity } = limits;
  const costs = askings.flatMap((each) =>
    Array<number>(ATTEMPTS).fill(price ? mostCostOfCall(each, price) : 0),
  );
  const dearest = costs.sort((a, b) => b - a).slice(0, maxCalls);
  const total = dearest.reduce((sum, cost) => sum + cost, 0);
  const usual = askings.slice(0, maxCalls).map(usualSize);
  return {
    mostCalls: dearest.length,
    mostCostUsd: price ? Math.min(total, maxCostUsd) : null,
    typicalCostUsd: price
      ? Math.min(
          usual.reduce((sum, size) => sum + usualUsd(price, size), 0),
          maxCostUsd,
        )
      : null,
    typicalMs: usual.reduce((sum, size) => sum + assumedMs(size), 0),
    pricesDate: price?.builtIn?.date ?? null,
  };
}

type Read<Value> = Parameters<typeof askFor<Value>>[1]["read"];
type Outcome<Value> = { kind: "read"; value: Value } | { kind: "failed"; cause: string };

/** Asks a drafter's model, and never starts a call that could pass a limit. */
export class Asker {
  readonly spent: Spent;
  /** What has been spent, with each call of unknown cost at its most. */
  private heldUsd = 0;
  private refused = false;
  private limited = false;

  constructor(private readonly drafter: Drafter) {
    this.spent = { calls: 0, costUsd: drafter.price ? 0 : null };
  }

  /** Asks once more if the reply is unusable. */
  async ask<Value>(asking: Asking, read: Read<Value>): Promise<Outcome<Value>> {
    const answer = await askFor((prompt) => this.call(prompt, asking), { ...asking, name: "draft", read });
    return answer.kind === "read" ? answer : { kind: "failed", cause: this.causeOf(answer) };
  }

  private async call(prompt: Omit<ModelRequest, "timeoutMs">, asking: Asking): Promise<CallResult> {
    const { model, price, maxCalls = Infinity, maxCostUsd = Infinity } = this.drafter;
    const { signal = new AbortController().signal } = this.drafter;
    const { spent } = this;
    const mostUsd = price ? mostCostOfCall(asking, price) : 0;
    this.limited = spent.calls >= maxCalls || this.heldUsd + mostUsd > maxCostUsd;
    if (this.limited) return { kind: "failed", errorKind: "fatal", message: "It could pass the limit." };
    spent.calls += 1;
    try {
      const request = { ...prompt, maxOutputTokens: replyLimit(asking.count), timeoutMs: TIMEOUT_MS };
      const reply = await model.complete(request, signal);
      this.refused = reply.refused === true;
      const costUsd = costOf(price, reply);
      this.heldUsd += costUsd ?? mostUsd;
      spent.costUsd = costUsd === null || spent.costUsd === null ? null : spent.costUsd + costUsd;
      return { kind: "answered", ...reply };
    } catch (error) {
      if (signal.aborted) {
        // The provider may charge for an abandoned call, and does not say how much.
        spent.costUsd = null;
        return { kind: "failed", errorKind: "fatal", message: "It was cancelled." };
      }
      if (!(error instanceof ModelError)) throw error;
      return { kind: "failed", errorKind: error.kind, message: storable(error.message) };
    }
  }

  private causeOf({ errors }: Answer<unknown>): string {
    const { name } = this.drafter;
    const [first, last] = [errors[0], errors.at(-1)];
    if (this.limited) {
      const before = first === last ? "" : `The reply of ${name} was unusable. ${first?.message} `;
      return `${before}Another call could pass the limit on calls or cost. Raise it.`;
    }
    if (last?.kind === "call_failed") return `The call to ${name} failed. ${last.message}`;
    return this.refused
      ? `${name} refused to write cases, or a content filter stopped it. Check the skill and the examples against the provider's content rules, or choose another model.`
      : `The reply of ${name} was unusable twice. ${last?.message} Ask for fewer cases, or choose another model.`;
  }
}
