import {
  assertMeasurable,
  KEYWORD_ROUTER,
  type MethodName,
  type Plan,
  type PlannedRun,
  planRun,
  type RunConfig,
  type RunSettings,
  type Tuning,
} from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { loadCases } from "../datasets/cases";
import { NotFoundError } from "../errors";

/** Plans a run on a stored dataset version, with its dataset's sealed marks. */
export async function planOnVersion(
  db: Db | Tx,
  { workspaceId }: Actor,
  versionId: string,
  settings: RunSettings,
): Promise<PlannedRun> {
  const version = await db.datasetVersion.findFirst({
    where: { id: versionId, workspaceId },
    select: { datasetId: true },
  });
  if (!version) throw new NotFoundError("dataset version");
  const marks = await db.sealedMark.findMany({
    where: { ...version, workspaceId },
    select: { inputKey: true },
  });
  const cases = await loadCases(db, workspaceId, versionId);
  return planRun(settings, cases, new Set(marks.map(({ inputKey }) => inputKey)));
}

type PreviewInput = {
  skillVersionId?: string | undefined;
  datasetVersionId: string;
  method: MethodName | null;
  targetCount: number;
  /** Whether the keyword router is one of the targets. */
  withRouter: boolean;
  withOptimizer: boolean;
  tuning: Tuning;
};

/** The plan depends on how many language models there are and not on which, so it can be shown before they are chosen. */
export async function previewPlan(
  db: Db,
  actor: Actor,
  input: PreviewInput,
): Promise<Plan & Pick<RunConfig, "maxCalls">> {
  const { datasetVersionId, method, targetCount, withRouter, withOptimizer, tuning } = input;
  const targets = Array.from({ length: targetCount }, (_, index) =>
    withRouter && index === 0 ? KEYWORD_ROUTER : `target ${index + 1}`,
  );
  const settings = { ...tuning, method, targets, optimizer: withOptimizer ? "optimizer" : null };
  const { plan, config } = await planOnVersion(db, actor, datasetVersionId, settings);
  if (input.skillVersionId !== undefined) {
    const where = { id: input.skillVersionId, workspaceId: actor.workspaceId };
    const skill = await db.skillVersion.findFirst({ where });
    if (!skill) throw new NotFoundError("skill version");
    assertMeasurable(config, readDocuments(skill.bytes, skill.guidance));
  }
  return { ...plan, maxCalls: config.maxCalls };
}
