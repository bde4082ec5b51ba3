import { SERVER_FAULT } from "../errors";
import type { Runtime } from "../runtime";

/** An error response for the routes that scripts call: /api/v1 and the audit export. */
export function refuse(status: number, error: string, headers: Record<string, string> = {}): Response {
  return Response.json({ error }, { status, headers: { "cache-control": "no-store", ...headers } });
}

/** If the route throws, logs the error with the message `failure`, and responds with a generic 500. */
export async function orRefuse(
  runtime: Runtime,
  failure: string,
  answer: Promise<Response>,
): Promise<Response> {
  try {
    return await answer;
  } catch (error) {
    runtime.app.log.error({ err: error }, failure);
    return refuse(500, SERVER_FAULT);
  }
}
