import {
  InputError,
  NO_SKILL,
  type PlannedCost,
  type PlannedRun,
  type PlannedTime,
  planCost,
  planRun,
  SMALL_SET,
} from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import type { NamedModels } from "../runs/models";
import { type Host, prepareRun, type StartInput } from "../runs/plan";
import { timingOf } from "../runs/timing";
import { gatherRoutingSet, storeRoutingCases } from "./routing-set";
import type { BatchSettings, Subject } from "./stored";

/** A small set needs several tries of each case before a fall can be told from luck. */
const SMALL_SET_REPEATS = 3;

/** What planning a part takes, besides its subject. */
type Planning = { settings: BatchSettings; named: NamedModels; host: Host };

/** What a part's run takes when no limit cuts it short. A cost is null when a price is unknown. */
export type Estimate = {
  cases: number;
  typicalCalls: number;
  mostCalls: number;
  typicalUsd: number | null;
  mostUsd: number | null;
  unpriced: string[];
  time: PlannedTime | null;
  needsJudge: boolean;
  /** Which cases it leaves out, and why. */
  notes: string[];
};

type Ready = { status: "waiting"; estimate: Estimate };
type Unready = { status: "failed" | "leftOut"; reason: string };

export type Forecast = Ready | Unready;

/** `stage` stores what the run needs, and gives its settings with no limits. Call it under the workspace's lock. */
type PartPlan = (Ready & { stage(tx: Tx): Promise<StartInput> }) | Unready;

function estimateOf(
  { config, plan, cost }: PlannedRun & { cost: PlannedCost },
  notes: (string | false)[],
): Estimate {
  const { typicalCalls = 0, typicalUsd = null, mostUsd, unpriced, time = null } = cost;
  return {
    cases: plan.sizes.measured,
    ...{ typicalCalls, mostCalls: plan.mostCalls.total, typicalUsd, mostUsd, unpriced, time },
    needsJudge: config.judge !== null,
    notes: notes.filter((note) => note !== false),
  };
}

const measuring = ({ targets, judge }: BatchSettings) =>
  ({ method: null, optimizer: null, targets, judge, keepsAllSealed: true }) as const;

async function planTask(
  db: Db | Tx,
  actor: Actor,
  { skill, dataset }: Extract<Subject, { kind: "task" }>,
  { settings, named, host }: Planning,
): Promise<PartPlan> {
  const version = await db.datasetVersion.findFirst({
    where: { workspaceId: actor.workspaceId, id: dataset.versionId },
    select: { runnableCount: true },
  });
  if (!version) throw new NotFoundError("dataset version");
  // With its repeats set, a run has no second round. Against no skill, nearly every case would go into one.
  const repeats = settings.repeats ?? (version.runnableCount < SMALL_SET ? SMALL_SET_REPEATS : 1);
  const tuning = { repeats, temperature: settings.temperature };
  const versions = { skillVersionId: skill.versionId, datasetVersionId: dataset.versionId };

  async function prepare(withoutSkill: boolean) {
    const input = { ...measuring(settings), ...versions, withoutSkill, tuning };
    return { input, ...(await prepareRun(db, actor, { ...input, ...host }, named)) };
  }
  // A comparison is refused when only the sealed cases could give it a verdict. A score alone can still show a fall.
  const { input, ...prepared } = await prepare(true).catch(async (error: unknown) => {
    const alone = error instanceof InputError ? await prepare(false) : null;
    if (!alone || alone.plan.seen < alone.plan.sizes.measured) throw error;
    return alone;
  });
  const { seen, leftOut, sizes, optimistic } = prepared.plan;
  const estimate = estimateOf(prepared, [
    sizes.sealed > 0 && `It leaves out ${counted(sizes.sealed, "sealed case")}.`,
    leftOut > 0 && `It leaves out ${counted(leftOut, "case")} that cannot be run.`,
    seen > 0 &&
      (optimistic
        ? "An earlier run used its cases to make the skill, so its score is optimistic."
        : `It leaves out ${counted(seen, "case")} that an earlier run used to make the skill.`),
    !input.withoutSkill && "Only its sealed cases could show a gain, so it is not compared with no skill.",
  ]);
  return { status: "waiting", estimate, stage: async () => input };
}

async function planRouting(db: Db | Tx, { workspaceId }: Actor, planning: Planning): Promise<PartPlan> {
  const { settings, named } = planning;
  const { library, cases, sealed, skillVersionId } = await gatherRoutingSet(db, workspaceId);
  if (skillVersionId === undefined || cases.length === 0) {
    const reason = sealed > 0 ? "Every query is sealed." : "No trigger dataset is linked to a live skill.";
    return { status: "leftOut", reason };
  }
  if (named.programs.includes("codex"))
    throw new InputError("Codex works only as an agent, on task cases. Route with another model.");
  const tuning = { repeats: settings.repeats, temperature: settings.temperature };
  const { targets, prices, abilities } = named;
  const models = { targets, prices, abilities, optimizer: null };
  const planned = planRun({ ...tuning, ...models, method: null, library }, cases);
  const cost = planCost(planned, NO_SKILL, await timingOf(db, workspaceId, planned.config, named.models));
  return {
    status: "waiting",
    estimate: estimateOf({ ...planned, cost }, [
      sealed > 0 && `It leaves out ${counted(sealed, "sealed query", "sealed queries")}.`,
    ]),
    async stage(tx) {
      const datasetVersionId = await storeRoutingCases(tx, workspaceId, cases);
      return { ...measuring(settings), skillVersionId, datasetVersionId, library, rivalSkillIds: [], tuning };
    },
  };
}

/** Plans one part as if it had no limits. A part that cannot be planned gets the reason, so that the rest can go on. */
export async function planPart(
  db: Db | Tx,
  actor: Actor,
  subject: Subject,
  planning: Planning,
): Promise<PartPlan> {
  try {
    if (subject.kind === "task") return await planTask(db, actor, subject, planning);
    return await planRouting(db, actor, planning);
  } catch (error) {
    if (error instanceof InputError) return { status: "failed", reason: error.message };
    if (!(error instanceof NotFoundError)) throw error;
    return { status: "leftOut", reason: "The skill or the dataset was deleted before its turn." };
  }
}
