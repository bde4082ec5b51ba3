import type { ContextMessage } from "../cases/case";
import { type Model, ModelError, type ModelRequest } from "../model";
import { ATTEMPTS, askFor } from "../search/ask-for";
import { storable } from "../text";
import { costOf, mostCostOf, type Price, promptBytes } from "../trials/money/price";
import type { CallResult } from "../trials/records";
import { type DraftingJob, draftingPrompt } from "./prompt";
import { type CaseDraft, readDrafts } from "./reply";
import { styleOf } from "./styles";

/** `costUsd` is null when the price, or the provider's count of tokens, is not known. */
export type Drafted = { calls: number; costUsd: number | null } & (
  | { kind: "drafted"; drafts: CaseDraft[]; unreadable: number }
  | { kind: "failed"; cause: string }
);

const TIMEOUT_MS = 300_000;
/** The size of the note that a retry adds to the prompt, to say what was wrong with the first reply. */
const RETRY_BYTES = 300;

/** A model's thinking counts too. Some models refuse a limit over 16,384. */
const replyLimit = ({ count }: DraftingJob): number => Math.min(16_384, 4096 + 400 * count);

/** The most that `draftCases` can cost. Null when the price is not known. */
export function mostDraftingCost(
  job: DraftingJob,
  price: Price | undefined,
): { mostCalls: number; mostCostUsd: number | null } {
  const { user, ...prompt } = draftingPrompt(job, styleOf(job));
  const bytes = promptBytes({ ...prompt, messages: [{ role: "user", content: user }] }) + RETRY_BYTES;
  return {
    mostCalls: ATTEMPTS,
    mostCostUsd: price ? ATTEMPTS * mostCostOf(price, bytes, replyLimit(job)) : null,
  };
}

/** Some files give every case one system prompt. A new case needs it too. */
function sharedContext({ examples }: DraftingJob): ContextMessage[] | undefined {
  const context = examples[0]?.context;
  if (context?.some(({ role }) => role !== "system") && examples.length < 2) return undefined;
  return examples.every((each) => JSON.stringify(each.context) === JSON.stringify(context))
    ? context
    : undefined;
}

type Drafter = { model: Model; name: string; price: Price | undefined; signal?: AbortSignal };

/** Asks the model for new cases, and retries once if the reply is unusable. Each draft is marked as written by `name`. */
export async function draftCases(job: DraftingJob, drafter: Drafter): Promise<Drafted> {
  const { model, name, price, signal = new AbortController().signal } = drafter;
  const spent: Pick<Drafted, "calls" | "costUsd"> = { calls: 0, costUsd: price ? 0 : null };

  let refused = false;

  async function ask(prompt: Omit<ModelRequest, "timeoutMs">): Promise<CallResult> {
    spent.calls += 1;
    try {
      const request = { ...prompt, maxOutputTokens: replyLimit(job), timeoutMs: TIMEOUT_MS };
      const reply = await model.complete(request, signal);
      refused = reply.refused === true;
      const costUsd = costOf(price, reply);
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

  const style = styleOf(job);
  const answer = await askFor(ask, {
    ...draftingPrompt(job, style),
    name: "draft",
    read: (reply) => readDrafts(reply, style, job.count),
  });
  if (answer.kind === "failed") {
    const last = answer.errors.at(-1);
    if (refused && last?.kind !== "call_failed") {
      const cause = `${name} refused to write cases, or a content filter stopped it. Check the skill and the examples against the provider's content rules, or choose another model.`;
      return { kind: "failed", cause, ...spent };
    }
    const cause =
      last?.kind === "call_failed"
        ? `The call to ${name} failed. ${last.message}`
        : `The reply of ${name} was unusable twice. ${last?.message} Ask for fewer cases, or choose another model.`;
    return { kind: "failed", cause, ...spent };
  }
  const context = sharedContext(job);
  const drafts = answer.value.drafts.map(({ content, reason }) => ({
    content: { ...content, ...(context && { context }), writtenBy: name } as CaseDraft["content"],
    reason,
  }));
  return { kind: "drafted", drafts, unreadable: answer.value.unreadable, ...spent };
}
