import { APIError, isAPIError } from "better-auth/api";

import { bounded } from "../requests/bounded";
import { crossOriginRefusal } from "../requests/origin";
import type { Runtime } from "../runtime";
import { signUp } from "./sign-up";

const BODY_BYTES = 16 * 1024;

/** Better Auth has many more, such as those that make workspaces and change roles. None is reachable. */
const PASSED_ON = new Set([
  "POST /api/auth/sign-in/email",
  "POST /api/auth/sign-out",
  "GET /api/auth/get-session",
]);
const SIGN_UP = "POST /api/auth/sign-up/email";

async function readJson(request: Request): Promise<unknown> {
  const message = `That request is over ${BODY_BYTES / 1024} KB. Shorten what you typed.`;
  const text = await bounded(
    request,
    BODY_BYTES,
    () => new APIError("PAYLOAD_TOO_LARGE", { message }),
  ).text();
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new APIError("BAD_REQUEST", { message: "The request's body is not JSON. Send it as JSON." });
  }
}

async function route({ app, auth }: Runtime, request: Request): Promise<Response> {
  const { url, method, headers } = request;
  const endpoint = `${method} ${new URL(url).pathname}`;
  if (endpoint !== SIGN_UP && !PASSED_ON.has(endpoint)) {
    throw new APIError("NOT_FOUND", { message: "There is nothing at this address." });
  }
  const message = crossOriginRefusal(request, app.settings);
  if (message) throw new APIError("FORBIDDEN", { message });
  if (method === "GET") return auth.handler(request);

  const body = await readJson(request);
  if (endpoint === SIGN_UP) return Response.json({}, { headers: await signUp(app, body, headers) });
  return auth.handler(new Request(url, { method, headers, body: JSON.stringify(body) }));
}

export async function handleAuth(runtime: Runtime, request: Request): Promise<Response> {
  try {
    return await route(runtime, request);
  } catch (error) {
    if (isAPIError(error)) return Response.json(error.body, { status: error.statusCode });
    runtime.app.log.error({ err: error }, "A sign-in request failed.");
    const message = "The server could not do that. Try again; if it goes on, see the server's log.";
    return Response.json({ message }, { status: 500 });
  }
}
