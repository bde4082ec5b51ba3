import type { App } from "../app";
import { runJob } from "../threads/run-job";

/**
 * Finds the copies in the datasets that 0.1.0 saved, as a server starts. Whatever needs them would find them too, but
 * on the main thread, where a large dataset would hold up every page for seconds.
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
