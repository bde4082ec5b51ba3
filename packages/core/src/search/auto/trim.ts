import { counted } from "../../numbers";
import { batchKey } from "../../skill/edits/bans";
import type { Edit } from "../../skill/edits/edit";
import { type Batch, prepareBatch } from "../batch";
import type { SearchContext } from "../config";
import { fileRights, groupsOf } from "../file-rights";
import { rememberLesson } from "../memory";
import type { Proposer } from "../proposer";
import type { EpochSoFar } from "./epoch-so-far";
import { seenToPass, sightingsIn } from "./lessons";
import { recheck } from "./recheck";
import { FIXES_FOR_A_BREAK, GROUP_CASES, KEPT_FOR_RACE, TRIM_CASES } from "./rules";

/** Edits that are taken out as one. */
type Group = Edit[];
type Blame = { group: Group; broken: string[] };
type Tracer = {
  /** The cases that pass when the suspects are left out of the batch. */
  mendedWithout(suspects: readonly Group[], ids: readonly string[]): Promise<string[]>;
  canTry(cases: number): boolean;
};

/**
 * Traces broken cases to their edits, by leaving out each half of the suspects in turn. A case is followed only while
 * exactly one half mends it. One that flips with any change of wording soon fails that test, and blames no edit.
 */
async function trace(tracer: Tracer, suspects: readonly Group[], broken: string[]): Promise<Blame[]> {
  if (broken.length === 0) return [];
  if (suspects.length === 1) return suspects.map((group) => ({ group, broken }));
  if (!tracer.canTry(2 * broken.length)) return [];
  const middle = Math.ceil(suspects.length / 2);
  const [first, second] = [suspects.slice(0, middle), suspects.slice(middle)];
  const byFirst = await tracer.mendedWithout(first, broken);
  const bySecond = await tracer.mendedWithout(second, broken);
  const only = (ids: string[], others: string[]): string[] => ids.filter((id) => !others.includes(id));
  return [
    ...(await trace(tracer, first, only(byFirst, bySecond))),
    ...(await trace(tracer, second, only(bySecond, byFirst))),
  ];
}

/** The training cases that passed most recently, as many as leave calls for tracing and for the race. */
function casesToGuard({ state, purse }: EpochSoFar): string[] {
  const ids = (state.search.passing ?? []).slice(-TRIM_CASES).map(({ caseId }) => caseId);
  while (ids.length > 0 && !purse.covers(2 * ids.length + KEPT_FOR_RACE)) ids.shift();
  return ids;
}

/** Whether a group fixes far more than it breaks. Its screen tried only a few failures, so more are tried if need be. */
async function isWorthIt(
  progress: EpochSoFar,
  context: SearchContext,
  { group, broken }: Blame,
  alone: Batch,
): Promise<boolean> {
  const { state, probes, purse } = progress;
  const cited = new Set(group.flatMap(({ cases }) => cases));
  const meant = cited.size > 0 ? [...cited] : state.search.pool.map(({ caseId }) => caseId);
  const toBeat = FIXES_FOR_A_BREAK * broken.length;
  if (meant.length > toBeat && purse.covers(meant.length + 2 * GROUP_CASES)) {
    probes.push({ edits: group, hash: alone.hash, ...(await recheck(progress, context, alone, meant)) });
  }
  return seenToPass(probes, group).size > toBeat;
}

/** Takes a group out of the epoch's batch, and tells the optimizer what it broke. */
function takeOut(progress: EpochSoFar, context: SearchContext, { group, broken }: Blame, batch: Batch): void {
  const { state, record, probes } = progress;
  const fixed = seenToPass(probes, group).size;
  const why = `It fixed ${counted(fixed, "training case")}, but broke ${broken.length} that had passed.`;
  record.skipped.push(...group.map((edit) => ({ edit, cause: "broke-cases" as const, why })));
  const search = rememberLesson(state.search, {
    ...{ epoch: context.epoch, fate: "broke-cases", parentHash: state.best.hash, edits: group },
    tally: { cases: fixed + broken.length, fixed, broken: broken.length },
    seen: sightingsIn([{ edits: group, hash: batch.hash, passed: [], failed: broken }]),
  });
  progress.state = { ...state, search, rejected: [...state.rejected, group] };
}

/**
 * Tries a batch on training cases that passed, and returns it without the edits that break too many of them. A race
 * cannot do that: it judges the batch as a whole, and good edits would carry a harmful one through.
 */
export async function trim(
  progress: EpochSoFar,
  context: SearchContext,
  proposer: Proposer,
  held: Edit[],
): Promise<Edit[]> {
  const { state, purse } = progress;
  const rights = fileRights(context);
  const groups = groupsOf(held, state.best.documents, rights);
  if (groups.length < 2) return held;

  const without = (some: readonly Group[]): Edit[] => held.filter((edit) => !some.flat().includes(edit));
  const versionOf = (edits: readonly Edit[]): Batch => prepareBatch(state, edits, proposer, { rights });
  const batch = versionOf(held);
  const { failed } = await recheck(progress, context, batch, casesToGuard(progress));
  const tracer: Tracer = {
    mendedWithout: async (suspects, ids) =>
      (await recheck(progress, context, versionOf(without(suspects)), ids)).passed,
    canTry: (cases) => purse.covers(cases + 2 * GROUP_CASES),
  };
  // An edit that the optimizer stands by, after being told what it broke, may be worth that. The race decides.
  const warned = (state.search.lessons ?? []).flatMap(({ fate, key }) => (fate === "broke-cases" ? key : []));
  const harmful: Blame[] = [];
  for (const blame of await trace(tracer, groups, failed)) {
    if (warned.includes(batchKey(blame.group))) continue;
    if (!(await isWorthIt(progress, context, blame, versionOf(blame.group)))) harmful.push(blame);
  }

  const mended = harmful.flatMap(({ broken }) => broken);
  progress.broken = failed
    .filter((id) => !mended.includes(id))
    .map((caseId) => ({ caseId, hash: batch.hash }));
  for (const blame of harmful) takeOut(progress, context, blame, batch);
  return without(harmful.map(({ group }) => group));
}
