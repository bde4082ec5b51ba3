import { remoteRouter } from "./api/router";
import { apiKeysRouter } from "./api-keys/router";
import { auditRouter } from "./audit/router";
import { batchesRouter } from "./batches/router";
import { casesRouter } from "./cases/router";
import { compareRouter } from "./compare/router";
import { connectionsRouter } from "./connections/router";
import { datasetsRouter } from "./datasets/router";
import { deletionRouter } from "./deletion/router";
import { episodesRouter } from "./episodes/router";
import { exampleRouter } from "./example/router";
import { libraryRouter } from "./library/router";
import { liveRouter } from "./live/router";
import { membersRouter } from "./members/router";
import { reviewsRouter } from "./reviews/router";
import { runsRouter } from "./runs/router";
import { skillsRouter } from "./skills/router";
import { router } from "./trpc";
import { webhooksRouter } from "./webhooks/router";
import { workspaceRouter } from "./workspace/router";

export const appRouter = router({
  apiKeys: apiKeysRouter,
  audit: auditRouter,
  batches: batchesRouter,
  cases: casesRouter,
  compare: compareRouter,
  connections: connectionsRouter,
  datasets: datasetsRouter,
  deletion: deletionRouter,
  episodes: episodesRouter,
  example: exampleRouter,
  library: libraryRouter,
  live: liveRouter,
  members: membersRouter,
  remote: remoteRouter,
  reviews: reviewsRouter,
  runs: runsRouter,
  skills: skillsRouter,
  webhooks: webhooksRouter,
  workspace: workspaceRouter,
});

export type AppRouter = typeof appRouter;
