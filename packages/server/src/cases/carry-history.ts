import { type Case, excerpt, InputError, inputKey } from "@whetstone/core";
import type { Tx } from "@whetstone/db";

import { insertMarks } from "../datasets/sealing";
import { usedInputs } from "../runs/used-inputs";

/** `before` is undefined for a case that is added. */
export type Revision = { before: Case | undefined; after: Case };

type History = { isSealed(key: string): boolean; isUsed(key: string): boolean };

const USED = "was used for training or validation, or shown to a drafting model";

function refusalOf({ before, after }: Revision, { isSealed, isUsed }: History): string | null {
  const [oldKey, newKey] = [before && inputKey(before), inputKey(after)];
  const wasSealed = oldKey !== undefined && isSealed(oldKey);
  if (before?.split === "sealed" && after.split !== "sealed") {
    return "is sealed, and must stay sealed. Set its split back to Sealed, or delete the case.";
  }
  if (wasSealed) {
    if (isSealed(newKey) || !isUsed(newKey)) return null;
    return `is sealed, and its new input is one that ${USED}. Word it differently.`;
  }
  const wasUsed = oldKey !== undefined && isUsed(oldKey);
  if (isSealed(newKey)) {
    return wasUsed
      ? `is one that ${USED}, and its new input belongs to a sealed case. Word it differently.`
      : null;
  }
  const sealsUsed = after.split === "sealed" && (wasUsed || isUsed(newKey));
  return sealsUsed ? `is one that ${USED}, so it cannot be sealed. Choose another split.` : null;
}

/**
 * Sealed marks and past uses are recorded by a case's input, so rewording a case would lose both. Fixing a typo could
 * then unseal a case, or let a trained case be sealed. This copies the old input's history to the new one, or throws
 * when the two histories conflict.
 */
export async function carryHistory(
  tx: Tx,
  { workspaceId, datasetId }: { workspaceId: string; datasetId: string },
  present: readonly Case[],
  revisions: readonly Revision[],
): Promise<void> {
  const keys = revisions.flatMap(({ before, after }) => [inputKey(before ?? after), inputKey(after)]);
  const marks = await tx.sealedMark.findMany({ where: { workspaceId, datasetId, inputKey: { in: keys } } });
  const uses = await tx.$queryRaw<{ inputKey: string; runIds: string[] }[]>`
    SELECT "inputKey", array_agg(DISTINCT "runId") AS "runIds" FROM (${usedInputs(workspaceId)}) AS used
    WHERE "inputKey" = ANY(${keys}::text[]) GROUP BY 1`;
  const marked = new Set(marks.map((mark) => mark.inputKey));
  const chosen = new Set(present.filter(({ split }) => split === "sealed").map(inputKey));
  const runsOf = new Map(uses.map((use) => [use.inputKey, use.runIds]));
  const history: History = {
    isSealed: (key) => marked.has(key) || chosen.has(key),
    isUsed: (key) => runsOf.has(key),
  };

  const newMarks = new Set<string>();
  const newUses: { workspaceId: string; runId: string; inputKey: string }[] = [];
  for (const revision of revisions) {
    const { before, after } = revision;
    const refusal = refusalOf(revision, history);
    if (refusal)
      throw new InputError(`${before ? `Case ${before.id}` : `“${excerpt(after.input, 60)}”`} ${refusal}`);
    if (!before) continue;
    const [oldKey, newKey] = [inputKey(before), inputKey(after)];
    if (marked.has(oldKey) && !marked.has(newKey)) newMarks.add(newKey);
    const known = new Set(runsOf.get(newKey));
    for (const runId of runsOf.get(oldKey) ?? []) {
      if (!known.has(runId)) newUses.push({ workspaceId, runId, inputKey: newKey });
    }
  }
  if (newUses.some((use) => newMarks.has(use.inputKey))) {
    throw new InputError(
      `These edits give the same input to a sealed case and to one that ${USED}. Word them differently.`,
    );
  }
  await insertMarks(tx, workspaceId, datasetId, [...newMarks]);
  await tx.spentInput.createMany({ data: newUses, skipDuplicates: true });
}
