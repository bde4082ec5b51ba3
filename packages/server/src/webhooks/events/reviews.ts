import type { Review, Tx } from "@whetstone/db";

import type { Actor } from "../../access/roles";
import { announce } from "../announce";

type Step = { note?: string | undefined } & (
  | { type: "review.requested"; again: boolean }
  | { type: "review.approved"; approvalsMissing: number }
  | { type: "review.sent_back" | "review.rejected" }
);

function wordsOf(step: Step): { state: string; did: string; facts?: Record<string, boolean | number> } {
  switch (step.type) {
    case "review.requested":
      return step.again
        ? { state: "is waiting for another look", did: "asked for another look at", facts: { again: true } }
        : { state: "is waiting for a reviewer", did: "opened", facts: { again: false } };
    case "review.approved": {
      const missing = step.approvalsMissing;
      const state = missing > 0 ? `has an approval, and needs ${missing} more` : "was approved";
      return { state, did: "approved", facts: { approvals_missing: missing } };
    }
    case "review.sent_back":
      return { state: "was sent back", did: "asked for changes to" };
    case "review.rejected":
      return { state: "was rejected", did: "rejected" };
  }
}

export function announceReview(
  tx: Tx,
  actor: Actor,
  { number }: Pick<Review, "number">,
  step: Step,
): Promise<void> {
  const { workspaceId } = actor;
  return announce(tx, workspaceId, step.type, async () => {
    const { title, skill, requestedByName } = await tx.review.findUniqueOrThrow({
      where: { workspaceId_number: { workspaceId, number } },
      select: { title: true, requestedByName: true, skill: { select: { id: true, name: true } } },
    });
    const { state, did, facts } = wordsOf(step);
    return {
      title: `Review ${number} ${state}`,
      lines: [`${actor.name} ${did} “${title}”, a review of ${skill.name}.`],
      note: step.note,
      path: `/reviews/${number}`,
      facts: { actor: actor.name, review: { number, title, requested_by: requestedByName }, skill, ...facts },
    };
  });
}
