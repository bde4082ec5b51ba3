import { applyEdits } from "../../skill/edits/apply";
import type { Edit } from "../../skill/edits/edit";
import type { Failure } from "../../trials/evaluators/failure";
import type { SearchContext } from "../config";
import { fileRights } from "../file-rights";
import type { Draft, Proposer } from "../proposer";
import { reflect } from "../reflect";
import { rememberSkips } from "../rounds";
import type { EpochSoFar } from "./epoch-so-far";
import { MOST_ROUNDS } from "./rules";
import { screen } from "./screen";

export type Material = { proposer: Proposer; failures: readonly Failure[]; passRate: number };

/**
 * Asks the optimizer for edits. Null when it gave nothing usable. It is told to treat the `held` edits as already made.
 */
export async function propose(
  progress: EpochSoFar,
  context: SearchContext,
  { proposer, ...given }: Material & { round?: number },
  held: readonly Edit[] = [],
): Promise<Draft[] | null> {
  const { state, record } = progress;
  const { documents } = applyEdits(state.best.documents, held, proposer.editable, fileRights(context));
  const proposal = await reflect(proposer, { ...state, best: { ...state.best, documents } }, context, given);
  record.failures ??= { count: given.failures.length, shown: proposal.failuresShown };
  record.errors.push(...proposal.errors);
  if (proposal.kind === "drafts") {
    record.rationale ||= proposal.rationale;
    return proposal.drafts;
  }
  if (record.proposed.length === 0) Object.assign(record, { outcome: "failed", note: proposal.cause });
  return null;
}

/** Asks for edits and screens them, until a batch is full or a round brings nothing to screen. */
export async function gatherEdits(
  progress: EpochSoFar,
  context: SearchContext,
  material: Material,
): Promise<Draft[]> {
  const { record } = progress;
  const { banned } = progress.state;
  let held: Edit[] = [];
  for (let round = 1; round <= MOST_ROUNDS && held.length < context.config.maxEdits; round += 1) {
    const cited = new Set(held.flatMap(({ cases }) => cases));
    const pool = material.failures.filter(({ testCase }) => !cited.has(testCase.id));
    if (pool.length === 0) break;
    const [draft] = (await propose(progress, context, { ...material, failures: pool, round }, held)) ?? [];
    const edits = draft?.edits(progress.state.best.documents) ?? [];
    record.proposed.push(...edits);
    const { state, survivors, skipped, screenings } = await screen(progress.state, context, {
      held,
      edits,
      pool,
      proposer: material.proposer,
    });
    progress.state = { ...state, skipped: rememberSkips(state.skipped, skipped) };
    record.skipped.push(...skipped);
    record.screenings.push(...screenings);
    held = survivors;
    if (screenings.length === 0) break;
  }
  // A screen of five cases is too noisy to rule out an edit for good, so its bans end with the epoch.
  progress.state = { ...progress.state, banned };
  return held.length > 0 ? [{ origin: null, edits: () => held }] : [];
}
