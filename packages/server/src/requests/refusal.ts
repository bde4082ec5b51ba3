import { SERVER_FAULT } from "../errors";
import type { Runtime } from "../runtime";

/** The error of the routes that scripts call: /api/v1 and the audit export. */
export function refuse(status: number, error: string, headers: Record<string, string> = {}): Response {
  return Response.json({ error }, { status, headers: { "cache-control": "no-store", ...headers } });
}

/** Logs what a route throws as `failure`, and tells the caller none of it. */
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
