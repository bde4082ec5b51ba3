import { counted } from "@whetstone/core/wording";

import type { NoteSource, Review, ReviewEdit } from "./types";

/** Why nobody can approve it as it stands. */
function blockOf({ checks, state }: Review): string | null {
  if (state === "clashing") return "It cannot be approved until each clash is settled.";
  if (state === "stale") return "A stale review cannot be approved.";
  if (checks.verdict.state === "blocked") return "The text is unchanged, so there is nothing to approve.";
  if (checks.protection.state === "blocked")
    return "It cannot be approved while it touches a protected section.";
  if (checks.base.state === "blocked") return `Measure it against v${checks.base.base} first.`;
  return null;
}

/** Why this reviewer cannot approve it. */
export function obstacleOf(review: Review): string | null {
  const { me, approvals } = review;
  const block = blockOf(review);
  if (block) return block;
  if (!me.mayApprove) return "You cannot approve your own request. Another reviewer must.";
  if (me.hasApproved && approvals.given.length < approvals.needed) return "You have approved this text.";
  return null;
}

/** What an approval would do. Null while a check blocks one. */
export function describeEnding(review: Review): string | null {
  if (blockOf(review)) return null;
  const { approvals, me, base, version } = review;
  const { given, needed } = approvals;
  const count = `It has ${given.length} of the ${needed} approvals that it needs.`;
  if (!me.mayApprove || given.length + (me.hasApproved ? 0 : 1) < needed) {
    return needed > 1 ? count : "It goes live when a reviewer approves it.";
  }
  const what = version && version.id !== base.id ? `v${version.number}` : "this text";
  const own = me.asked ? " The record will say that it was self-approved." : "";
  return `Approving makes ${what} the live version. You can restore v${base.number} from the skill's history.${own}`;
}

/**
 * Counts the ticked edits, and how many came from the review's run. `run` is true when the run's name should follow the
 * text.
 */
export function describeEdits({ edits, runNumber }: Review): { text: string; run: boolean } {
  const ticked = edits.filter(({ ticked }) => ticked);
  const own = ticked.filter(({ notes }) =>
    notes.some(({ source }) => source.kind === "run" && source.runNumber === runNumber),
  ).length;
  const total = counted(ticked.length, "edit");
  if (own === 0) return { text: total, run: false };
  return { text: own === ticked.length ? `${total} from` : `${total}, ${own} of them from`, run: true };
}

type RunSource = Extract<NoteSource, { kind: "run" }>;

/** Says why the run kept an edit. A candidate's edits are tested together, so the figures apply to the whole group. */
export function describeGate({ runNumber, epoch, gate }: RunSource, edits: readonly ReviewEdit[]): string {
  // A change that spans several cards is counted once, on its first card.
  const sources = edits.flatMap(({ number, notes }) =>
    notes.flatMap(({ source, alsoIn }) =>
      source.kind === "run" && alsoIn.every((other) => other > number) ? source : [],
    ),
  );
  // An epoch can keep several candidates, each with its own figures.
  const others =
    sources.filter((other) => other.runNumber === runNumber && other.epoch === epoch && other.gate === gate)
      .length - 1;
  return others > 0
    ? `Tried together with ${counted(others, "other change")} of epoch ${epoch}. ${gate}`
    : gate;
}
