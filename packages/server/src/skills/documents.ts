import { hashDocuments } from "@whetstone/core";
import type { Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";

export type Content = { bytes: Uint8Array; guidance: string | null };

export function documentsHashOf({ bytes, guidance }: Content): string {
  return hashDocuments(readDocuments(bytes, guidance));
}

/**
 * Finds the run of this skill that proposed these documents, unless the parent version already has them. A run's text
 * was trained on that run's cases even if it was pasted in or pushed.
 */
export async function findMaker(
  tx: Tx,
  skill: { workspaceId: string; skillId: string },
  content: Content,
  parent: Content,
): Promise<string | undefined> {
  const hash = documentsHashOf(content);
  if (hash === documentsHashOf(parent)) return undefined;
  const run = await tx.run.findFirst({
    where: {
      workspaceId: skill.workspaceId,
      skillVersion: skill,
      method: { not: null },
      candidates: { some: { hash, number: { gt: 0 } } },
    },
    select: { id: true },
    orderBy: { number: "desc" },
  });
  return run?.id;
}
