import type { App } from "../app";
import { runJob } from "../threads/run-job";

/**
 * When a server starts, finds the copies in datasets saved by release 0.1.0. Otherwise they would be found on first
 * use, on the main thread, where a large dataset would hold up every page for seconds.
 */
export async function findCopiesAfterUpgrade(app: App): Promise<void> {
  const workspaces = await app.db.datasetVersion.groupBy({
    by: ["workspaceId"],
    where: { questionCount: null },
  });
  for (const { workspaceId } of workspaces) {
    await runJob(app, { workspaceId, userId: "", name: "Whetstone", role: "viewer" }, "findStoredCopies", {});
  }
}
