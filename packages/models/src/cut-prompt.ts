import { hashOf, type ModelReply, type ModelRequest } from "@whetstone/core";

import { DroppedTurns } from "./dropped-turns";
import { AttemptFailure } from "./failure";
import type { Post } from "./send";
import { hasWorked } from "./turn-reply";

/*
 * Ollama cuts a prompt that is too long for its context, and answers as if nothing had happened. The only sign is
 * its count of the prompt's tokens, which is then the size that it cut to. By version, that is the context, one
 * less, or half of the context plus two or three.
 */
const OFFSETS = [-1, 0, 2, 3];
/** Half of Ollama's smallest default. A lower count is more likely to be a placeholder. */
const SMALLEST_CONTEXT = 1024;

const isContext = (tokens: number, fits: (size: number) => boolean): boolean =>
  OFFSETS.some((offset) => tokens - offset >= SMALLEST_CONTEXT && fits(tokens - offset));
const isDefaultSize = (size: number): boolean => Number.isInteger(Math.log2(size));
const isRoundSize = (size: number): boolean => size % 128 === 0 || size % 50 === 0;

/** Prompt caching can also lower a count, so a context size that is not a default needs this many prompts as proof. */
const PROMPTS_WITH_TOO_FEW = 3;
/** When a prompt is only a little too long, the sign is that the count stays the same while the length does not. */
const PROMPTS_WITH_ONE_COUNT = 8;
const LEAST_SPREAD_CHARS = 24;
/** No chat template adds this many tokens to a prompt. */
const TEMPLATE_TOKENS = 800;

/** Scripts that put no space between words. Four of their letters make at least one token. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,4}/gu;

/** No tokenizer makes fewer tokens of the text than this. Long runs of one character count for almost nothing. */
function fewestTokens(text: string): number {
  const words = text.replace(UNSPACED, " x ").match(/\S+/g)?.length ?? 0;
  return Math.min(0.9 * words, text.length / 4.5);
}

/** Prompts that share a system prompt, and have all had the same token count so far. */
type Plateau = { tokens: number; lengths: Map<string, number> };

/** What one model's counts have shown so far. */
class Counts {
  #highest = 0;
  #madeUp = false;
  /** By count, the last messages of the prompts that must have had more tokens. */
  readonly #tooFew = new Map<number, Set<string>>();
  /** By the length of the system prompt. Null once its count has varied. */
  readonly #plateaus = new Map<number, Plateau | null>();

  /** Records one more reply, and says whether its prompt was cut. */
  showCut(
    { system, messages, tools }: ModelRequest,
    { inputTokens, cacheReadTokens = 0 }: ModelReply,
  ): boolean {
    const tokens = inputTokens ?? 0;
    const text = [system, ...messages.map(({ content }) => content)].join("\n");
    this.#highest = Math.max(this.#highest, tokens);
    this.#madeUp ||= tokens > Buffer.byteLength(text + JSON.stringify(tools ?? "")) + TEMPLATE_TOKENS;
    // A server that has read twice as many tokens has room for more.
    const suspect = !this.#madeUp && this.#highest < 2 * tokens + 2 && isContext(tokens, isRoundSize);
    if (!suspect || this.#plateaus.get(system.length)?.tokens !== tokens) {
      const first = suspect && !this.#plateaus.has(system.length);
      this.#plateaus.set(system.length, first ? { tokens, lengths: new Map() } : null);
    }
    if (!suspect) return false;

    const question = hashOf(messages.at(-1)?.content ?? "");
    if (tokens + cacheReadTokens < fewestTokens(text)) {
      const questions = (this.#tooFew.get(tokens) ?? new Set()).add(question);
      this.#tooFew.set(tokens, questions);
      if (isContext(tokens, isDefaultSize) || questions.size >= PROMPTS_WITH_TOO_FEW) return true;
    }
    const plateau = this.#plateaus.get(system.length);
    // A prompt with under three bytes for each token is too short to have been cut to that count.
    if (!plateau || Buffer.byteLength(text) < 3 * tokens) return false;
    const lengths = [...plateau.lengths.set(question, text.length).values()].sort((a, b) => a - b);
    const spread = (lengths.at(-1) ?? 0) - (lengths[0] ?? 0);
    return lengths.length >= PROMPTS_WITH_ONE_COUNT && spread >= LEAST_SPREAD_CHARS;
  }
}

const RAISE_CONTEXT =
  "Raise the server's context size. For Ollama, set OLLAMA_CONTEXT_LENGTH and restart it, or raise the model's num_ctx.";

/** Fails fatally once the server's counts show that it cuts prompts, since no score would mean anything. */
export function refusingCutPrompts(post: Post): Post {
  const counts = new Counts();
  const droppedTurns = new DroppedTurns();
  return async (request, signal) => {
    const reply = await post(request, signal);
    if (request.tools && droppedTurns.shownBy(request, reply)) {
      const what = "dropped a part of the conversation to fit its context";
      throw new AttemptFailure({ kind: "rejected", what, next: RAISE_CONTEXT, lost: true });
    }
    // An agent's later turns are mostly cached, and hold reasoning that a template drops, so a low count proves nothing.
    if (hasWorked(request.messages) || !counts.showCut(request, reply)) return reply;
    throw new AttemptFailure({
      kind: "fatal",
      what: `cut the prompt to ${reply.inputTokens?.toLocaleString("en-US")} tokens to fit its context, so the model did not see all of it`,
      next: RAISE_CONTEXT,
      lost: true,
    });
  };
}
