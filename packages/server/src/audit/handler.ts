import { z } from "zod";

import { findActor, whyUnauthorized } from "../access/actor";
import { orRefuse, refuse } from "../requests/refusal";
import type { Runtime } from "../runtime";
import { exportEvents, FORMATS } from "./export";
import { filterSchema } from "./filter";

// Unknown parameters are refused, because ignoring a mistyped filter would export more of the log than was meant.
const querySchema = z.strictObject(
  {
    ...filterSchema.shape,
    format: z.enum(["csv", "jsonl"], 'The format is "csv" or "jsonl". Choose one.').default("csv"),
  },
  "The export takes format, person, action, from and to. Remove the other parameters.",
);

async function respond(runtime: Runtime, request: Request): Promise<Response> {
  const actor = await findActor(runtime, request);
  if (!actor) return refuse(401, whyUnauthorized(request));
  const { workspace: _, ...parameters } = Object.fromEntries(new URL(request.url).searchParams);
  const query = querySchema.safeParse(parameters);
  if (!query.success)
    return refuse(400, [...new Set(query.error.issues.map(({ message }) => message))].join(" "));

  const { format, ...filter } = query.data;
  const pages = exportEvents(runtime.app.db, actor, filter, format);
  // A failure after the first byte breaks the connection, so that a partial export never looks complete.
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
      "cache-control": "no-store",
      "content-type": FORMATS[format].type,
      "content-disposition": `attachment; filename="${name}"`,
    },
  });
}

/** Every role may read the log. */
export function handleAuditExport(runtime: Runtime, request: Request): Promise<Response> {
  return orRefuse(runtime, "The audit log could not be exported.", respond(runtime, request));
}
