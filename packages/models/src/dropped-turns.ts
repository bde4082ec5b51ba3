import { hashOf, type Message, type ModelReply, type ModelRequest } from "@whetstone/core";

/** Ollama's smallest default context. */
const SMALLEST_CONTEXT = 2048;
/** Most text has more characters than this for each token. */
const FEW_CHARS_A_TOKEN = 2.5;
/** Far more than the episodes that run at once. */
const MOST_REMEMBERED = 1024;

const charsOf = (messages: readonly Message[]): number =>
  JSON.stringify(messages, ["content", "calls", "input"]).length;

/**
 * When an agent's conversation outgrows the context, Ollama drops its earliest turns, the task among them, and answers
 * as if nothing had happened. The sign is a prompt that grew while its count of tokens did not.
 */
export class DroppedTurns {
  #highest = 0;
  /** Some servers count only what they had not cached, so their counts fall as a matter of course. */
  #hasGrown = false;
  /** The count of each recent request, by its hash. */
  readonly #counts = new Map<string, number>();

  /** Records one more turn, and says whether the server dropped a part of its conversation. */
  shownBy({ system, messages }: ModelRequest, { inputTokens: tokens }: ModelReply): boolean {
    if (tokens === null) return false;
    const lastTurn = messages.findLastIndex(({ role }) => role === "assistant");
    const before = this.#counts.get(hashOf(system, messages.slice(0, Math.max(0, lastTurn))));
    this.#counts.set(hashOf(system, messages), tokens);
    const [oldest = ""] = this.#counts.keys();
    if (this.#counts.size > MOST_REMEMBERED) this.#counts.delete(oldest);
    this.#highest = Math.max(this.#highest, tokens);
    // Chat templates drop earlier reasoning when the user speaks again, which also lowers a count.
    if (before === undefined || messages.at(-1)?.role !== "tool") return false;

    const added = charsOf(messages.slice(lastTurn));
    this.#hasGrown ||= tokens > before && tokens > added;
    // A gateway's count also falls when it changes provider, so the prompt must have reached a usual context size too.
    const context = Math.max(SMALLEST_CONTEXT, 2 ** Math.ceil(Math.log2(this.#highest)));
    const outgrew = before + added / FEW_CHARS_A_TOKEN > context;
    return this.#hasGrown && outgrew && tokens < before;
  }
}
