import { z } from "zod";

import { findActor, whyUnauthorized } from "../access/actor";
import type { Runtime } from "../runtime";
import { exportEvents, FORMATS } from "./export";
import { filterSchema } from "./filter";

const NO_STORE = { "cache-control": "no-store" };

// A mistyped filter that was passed over would give more of the log than was meant.
const querySchema = z.strictObject(
  {
    ...filterSchema.shape,
    format: z.enum(["csv", "jsonl"], 'The format is "csv" or "jsonl". Choose one.').default("csv"),
  },
  "The export takes format, person, action, from and to. Remove the other parameters.",
);

function refuse(status: number, message: string): Response {
  return Response.json({ message }, { status, headers: NO_STORE });
}

async function respond(runtime: Runtime, request: Request): Promise<Response> {
  const actor = await findActor(runtime, request);
  if (!actor) return refuse(401, whyUnauthorized(request));
  const query = querySchema.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!query.success)
    return refuse(400, [...new Set(query.error.issues.map(({ message }) => message))].join(" "));

  const { format, ...filter } = query.data;
  const pages = exportEvents(runtime.app.db, actor, filter, format);
  // A failure after the first byte breaks the connection, so that a part is never taken for the whole.
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await pages.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
  const name = `audit-log-${new Date().toISOString().slice(0, 10)}.${format}`;
  return new Response(body, {
    headers: {
      ...NO_STORE,
      "content-type": FORMATS[format].type,
      "content-disposition": `attachment; filename="${name}"`,
    },
  });
}

/** Every role may read the log. */
export async function handleAuditExport(runtime: Runtime, request: Request): Promise<Response> {
  try {
    return await respond(runtime, request);
  } catch (error) {
    runtime.app.log.error({ err: error }, "The audit log could not be exported.");
    return refuse(500, "The server could not do that. Try again; if it goes on, see the server's log.");
  }
}
