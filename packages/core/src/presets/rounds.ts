import { batchKey } from "../edits/bans";
import { type Edit, editKey, type SkipCause, type SkippedEdit } from "../edits/edit";
import type { GateDecision } from "../gates/gate";
import { BudgetError } from "../loop/halt";
import type { Attempt, Candidate, EpochRecord, Origin } from "../loop/records";
import type { RunState } from "../loop/state";
import type { Draft, Proposer } from "../proposers/proposer";
import { counted } from "../wording";
import { type Batch, overLength, prepareBatch } from "./batch";

const SKIPS_REMEMBERED = 12;
/** An edit that the screen dropped is told among the rejected. */
const UNTOLD: SkipCause[] = ["duplicate", "over-edit-limit", "screened-out"];

export type Judgement = GateDecision & Pick<Attempt, "train" | "validation" | "partial" | "comparison">;

/** How a preset decides on a batch. It may also update the state, as with a newer score of the best. */
export type Referee = (state: RunState, batch: Batch) => Promise<{ state: RunState; judgement: Judgement }>;

/** What came of an epoch's drafts. */
export type Rounds = {
  state: RunState;
  candidates: Candidate[];
  attempts: Attempt[];
  proposed: Edit[];
  skipped: SkippedEdit[];
  /** Why the last draft that made no candidate made none. */
  idle: string | null;
};

export function rememberSkips(
  earlier: readonly SkippedEdit[],
  latest: readonly SkippedEdit[],
): SkippedEdit[] {
  const worthTelling = latest.filter(({ cause }) => !UNTOLD.includes(cause));
  const byEdit = new Map([...earlier, ...worthTelling].map((skipped) => [editKey(skipped.edit), skipped]));
  return [...byEdit.values()].slice(-SKIPS_REMEMBERED);
}

function afterAttempt(from: RunState, { documents, applied }: Batch, attempt: Attempt): RunState {
  const { number, hash, kept } = attempt;
  const { train, validation } = attempt.partial ? { train: null, validation: null } : attempt;
  const { method, kind, preset } = from.config;
  // A race is short, so an edit that lost one may be tried again in other company.
  const bansEdits = !kept && (preset === "classic" || method !== "edits");
  const state = {
    ...from,
    candidates: number,
    banned: [...from.banned, hash, ...(bansEdits ? [batchKey(applied)] : [])],
    rejected: method === "edits" && !kept ? [...from.rejected, applied] : from.rejected,
    descriptions:
      kind === "trigger"
        ? [...from.descriptions, { hash, description: documents.description }]
        : from.descriptions,
  };
  return kept ? { ...state, best: { candidate: number, hash, documents, train, validation } } : state;
}

async function playRound(
  rounds: Rounds,
  batch: Batch,
  origin: Origin | null,
  referee: Referee,
): Promise<void> {
  const { best, config } = rounds.state;
  const reason = overLength(batch, config);
  const { state, judgement } =
    reason === null
      ? await referee(rounds.state, batch)
      : {
          state: rounds.state,
          judgement: { kept: false, reason, train: null, validation: null, comparison: null },
        };
  const { hash, documents, applied: edits } = batch;
  const facts = { number: state.candidates + 1, hash, parent: best.candidate, edits };
  const attempt = { ...facts, ...judgement, parentHash: best.hash, origin };
  rounds.attempts.push(attempt);
  rounds.candidates.push({ ...facts, documents, kept: attempt.kept, reason: attempt.reason });
  rounds.state = afterAttempt(state, batch, attempt);
}

/** Gates the drafts in turn, each applied to the best of the moment, so that winners merge. */
export async function playRounds(
  from: RunState,
  drafts: readonly Draft[],
  { editable, referee }: Pick<Proposer, "editable"> & { referee: Referee },
): Promise<Rounds> {
  const rounds: Rounds = { state: from, candidates: [], attempts: [], proposed: [], skipped: [], idle: null };
  for (const draft of drafts) {
    if (rounds.state.stop !== null) break;
    const edits = draft.edits(rounds.state.best.documents);
    const batch = prepareBatch(rounds.state, edits, editable);
    try {
      if (batch.idle === null) await playRound(rounds, batch, draft.origin, referee);
    } catch (error) {
      if (!(error instanceof BudgetError) || rounds.attempts.length === 0) throw error;
      rounds.state = { ...rounds.state, stop: error.limit };
      break;
    }
    rounds.idle = batch.idle ?? rounds.idle;
    rounds.proposed.push(...edits);
    rounds.skipped.push(...batch.skipped);
  }
  if (from.config.method !== "edits") return rounds;
  return { ...rounds, state: { ...rounds.state, skipped: rememberSkips(from.skipped, rounds.skipped) } };
}

/** The attempt that speaks for an epoch: the last one kept, or else the best of those rejected. */
export function leadingAttempt(attempts: readonly Attempt[]): Attempt | undefined {
  const gain = ({ comparison }: Attempt): number => (comparison ? comparison.after - comparison.before : -2);
  return attempts.findLast(({ kept }) => kept) ?? attempts.toSorted((a, b) => gain(b) - gain(a))[0];
}

type Summary = Pick<
  EpochRecord,
  "outcome" | "note" | "attempts" | "proposed" | "applied" | "skipped" | "editedTargets"
>;

export function summarizeRounds({ state, attempts, proposed, skipped, idle }: Rounds): Summary {
  const kept = attempts.filter((attempt) => attempt.kept);
  const leading = leadingAttempt(attempts);
  const applied = (kept.length > 0 ? kept : leading ? [leading] : []).flatMap(({ edits }) => edits);
  const editedTargets = [...new Set(applied.map(({ target }) => target))].sort();
  const shared = { attempts, proposed, applied, skipped, editedTargets };
  if (!leading) {
    const nothing = state.config.method === "mutations" ? "No mutation is left to try." : null;
    return { ...shared, outcome: "idle", note: nothing ?? idle ?? "The optimizer proposed no edits." };
  }
  const tally = `The gate kept ${kept.length} of ${counted(attempts.length, "candidate")}.`;
  return {
    ...shared,
    outcome: leading.kept ? "kept" : "rejected",
    note: attempts.length > 1 ? tally : leading.reason,
  };
}
