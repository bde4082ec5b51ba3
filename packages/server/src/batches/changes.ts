import { type Chances, LEVEL, significantAmong, type Trial } from "@whetstone/core";
import { compareRouting, queryOfCase, type RoutingTest, routingTries } from "@whetstone/core/routing";
import { counted } from "@whetstone/core/wording";
import type { BatchPart, Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { isSameModel } from "../compare/sides";
import { type RunPair, testStoredRuns } from "../compare/these-cases";
import { digestOf, loadCases } from "../datasets/cases";
import { type FoundRun, findRun, rowsOf } from "../runs/find";
import { type FoundBatch, findBatch, labelOf, partsOf, subjectOf } from "./stored";

/** A fall that luck does not explain, and the two runs that show it. */
type Fall = RunPair & { kind: "task" | "routing"; label: string; detail: string; sinceBatch: number };

/** `compared` counts the parts that an earlier batch had measured in the same way. */
export type Changes = { compared: number; worse: Fall[] };

type Test = Pick<Fall, "kind" | "label" | "detail"> & { chances: Chances };
type Runs = Record<"before" | "after", FoundRun>;

/** How many of a part's earlier measurements are searched for one that was made in the same way. */
const MOST_EARLIER = 10;

/** A score that moved with the judge, the harness, the temperature or the grading rules says nothing about the skill or the model. */
function areComparable({ before, after }: Runs): boolean {
  const isSame = (was: string, now: string): boolean =>
    isSameModel({ run: before, name: was }, { run: after, name: now });
  const [was, now] = [before.config, after.config];
  return (
    before.rules === after.rules &&
    was.harness === now.harness &&
    was.temperature === now.temperature &&
    (was.judge === null || now.judge === null || isSame(was.judge, now.judge)) &&
    was.targets.some((one) => now.targets.some((other) => isSame(one, other)))
  );
}

async function earlierRun(db: Db, actor: Actor, batch: FoundBatch, { key }: BatchPart, after: FoundRun) {
  const { workspaceId, number } = batch;
  const parts = await db.batchPart.findMany({
    where: { workspaceId, key, status: "measured", runId: { not: null }, batch: { number: { lt: number } } },
    orderBy: { batch: { number: "desc" } },
    take: MOST_EARLIER,
    select: { run: { select: { number: true } }, batch: { select: { number: true } } },
  });
  for (const part of parts) {
    const before = part.run && (await findRun(db, actor, part.run.number));
    if (before && areComparable({ before, after })) return { before, sinceBatch: part.batch.number };
  }
  return null;
}

async function testTask(db: Db, actor: Actor, label: string, { before, after }: Runs): Promise<Test[]> {
  const pair = { baselineRunNumber: before.number, runNumber: after.number };
  const { result, order } = await testStoredRuns(db, actor, pair);
  if (order.length === 0) return [];
  const cause =
    before.skillVersionId === after.skillVersionId
      ? "The skill's live version is the same, so the model may have changed."
      : "The skill has another live version.";
  const detail = `It does worse on the ${counted(result.tested, "case")} that both runs tried. ${cause}`;
  return [{ kind: "task", label, detail, chances: result.chances }];
}

/** A routing pass's tries, with each model under the name that `named` gives it. */
async function triesOf(db: Db, run: FoundRun, named: FoundRun) {
  const select = { caseId: true, model: true, repeat: true, score: true, rival: true } as const;
  const rows = await db.trial.findMany({ where: rowsOf(run), select });
  const nameOf = (name: string): string =>
    named.config.targets.find((other) => isSameModel({ run, name }, { run: named, name: other })) ?? name;
  const trials = rows.map(({ score, rival, model, ...slot }) => {
    const outcome: Trial["outcome"] =
      score === null
        ? { kind: "unjudged", reason: "" }
        : { kind: "judged", score, feedback: "", ...(rival !== null && { rival }) };
    return { ...slot, model: nameOf(model), outcome };
  });
  return routingTries(trials, true);
}

const HARMS: Record<RoutingTest["harm"], (queries: string) => string> = {
  loses: (queries) => `It loads less often for ${queries} of its own.`,
  takes: (queries) => `It loads more often for ${queries} of other skills.`,
  "false-triggers": (queries) => `It loads more often for ${queries} that should not load it.`,
};

async function testRouting(db: Db, { before, after }: Runs): Promise<Test[]> {
  const casesOf = (run: FoundRun) => loadCases(db, run.workspaceId, run.datasetVersionId);
  const known = new Set((await casesOf(before)).map(digestOf));
  const queries = (await casesOf(after)).filter((each) => known.has(digestOf(each))).map(queryOfCase);
  const tries = { before: await triesOf(db, before, after), after: await triesOf(db, after, after) };
  const skills = after.config.rivals.map(({ name }) => name);
  return compareRouting(queries, tries, skills).map(({ skill, harm, chances, queries: fallen }) => ({
    kind: "routing",
    label: `Routing of ${skill}`,
    detail: HARMS[harm](counted(fallen.length, "query", "queries")),
    chances,
  }));
}

/**
 * Compares each measured part with the last time that a batch measured it. The tests are corrected together, so a batch
 * of any size raises a false alarm only as often as one test would.
 */
export async function findChanges(
  db: Db,
  actor: Actor,
  { batchNumber }: { batchNumber: number },
): Promise<Changes> {
  const batch = await findBatch(db, actor.workspaceId, batchNumber);
  const parts = await db.batchPart.findMany({
    where: { ...partsOf(batch), status: "measured" },
    orderBy: { position: "asc" },
    include: { run: { select: { number: true } } },
  });
  let compared = 0;
  const tests: (Test & Fall)[] = [];
  for (const part of parts) {
    const after = part.run && (await findRun(db, actor, part.run.number));
    const earlier = after && (await earlierRun(db, actor, batch, part, after));
    if (!after || !earlier) continue;
    const { before, sinceBatch } = earlier;
    const subject = subjectOf(part);
    const own = await (subject.kind === "routing"
      ? testRouting(db, { before, after })
      : testTask(db, actor, labelOf(subject), { before, after }));
    if (subject.kind === "routing" || own.length > 0) compared += 1;
    const runs = { runNumber: after.number, baselineRunNumber: before.number, sinceBatch };
    // Where no try differs from another, no shuffle can be significant, so the test need not be counted.
    const varying = own.filter(({ chances }) => Math.min(chances.worse, chances.better) < 1);
    tests.push(...varying.map((test) => ({ ...test, ...runs })));
  }
  const isWorse = significantAmong(
    tests.map(({ chances }) => chances.worse),
    LEVEL,
  );
  return {
    compared,
    worse: tests.flatMap(({ chances: _chances, ...fall }, at) => (isWorse[at] ? fall : [])),
  };
}
