import { z } from "zod";

import { requestKeyField } from "../requests/once";
import { router, scopedProcedure } from "../trpc";
import { runExample } from "./run";

export const exampleRouter = router({
  // It also adds a skill and a dataset, which every role that may start a run may do.
  run: scopedProcedure("runs:write")
    .input(z.object({ requestKey: requestKeyField }).optional())
    .mutation(({ ctx, input }) => runExample(ctx.app, ctx.actor, input?.requestKey)),
});
