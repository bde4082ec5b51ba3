import { connectionsRouter } from "./connections/router";
import { datasetsRouter } from "./datasets/router";
import { exampleRouter } from "./example/router";
import { runsRouter } from "./runs/router";
import { skillsRouter } from "./skills/router";
import { router } from "./trpc";
import { workspaceRouter } from "./workspace/router";

export const appRouter = router({
  connections: connectionsRouter,
  datasets: datasetsRouter,
  example: exampleRouter,
  runs: runsRouter,
  skills: skillsRouter,
  workspace: workspaceRouter,
});

export type AppRouter = typeof appRouter;
