import type { Tx } from "@whetstone/db";

/** Until the transaction ends, no run starts in the workspace and nothing in it is deleted. */
export async function lockWorkspace(tx: Tx, workspaceId: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Workspace" WHERE id = ${workspaceId} FOR NO KEY UPDATE`;
}
