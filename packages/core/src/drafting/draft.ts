import type { ContextMessage } from "../cases/case";
import type { Price } from "../trials/money/price";
import { Asker, type Asking, type Drafter, type MostSpent, mostSpentOn, type Spent } from "./asker";
import { type DraftingJob, draftingPrompt } from "./prompt";
import { type CaseDraft, readDrafts } from "./reply";
import { styleOf } from "./styles";

export type Drafted = Spent &
  ({ kind: "drafted"; drafts: CaseDraft[]; unreadable: number } | { kind: "failed"; cause: string });

export const askingOf = (job: DraftingJob): Asking => ({
  ...draftingPrompt(job, styleOf(job)),
  count: job.count,
});

/** The most that `draftCases` can cost. */
export function mostDraftingCost(job: DraftingJob, price: Price | undefined): MostSpent {
  return mostSpentOn([askingOf(job)], price);
}

/** Some files give every case one system prompt. A new case needs it too. */
function sharedContext({ examples }: DraftingJob): ContextMessage[] | undefined {
  const context = examples[0]?.context;
  if (context?.some(({ role }) => role !== "system") && examples.length < 2) return undefined;
  return examples.every((each) => JSON.stringify(each.context) === JSON.stringify(context))
    ? context
    : undefined;
}

/** Asks the model for new cases, and retries once if the reply is unusable. Each draft is marked as written by `name`. */
export async function draftCases(job: DraftingJob, drafter: Drafter): Promise<Drafted> {
  const asker = new Asker(drafter);
  const answer = await asker.ask(askingOf(job), (reply) => readDrafts(reply, styleOf(job), job.count));
  if (answer.kind === "failed") return { ...answer, ...asker.spent };
  const context = sharedContext(job);
  const drafts = answer.value.drafts.map(({ content, reason }) => ({
    content: { ...content, ...(context && { context }), writtenBy: drafter.name } as CaseDraft["content"],
    reason,
  }));
  return { kind: "drafted", drafts, unreadable: answer.value.unreadable, ...asker.spent };
}
