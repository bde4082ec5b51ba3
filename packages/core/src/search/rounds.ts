import { counted } from "../numbers";
import { batchKey } from "../skill/edits/bans";
import { type Edit, editKey, type SkipCause, type SkippedEdit } from "../skill/edits/edit";
import type { FileRights } from "../skill/files";
import { BudgetError } from "../trials/halt";
import { type Batch, overLength, prepareBatch } from "./batch";
import { filesBefore } from "./file-rights";
import type { GateDecision } from "./gates/gate";
import type { Draft, Proposer } from "./proposer";
import type { Attempt, Candidate, EpochRecord, Origin } from "./records";
import type { SearchState } from "./state";

const SKIPS_REMEMBERED = 12;
/**
 * The optimizer is not told about edits skipped for these causes. It sees an edit that failed its screen or broke
 * cases as a rejected one instead.
 */
const UNTOLD: SkipCause[] = ["duplicate", "over-edit-limit", "screened-out", "broke-cases", "out-of-budget"];

export type Judgement = GateDecision & Pick<Attempt, "train" | "validation" | "partial" | "comparison">;

/** How a preset decides on a batch. It may also update the state, such as with a newer score for the best version. */
export type Referee = (
  state: SearchState,
  batch: Batch,
) => Promise<{ state: SearchState; judgement: Judgement }>;

type Rules = {
  proposer: Proposer;
  rights: FileRights | undefined;
  referee: Referee;
  /** Whether a batch that lost may be proposed again. A race is short, so losing one is weak evidence. */
  retriesEdits: boolean;
};

/** What came of an epoch's drafts. */
export type Rounds = {
  state: SearchState;
  candidates: Candidate[];
  attempts: Attempt[];
  proposed: Edit[];
  skipped: SkippedEdit[];
  /** If a draft produced no candidate, the reason. With several such drafts, it is that of the last. */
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

function afterAttempt(
  from: SearchState,
  rules: Rules,
  { documents, applied }: Batch,
  attempt: Attempt,
): SearchState {
  const { number, hash, kept } = attempt;
  const { train, validation } = attempt.partial ? { train: null, validation: null } : attempt;
  const bansEdits = !kept && !rules.retriesEdits;
  // A version that was not shown to help may be raced again, as long as there are other cases to race it on.
  const mayReturn = rules.retriesEdits && attempt.notShown && attempt.partial;
  const state = {
    ...from,
    candidates: number,
    banned: [...from.banned, ...(mayReturn ? [] : [hash]), ...(bansEdits ? [batchKey(applied)] : [])],
    rejected: rules.proposer.separateEdits && !kept ? [...from.rejected, applied] : from.rejected,
    descriptions:
      from.config.kind === "trigger"
        ? [...from.descriptions, { hash, description: documents.description }]
        : from.descriptions,
  };
  const best = {
    candidate: number,
    hash,
    documents,
    ...filesBefore(documents, rules.rights),
    train,
    validation,
  };
  return kept ? { ...state, best } : state;
}

async function playRound(rounds: Rounds, batch: Batch, origin: Origin | null, rules: Rules): Promise<void> {
  const { best, config } = rounds.state;
  const reason = overLength(batch, config);
  const { state, judgement } =
    reason === null
      ? await rules.referee(rounds.state, batch)
      : {
          state: rounds.state,
          judgement: { kept: false, reason, train: null, validation: null, comparison: null },
        };
  const { hash, documents, applied: edits } = batch;
  const facts = { number: state.candidates + 1, hash, parent: best.candidate, edits };
  const attempt = { ...facts, ...judgement, parentHash: best.hash, origin };
  rounds.attempts.push(attempt);
  rounds.candidates.push({ ...facts, documents, kept: attempt.kept, reason: attempt.reason });
  rounds.state = afterAttempt(state, rules, batch, attempt);
}

/** Decides on the drafts in turn. Each is applied to the best version so far, so the changes that win add up. */
export async function playRounds(from: SearchState, drafts: readonly Draft[], rules: Rules): Promise<Rounds> {
  const { proposer } = rules;
  const idle = proposer.whenExhausted ?? null;
  const rounds: Rounds = { state: from, candidates: [], attempts: [], proposed: [], skipped: [], idle };
  for (const draft of drafts) {
    if (rounds.state.stop !== null) break;
    const edits = draft.edits(rounds.state.best.documents);
    const batch = prepareBatch(rounds.state, edits, proposer, rules);
    try {
      if (batch.idle === null) await playRound(rounds, batch, draft.origin, rules);
    } catch (error) {
      if (!(error instanceof BudgetError) || rounds.attempts.length === 0) throw error;
      rounds.state = { ...rounds.state, stop: error.limit };
      break;
    }
    rounds.idle = idle ?? batch.idle ?? rounds.idle;
    rounds.proposed.push(...edits);
    rounds.skipped.push(...batch.skipped);
  }
  if (!proposer.separateEdits) return rounds;
  return { ...rounds, state: { ...rounds.state, skipped: rememberSkips(from.skipped, rounds.skipped) } };
}

/** The attempt that represents an epoch: the last one kept, or else the best of those rejected. */
export function leadingAttempt(attempts: readonly Attempt[]): Attempt | undefined {
  const gain = ({ comparison }: Attempt): number => (comparison ? comparison.after - comparison.before : -2);
  return attempts.findLast(({ kept }) => kept) ?? attempts.toSorted((a, b) => gain(b) - gain(a))[0];
}

type Summary = Pick<
  EpochRecord,
  "outcome" | "note" | "attempts" | "proposed" | "applied" | "skipped" | "editedTargets"
>;

export function summarizeRounds({ attempts, proposed, skipped, idle }: Rounds): Summary {
  const kept = attempts.filter((attempt) => attempt.kept);
  const leading = leadingAttempt(attempts);
  const applied = (kept.length > 0 ? kept : leading ? [leading] : []).flatMap(({ edits }) => edits);
  const editedTargets = [...new Set(applied.map(({ target }) => target))].sort();
  const shared = { attempts, proposed, applied, skipped, editedTargets };
  if (!leading) {
    return { ...shared, outcome: "idle", note: idle ?? "The optimizer proposed no edits." };
  }
  const tally = `The gate kept ${kept.length} of ${counted(attempts.length, "candidate")}.`;
  return {
    ...shared,
    outcome: leading.kept ? "kept" : "rejected",
    note: attempts.length > 1 ? tally : leading.reason,
  };
}
