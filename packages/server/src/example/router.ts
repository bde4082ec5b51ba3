import { router, scopedProcedure } from "../trpc";
import { runExample } from "./run";

export const exampleRouter = router({
  // It also adds a skill and a dataset, which every role that may start a run may do.
  run: scopedProcedure("runs:write").mutation(({ ctx }) => runExample(ctx.app, ctx.actor)),
});
