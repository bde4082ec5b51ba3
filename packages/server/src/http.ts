import { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { LIMITS } from "@whetstone/core";

import { BAD_KEY, findActor, keyOf } from "./access/actor";
import { bounded } from "./requests/bounded";
import { REQUEST_KEY_HEADER } from "./requests/once";
import { crossOriginRefusal } from "./requests/origin";
import { appRouter } from "./router";
import type { Runtime } from "./runtime";
import type { Context } from "./trpc";

export { handleAuth } from "./auth/handler";

const MB = 1024 * 1024;
/** The largest upload, with room for the other fields of its form. */
const BODY_BYTES = LIMITS.datasetBytes + MB;

function tooLarge(): TRPCError {
  const message = `That is over the limit of ${LIMITS.datasetBytes / MB} MB for an upload. Send a smaller file.`;
  return new TRPCError({ code: "PAYLOAD_TOO_LARGE", message });
}

async function createContext(runtime: Runtime, request: Request, responseHeaders: Headers): Promise<Context> {
  const { app } = runtime;
  responseHeaders.set("cache-control", "no-store");
  const refusal = crossOriginRefusal(request, app.settings);
  if (refusal) throw new TRPCError({ code: "FORBIDDEN", message: refusal });
  const actor = await findActor(runtime, request, responseHeaders).catch((error: unknown) => {
    app.log.error({ err: error }, "A session or an API key could not be read.");
    const message =
      "The server cannot reach its database. Try again. If this keeps happening, check the server's log.";
    throw new TRPCError({ code: "SERVICE_UNAVAILABLE", message });
  });
  if (!actor && keyOf(request) !== undefined) throw new TRPCError({ code: "UNAUTHORIZED", message: BAD_KEY });
  return { app, actor, requestKey: request.headers.get(REQUEST_KEY_HEADER) };
}

export function handleTrpc(runtime: Runtime, request: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: "/api/trpc",
    req: bounded(request, BODY_BYTES, tooLarge),
    router: appRouter,
    createContext: ({ resHeaders }) => createContext(runtime, request, resHeaders),
  });
}

/** 200 once the database is migrated and answers. */
export async function handleHealth({ app }: Runtime): Promise<Response> {
  const headers = { "cache-control": "no-store" };
  try {
    await app.db.workspace.findFirst({ select: { id: true } });
    return Response.json({ status: "ok" }, { headers });
  } catch (error) {
    app.log.warn({ err: error }, "The database did not answer the health check.");
    return Response.json({ status: "unavailable" }, { status: 503, headers });
  }
}
