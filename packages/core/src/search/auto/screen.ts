import { counted } from "../../numbers";
import { skip } from "../../skill/edits/apply";
import { batchKey } from "../../skill/edits/bans";
import type { Edit, SkippedEdit } from "../../skill/edits/edit";
import { movesText } from "../../skill/edits/links";
import { caseScores } from "../../stats/scores";
import type { Failure } from "../../trials/evaluators/failure";
import type { Subject } from "../../trials/slots";
import { prepareBatch } from "../batch";
import type { SearchContext } from "../config";
import { fileRights, groupsOf } from "../file-rights";
import { ROUNDING } from "../gates/gate";
import { rememberLesson } from "../memory";
import type { Proposer } from "../proposer";
import { sortOut } from "../recall";
import type { Screening } from "../records";
import type { SearchState } from "../state";
import { type Probe, sightingsIn } from "./lessons";
import type { Purse } from "./purse";
import { updatePool } from "./recheck";
import { fitToDecide, KEPT_FOR_SCREEN } from "./rules";
import { casesToScreen, type ScreenCases } from "./screen-cases";

export type Screened = {
  /** The state, with the edits that failed the screen banned. */
  state: SearchState;
  survivors: Edit[];
  skipped: SkippedEdit[];
  screenings: Screening[];
  probes: Probe[];
};

type Entry = {
  proposer: Proposer;
  purse: Purse;
  /** The epoch's edits that have passed already. */
  held: readonly Edit[];
  edits: readonly Edit[];
  pool: readonly Failure[];
};

type Result = Omit<Screening, "edit" | "together">;

/** Edits that are screened as one. Those in `all` but not in `fresh` passed in an earlier round. */
type Group = {
  all: Edit[];
  fresh: Edit[];
  fate?: Result | "passed" | "over-edit-limit" | "already-rejected" | "out-of-budget";
};

const citedBy = (edits: readonly Edit[]): string[] => edits.flatMap(({ cases }) => cases);
const isTidying = (edits: readonly Edit[]): boolean => citedBy(edits).length === 0 && movesText(edits);
const hasFailed = ({ fate }: Group): boolean => typeof fate === "object";

async function tryOnFailures(
  context: SearchContext,
  version: Subject,
  { failures, cited }: ScreenCases,
  purse: Purse,
): Promise<{ result: Result; seen: ReturnType<typeof sortOut> }> {
  const cases = failures.map(({ testCase }) => testCase);
  const trials = await purse.tryCases({ subjects: [version], cases, purpose: "screen" });
  const scores = caseScores(trials);
  const improved = failures.filter(
    ({ testCase, score }) => (scores.get(testCase.id) ?? 0) > score + ROUNDING,
  ).length;
  // One case can improve by chance, or because the edit gives its answer. Two seldom do.
  const enough = improved >= (cited && scores.size > 1 ? 2 : 1);
  // An outage says nothing against an edit, so the race decides on it.
  const passed = enough || !fitToDecide(context, trials, cases.length);
  const result = { hash: version.hash, tried: scores.size, improved, passed };
  return { result, seen: sortOut(context, cases, trials) };
}

/** The failed groups that may work together, such as a change to a script and to the words on how to run it. */
function secondChance(groups: readonly Group[]): Group[] {
  const failed = groups.filter(hasFailed);
  const first = failed.find(({ fresh }) => fresh.some(({ file }) => file !== undefined));
  if (!first) return [];
  const ids = citedBy(first.fresh);
  return failed.filter(({ fresh }) => {
    const own = citedBy(fresh);
    return own.length === 0 || ids.length === 0 || own.some((id) => ids.includes(id));
  });
}

function skipsOf({ all, fresh, fate }: Group): SkippedEdit[] {
  if (fate === undefined || fate === "passed") return [];
  if (typeof fate === "string") return fresh.map((edit) => skip(edit, fate));
  const how = all.length === 1 ? "alone" : `with ${counted(all.length - 1, "other edit")}`;
  const why = `Tried ${how}, it improved ${fate.improved} of ${counted(fate.tried, "failing case")}.`;
  return fresh.map((edit) => ({ edit, cause: "screened-out", why }));
}

