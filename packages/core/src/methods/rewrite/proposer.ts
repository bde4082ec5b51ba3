import { z } from "zod";

import { clean, lastJson, object, type ParsedReply, string, text } from "../../graders/answer/reply-shape";
import { type Answer, ATTEMPTS, askFor } from "../../search/ask-for";
import type { AskOptimizer, Proposer } from "../../search/proposer";
import type { Edit } from "../../skill/edits/edit";
import { charCount } from "../../text";
import { rewritePrompt, shortenPrompt } from "./prompt";

type Rewrite = { description: string; rationale: string };

const replySchema = object({ description: string, rationale: string });
const replyShape = z.object({ description: clean, rationale: text.catch("") });

function read(reply: string): ParsedReply<Rewrite> {
  const body = lastJson(reply, replyShape);
  if (!body) return { kind: "unusable", cause: 'It holds no JSON object with a "description".' };
  const description = body.description.trim();
  if (description === "") return { kind: "unusable", cause: "Its description is empty." };
  return { kind: "read", value: { ...body, description } };
}

/** Asks the optimizer once to shorten a description. It is never truncated: if it is still too long, it is rejected. */
async function shortened(
  first: Answer<Rewrite>,
  mostChars: number,
  ask: AskOptimizer,
): Promise<Answer<Rewrite>> {
  if (first.kind === "failed") return first;
  const chars = charCount(first.value.description);
  if (chars <= mostChars) return first;
  const prompt = shortenPrompt(first.value.description, chars, mostChars);
  const second = await askFor(ask, {
    ...prompt,
    name: "rewrite",
    purpose: "shorten",
    attempts: 1,
    replySchema,
    read,
  });
  if (second.kind === "read") {
    return { ...first, value: { ...first.value, description: second.value.description } };
  }
  const attempt = first.errors.length + 2;
  return { ...first, errors: [...first.errors, ...second.errors.map((error) => ({ ...error, attempt }))] };
}

/** Shows the optimizer the missed queries and the false triggers, and asks for a new description. */
export const rewriteProposer: Proposer = {
  editable: ["description"],
  separateEdits: false,
  whenRepeated: "The optimizer proposed a description that has been tried.",
  most: () => ({ calls: ATTEMPTS + 1, drafts: 1 }),

  async propose(input, ask) {
    const { failuresShown, ...prompt } = rewritePrompt(input, await input.earlierDescriptions());
    const first = await askFor(ask, { ...prompt, name: "rewrite", replySchema, read });
    const answer = await shortened(first, input.config.maxDescChars, ask);
    if (answer.kind === "failed") return { ...answer, failuresShown };

    const { description, rationale } = answer.value;
    const edit: Edit = {
      op: "replace",
      target: "description",
      find: input.documents.description,
      text: description,
      reason: rationale,
      cases: input.failures.slice(0, failuresShown).map(({ testCase }) => testCase.id),
    };
    const drafts = [{ origin: null, edits: () => [edit] }];
    return { kind: "drafts", drafts, rationale, errors: answer.errors, failuresShown };
  },
};
