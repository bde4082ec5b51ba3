import { type Edit, editKey } from "../../skill/edits/edit";
import type { SearchContext } from "../config";
import { type Lesson, rememberLesson, type Sighting } from "../memory";
import { recall, trainingCases } from "../recall";
import type { Attempt } from "../records";
import type { Search } from "../state";

const ANSWERS_REMEMBERED = 3;

/** Some edits of this epoch, made to the best version and tried on training cases. */
export type Probe = { edits: readonly Edit[]; hash: string; passed: string[]; failed: string[] };

/** The probes whose edits are all among these. */
function probesOf(probes: readonly Probe[], edits: readonly Edit[]): Probe[] {
  const keys = new Set(edits.map(editKey));
  return probes.filter((probe) => probe.edits.every((edit) => keys.has(editKey(edit))));
}

/** The cases that passed the last time that they were tried with some of these edits. */
export function seenToPass(probes: readonly Probe[], edits: readonly Edit[]): Set<string> {
  const ids = new Set<string>();
  for (const { passed, failed } of probesOf(probes, edits)) {
    for (const id of passed) ids.add(id);
    for (const id of failed) ids.delete(id);
  }
  return ids;
}

/** A few of the cases that the probes tried, one sighting of each. Wrong answers teach more, so they come first. */
export function sightingsIn(probes: readonly Probe[]): Sighting[] {
  const all = (["failed", "passed"] as const).flatMap((part) =>
    probes.flatMap((probe) => probe[part].map((caseId) => ({ caseId, hash: probe.hash }))),
  );
  return all
    .filter(({ caseId }, index) => all.findIndex((each) => each.caseId === caseId) === index)
    .slice(0, ANSWERS_REMEMBERED);
}

/** The training cases that a candidate broke. There are some only when the race was run on training cases. */
async function brokenBy({ hash, parentHash, edits }: Attempt, context: SearchContext): Promise<Probe> {
  const on = (version: string): ReturnType<typeof recall> =>
    recall(
      context,
      trainingCases(context).map(({ id }) => ({ caseId: id, hash: version })),
    );
  const passedBefore = new Set(
    (await on(parentHash)).flatMap((each) => (each.passed ? each.testCase.id : [])),
  );
  const failed = (await on(hash)).flatMap(({ passed, testCase: { id } }) =>
    !passed && passedBefore.has(id) ? id : [],
  );
  return { edits, hash, passed: [], failed };
}

/** Remembers how the epoch's races ended. Call it after the epoch's last trial, when a replay finds the same journal. */
export async function learnFromRaces(
  from: Search,
  context: SearchContext,
  attempts: readonly Attempt[],
  probes: readonly Probe[],
): Promise<Search> {
  let search = from;
  for (const attempt of attempts) {
    const { kept, notShown, edits, parentHash, comparison } = attempt;
    const fate: Lesson["fate"] = kept ? "kept" : notShown ? "not-shown" : "rejected";
    const seen = kept ? [] : sightingsIn([await brokenBy(attempt, context), ...probesOf(probes, edits)]);
    const tally = comparison && {
      cases: comparison.cases,
      fixed: comparison.fixed,
      broken: comparison.broken,
    };
    search = rememberLesson(search, { epoch: context.epoch, fate, parentHash, edits, tally, seen });
  }
  return search;
}