/**
 * Tries each edit alone on a few of the failures that it should fix, which is far cheaper than a race. Edits that
 * make sense only together are tried together.
 */
export async function screen(
  from: SearchState,
  context: SearchContext,
  { held, edits, pool, proposer, purse }: Entry,
): Promise<Screened> {
  const { maxEdits } = from.config;
  const rights = fileRights(context);
  // Edits past the limit are prepared too, so that they can take the places of any that fail the screen.
  const unlimited = { ...from, config: { ...from.config, maxEdits: held.length + maxEdits } };
  const chosen = prepareBatch(unlimited, [...held, ...edits], proposer, { rights, held: held.length });
  const proposed = chosen.applied.slice(held.length).map(({ line: _line, ...edit }) => edit);
  const inOrder = (some: readonly Edit[]): Edit[] =>
    [...held, ...proposed].filter((edit) => some.includes(edit));
  const groups: Group[] = groupsOf([...held, ...proposed], from.best.documents, rights)
    .map((all) => ({ all, fresh: all.filter((edit) => proposed.includes(edit)) }))
    .filter(({ fresh }) => fresh.length > 0);
  const survivors = (): Edit[] => [
    ...held,
    ...groups.flatMap(({ fate, fresh }) => (fate === "passed" ? fresh : [])),
  ];
  const screenings: Screening[] = [];
  const probes: Probe[] = [];
  let { search } = from;

  async function fateOf({ all, fresh }: Group): Promise<NonNullable<Group["fate"]>> {
    if (survivors().length + fresh.length > maxEdits) return "over-edit-limit";
    if (from.banned.includes(batchKey(all))) return "already-rejected";
    // Moving text is not meant to fix a failure. Beside an edit that does, the race shows whether it costs anything.
    if (isTidying(fresh) && survivors().length > 0) return "passed";
    const version = prepareBatch(from, all, proposer, { rights });
    // An edit that cannot be applied alone depends on another in the batch, so only the race can test it.
    if (version.applied.length === 0) return "passed";
    if (survivors().length > 0 && !purse.covers(KEPT_FOR_SCREEN)) return "out-of-budget";
    const cases = await casesToScreen(context, citedBy(fresh), { best: from.best, pool, purse });
    search = updatePool(search, from.best.hash, cases.onBest);
    const { result, seen } = await tryOnFailures(context, version, cases, purse);
    probes.push({ edits: all, hash: version.hash, ...seen });
    screenings.push(...fresh.map((edit) => ({ edit, ...(all.length > 1 && { together: all }), ...result })));
    return result.passed ? "passed" : result;
  }

  const tidying = groups.filter(({ fresh }) => isTidying(fresh));
  for (const group of groups.filter((each) => !tidying.includes(each))) group.fate = await fateOf(group);
  const again = secondChance(groups);
  if (again.length > 1) {
    const joined = (part: "all" | "fresh"): Edit[] => inOrder(again.flatMap((group) => group[part]));
    const fate = await fateOf({ all: joined("all"), fresh: joined("fresh") });
    if (fate === "passed") for (const group of again) group.fate = fate;
  }
  for (const group of tidying) group.fate = await fateOf(group);

  const failed = groups.filter(hasFailed).map(({ all }) => all);
  for (const { all, fate } of groups) {
    if (typeof fate !== "object") continue;
    search = rememberLesson(search, {
      ...{ epoch: context.epoch, fate: "screened-out", parentHash: from.best.hash, edits: all },
      tally: { cases: fate.tried, fixed: fate.improved, broken: 0 },
      seen: sightingsIn(probes.filter(({ hash }) => hash === fate.hash)),
    });
  }
  return {
    state: {
      ...from,
      search,
      banned: [...from.banned, ...failed.map(batchKey)],
      rejected: [...from.rejected, ...failed],
    },
    survivors: inOrder(survivors()),
    skipped: [...chosen.skipped, ...groups.flatMap(skipsOf)],
    screenings,
    probes,
  };
}
