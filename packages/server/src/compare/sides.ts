import { type Db, Prisma } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { withCopies } from "../datasets/wordings";
import { type FoundRun, findRun } from "../runs/find";
import { runsBehind, usedInputs } from "../runs/used-inputs";

/** A run as one column of a comparison. What is compared is its best documents. */
export type Side = FoundRun & {
  /** For each target, a number that the same model has on every side. */
  modelSlots: number[];
  /** The ids of this run, and of the earlier runs that produced the version that it started from. */
  makerIds: string[];
};

/** The baseline comes first. */
export type Sides = [Side, ...Side[]];

type NamedModel = { run: FoundRun; name: string };

/**
 * A connection can be renamed, or deleted and made again under its old name. Neither makes a new model. Another address
 * does, since any model may answer there under the same id.
 */
export function isSameModel(a: NamedModel, b: NamedModel): boolean {
  const [one, other] = [a.run.models[a.name], b.run.models[b.name]];
  if (one?.server && other?.server && one.server !== other.server) return false;
  return a.name === b.name || (one?.connectionId === other?.connectionId && one?.modelId === other?.modelId);
}

/** The targets of `side` that `other` has too. */
export function sharedTargets(side: Side, other: Side): string[] {
  return side.config.targets.filter((_, index) => other.modelSlots.includes(side.modelSlots[index] ?? -1));
}

/** Selects the inputs that a side, or a run behind it, trained or selected on, and every copy of them. */
export function usedBy({ workspaceId, makerIds }: Side): Prisma.Sql {
  return withCopies(
    workspaceId,
    Prisma.sql`SELECT "inputKey" FROM (${usedInputs(workspaceId)}) used WHERE "runId" = ANY (${makerIds}::text[])`,
  );
}

export async function findSides(db: Db, actor: Actor, numbers: readonly number[]): Promise<Sides> {
  const runs = await Promise.all([...new Set(numbers)].map((number) => findRun(db, actor, number)));
  const targetsOf = (run: FoundRun): NamedModel[] => run.config.targets.map((name) => ({ run, name }));
  const models = runs.flatMap(targetsOf);
  const sides = runs.map(async (run): Promise<Side> => {
    const behind = await db.$queryRaw<{ fromRunId: string }[]>(runsBehind([run.skillVersionId]));
    return {
      ...run,
      modelSlots: targetsOf(run).map((own) => models.findIndex((model) => isSameModel(own, model))),
      makerIds: [run.id, ...behind.map(({ fromRunId }) => fromRunId)],
    };
  });
  return (await Promise.all(sides)) as Sides;
}
