import { initTRPC, TRPCError } from "@trpc/server";
import { InputError } from "@whetstone/core";
import superjson from "superjson";
import { ZodError } from "zod";

import { type Actor, holds, lowestRoleFor, PEOPLE_ONLY, type Scope } from "./access/roles";
import type { App } from "./app";
import { ConflictError, ForbiddenError, NotFoundError, SERVER_FAULT } from "./errors";
import { DISK_FULL, isDiskFull } from "./fault-cause";
import { NewerSaveError } from "./requests/newer-save";
import { once } from "./requests/once";

export type Context = { app: App; actor: Actor | null; requestKey?: string | null };

/** The meta of a mutation that does no harm when it is carried out twice, such as a preview. It needs no receipt. */
export const REPEATABLE = { repeatable: true };

const t = initTRPC
  .context<Context>()
  .meta<typeof REPEATABLE>()
  .create({
    transformer: superjson,
    isDev: false,
    errorFormatter: ({ shape, error: { cause } }) => ({
      ...shape,
      data: { ...shape.data, newerStamp: cause instanceof NewerSaveError ? cause.stamp : null },
    }),
  });

export const router = t.router;

/** Gives each of our errors its status, and keeps the text of any other on the server. */
function toClientError(error: TRPCError, { log }: App, path: string): TRPCError {
  const { cause } = error;
  if (cause instanceof ZodError) {
    const message = [...new Set(cause.issues.map((issue) => issue.message))].join(" ");
    return new TRPCError({ code: "BAD_REQUEST", message, cause });
  }
  if (cause instanceof InputError) return new TRPCError({ code: "BAD_REQUEST", cause });
  if (cause instanceof NotFoundError) return new TRPCError({ code: "NOT_FOUND", cause });
  if (cause instanceof ForbiddenError) return new TRPCError({ code: "FORBIDDEN", cause });
  if (cause instanceof ConflictError) return new TRPCError({ code: "CONFLICT", cause });
  if (error.code !== "INTERNAL_SERVER_ERROR") return error;
  log.error({ err: cause ?? error, path }, "A procedure failed.");
  const message = isDiskFull(cause) ? `${DISK_FULL} Free some space, then try again.` : SERVER_FAULT;
  return new TRPCError({ code: "INTERNAL_SERVER_ERROR", message, cause });
}

/** The only kind of procedure. It checks the caller's role, supplies `ctx.actor`, and makes a change only once. */
export function scopedProcedure(scope: Scope) {
  return t.procedure
    .use(async ({ ctx: { app, actor }, next, path }) => {
      if (!actor)
        throw new TRPCError({ code: "UNAUTHORIZED", message: "You are signed out. Sign in again." });
      if (actor.apiKeyId !== undefined && PEOPLE_ONLY.includes(scope)) {
        const message = "An API key cannot do this. Sign in to the dashboard.";
        throw new TRPCError({ code: "FORBIDDEN", message });
      }
      if (!holds(actor.role, scope)) {
        const message = `This needs the ${lowestRoleFor(scope)} role. Ask an admin of this workspace.`;
        throw new TRPCError({ code: "FORBIDDEN", message });
      }
      const result = await next({ ctx: { actor, db: app.db } });
      if (!result.ok) throw toClientError(result.error, app, path);
      return result;
    })
    .use(async ({ ctx: { app, actor, requestKey: key }, next, path, type, meta, getRawInput }) => {
      if (type !== "mutation" || meta?.repeatable || !key) return next();
      const data = await once(app, { actor, path, key, input: await getRawInput() }, async () => {
        const result = await next();
        if (!result.ok) throw result.error;
        return result.data;
      });
      // tRPC has no function that makes a middleware's result, which is a plain object.
      return { ok: true, data } as Awaited<ReturnType<typeof next>>;
    });
}
