import { z } from "zod";

import { ROLES } from "../access/roles";
import { router, scopedProcedure } from "../trpc";
import { lookupField, nameField } from "../uploads/fields";
import { createKey, listKeys, revokeKey } from "./service";

const newKeySchema = z.object({
  name: nameField.min(1, "The key has no name. Name it after what will use it."),
  role: z.enum(ROLES, { error: `Choose a role for the key: ${ROLES.join(", ")}.` }),
});

export const apiKeysRouter = router({
  list: scopedProcedure("workspace:read").query(({ ctx }) => listKeys(ctx.db, ctx.actor)),

  create: scopedProcedure("keys:write")
    .input(newKeySchema)
    .mutation(({ ctx, input }) => createKey(ctx.db, ctx.actor, input)),

  revoke: scopedProcedure("keys:write")
    .input(z.object({ apiKeyId: lookupField }))
    .mutation(({ ctx, input }) => revokeKey(ctx.db, ctx.actor, input.apiKeyId)),
});
