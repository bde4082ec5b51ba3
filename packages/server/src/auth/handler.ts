import { OIDC_CALLBACK_PATH } from "@whetstone/core/oidc-settings";
import { APIError, isAPIError } from "better-auth/api";

import { SERVER_FAULT } from "../errors";
import { bounded } from "../requests/bounded";
import { crossOriginRefusal } from "../requests/origin";
import type { Runtime } from "../runtime";
import { passwordsAreOn } from "./account";
import type { Endpoint } from "./call";
import { clientAddress } from "./client-address";
import { acceptInvitation, previewInvitation } from "./join";
import { finishOidc, startOidc } from "./oidc/endpoints";
import { changePassword, previewReset, resetPassword } from "./password";
import { recover } from "./recover";
import { signIn } from "./sign-in";
import { signUp } from "./sign-up";
import { switchWorkspace } from "./switch-workspace";

const BODY_BYTES = 16 * 1024;

/** The only Better Auth endpoints that are exposed. Its others, such as those that change roles, cannot be reached. */
const PASSED_ON = new Set(["POST /api/auth/sign-out", "GET /api/auth/get-session"]);

const OIDC_CALLBACK = `GET ${OIDC_CALLBACK_PATH}`;

function byPassword(endpoint: Endpoint): Endpoint {
  return (call) => {
    if (passwordsAreOn(call.runtime.app.settings)) return endpoint(call);
    const message = "Passwords are turned off on this server. Sign in through your identity provider.";
    throw new APIError("FORBIDDEN", { message });
  };
}

/** Our own endpoints, which need no workspace or act on the session itself. Everything else is in the tRPC router. */
const OURS = new Map<string, Endpoint>([
  ["POST /api/auth/sign-up/email", byPassword(signUp)],
  ["POST /api/auth/sign-in/email", byPassword(signIn)],
  ["POST /api/auth/oidc/start", startOidc],
  ["POST /api/auth/recover", recover],
  ["POST /api/auth/invitation/preview", previewInvitation],
  ["POST /api/auth/invitation/accept", acceptInvitation],
  ["POST /api/auth/password/preview", previewReset],
  ["POST /api/auth/password/reset", byPassword(resetPassword)],
  ["POST /api/auth/password/change", byPassword(changePassword)],
  ["POST /api/auth/workspace/switch", switchWorkspace],
]);

export const AUTH_ROUTES: string[] = [...PASSED_ON, OIDC_CALLBACK, ...OURS.keys()];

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

async function route(runtime: Runtime, request: Request): Promise<Response> {
  const { app, auth } = runtime;
  const { url, method, headers } = request;
  const endpoint = `${method} ${new URL(url).pathname}`;
  if (endpoint === OIDC_CALLBACK) return finishOidc(runtime, request);
  const ours = OURS.get(endpoint);
  if (!ours && !PASSED_ON.has(endpoint)) {
    throw new APIError("NOT_FOUND", { message: "There is nothing at this address." });
  }
  const message = crossOriginRefusal(request, app.settings);
  if (message) throw new APIError("FORBIDDEN", { message });
  if (method === "GET") return auth.handler(request);

  const body = await readJson(request);
  if (ours) return ours({ runtime, body, headers, address: clientAddress(headers, app.settings) });
  return auth.handler(new Request(url, { method, headers, body: JSON.stringify(body) }));
}

export async function handleAuth(runtime: Runtime, request: Request): Promise<Response> {
  try {
    return await route(runtime, request);
  } catch (error) {
    if (isAPIError(error))
      return Response.json(error.body, { status: error.statusCode, headers: error.headers });
    runtime.app.log.error({ err: error }, "A sign-in request failed.");
    return Response.json({ message: SERVER_FAULT }, { status: 500 });
  }
}
