import type { Edit } from "../../skill/edits/edit";
import type { Failure } from "../../trials/evaluators/failure";
import { prepareBatch } from "../batch";
import type { SearchContext } from "../config";
import { fileRights } from "../file-rights";
import type { Draft, Proposer } from "../proposer";
import { recallFailures } from "../recall";
import { reflect } from "../reflect";
import { rememberSkips } from "../rounds";
import type { EpochSoFar } from "./epoch-so-far";
import { seenToPass } from "./lessons";
import { mayPropose } from "./optimizer-share";
import { recheck } from "./recheck";
import { KEPT_FOR_RACE, MOST_ROUNDS } from "./rules";
import { screen } from "./screen";
import { trim } from "./trim";

/** Once an edit is held, another round begins only if the budget would try this many cases before the race. */
const CASES_FOR_A_ROUND = 24;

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
  const onCall = (): void => {
    progress.state = { ...progress.state, optimizerCalls: (progress.state.optimizerCalls ?? 0) + 1 };
  };
  const proposal = await reflect(proposer, state, context, { ...given, held, onCall });
  progress.purse.spend(1 + proposal.errors.length);
  record.failures ??= { count: given.failures.length, shown: proposal.failuresShown };
  record.errors.push(...proposal.errors);
  if (proposal.kind === "drafts") {
    record.rationale ||= proposal.rationale;
    return proposal.drafts;
  }
  if (record.proposed.length === 0) Object.assign(record, { outcome: "failed", note: proposal.cause });
  return null;
}

/** The failures that are left with the held edits. Those that the edits cite are tried, unless a screen saw them pass. */
async function stillFailing(
  progress: EpochSoFar,
  context: SearchContext,
  { proposer, failures }: Material,
  held: readonly Edit[],
): Promise<Failure[]> {
  const { state, probes } = progress;
  const fixed = seenToPass(probes, held);
  const left = failures.filter(({ testCase }) => !fixed.has(testCase.id));
  const cited = new Set(held.flatMap(({ cases }) => cases));
  const doubtful = left.map(({ testCase }) => testCase.id).filter((id) => cited.has(id));
  if (doubtful.length === 0) return left;
  const version = prepareBatch(state, held, proposer, { rights: fileRights(context), held: held.length });
  const { hash } = version;
  const { passed, failed } = await recheck(progress, context, version, doubtful);
  probes.push({ edits: held, hash, passed, failed });
  const again = await recallFailures(
    context,
    failed.map((caseId) => ({ caseId, hash })),
  );
  return left
    .filter(({ testCase }) => !passed.includes(testCase.id))
    .map((failure) => again.find(({ testCase }) => testCase.id === failure.testCase.id) ?? failure);
}

/** Asks for edits and screens them, until a batch is full or a round brings nothing to screen. Then trims the batch. */
export async function gatherEdits(
  progress: EpochSoFar,
  context: SearchContext,
  material: Material,
): Promise<Draft[]> {
  const { record } = progress;
  const { banned } = progress.state;
  let held: Edit[] = [];
  for (let round = 1; round <= MOST_ROUNDS && held.length < context.config.maxEdits; round += 1) {
    if (held.length > 0 && !progress.purse.covers(CASES_FOR_A_ROUND + KEPT_FOR_RACE)) break;
    if (!mayPropose(progress.state, context, material.proposer)) {
      progress.purse.economised = true;
      break;
    }
    // A screen may have tried the best version on some of the pool, so the pool is read again in each round.
    const pooled = await recallFailures(context, progress.state.search.pool);
    const failures = await stillFailing(progress, context, { ...material, failures: pooled }, held);
    if (failures.length === 0) break;
    const [draft] = (await propose(progress, context, { ...material, failures, round }, held)) ?? [];
    const edits = draft?.edits(progress.state.best.documents) ?? [];
    record.proposed.push(...edits);
    // An edit is screened on the best version, so it is compared with that version's answers.
    const ids = new Set(failures.map(({ testCase }) => testCase.id));
    const pool = pooled.filter(({ testCase }) => ids.has(testCase.id));
    const { state, survivors, skipped, screenings, probes } = await screen(progress.state, context, {
      held,
      edits,
      pool,
      proposer: material.proposer,
      purse: progress.purse,
    });
    progress.state = { ...state, skipped: rememberSkips(state.skipped, skipped) };
    record.skipped.push(...skipped);
    record.screenings.push(...screenings);
    progress.probes.push(...probes);
    held = survivors;
    if (screenings.length === 0) break;
  }
  // A screen of five cases is too noisy to rule out an edit for good, so its bans end with the epoch.
  progress.state = { ...progress.state, banned };
  const batch = await trim(progress, context, material.proposer, held);
  return batch.length > 0 ? [{ origin: null, edits: () => batch }] : [];
}
