import { placesGivenBack } from "../../connections/shared-limit";
import { handleApi, handleAuditExport, handleAuth, handleHealth, handleTrpc } from "../../index";
import type { Runtime } from "../../runtime";

const ORIGIN = "http://127.0.0.1:3000";

export type Sent = { method: string; path: string; body?: unknown };

type Handler = (runtime: Runtime, request: Request) => Promise<Response>;

/** By its folder under apps/web/src/app: the handler that each route file mounts, and for which methods. */
export const MOUNTS: Record<string, [methods: string, handler: Handler]> = {
  "api/audit/export": ["GET", handleAuditExport],
  "api/auth/[...path]": ["GET POST", handleAuth],
  "api/health": ["GET", handleHealth],
  "api/inngest": ["GET POST PUT", ({ runner }, request) => runner.handleInngest(request)],
  "api/trpc/[trpc]": ["GET POST", handleTrpc],
  "api/v1/[...path]": ["GET", handleApi],
};

/** Hands a request to its handler, as it would come from one of the server's own pages. */
export async function send(
  runtime: Runtime,
  credentials: Record<string, string>,
  { method, path, body }: Sent,
) {
  const mount = Object.entries(MOUNTS).find(([folder]) => path.startsWith(`/${folder.split("[")[0]}`));
  if (!mount) throw new Error(`No route file serves ${path}.`);
  const isJson = body !== undefined && !(body instanceof FormData);
  const request = new Request(ORIGIN + path, {
    method,
    headers: {
      host: new URL(ORIGIN).host,
      origin: ORIGIN,
      ...(isJson && { "content-type": "application/json" }),
      ...credentials,
    },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
  });
  const response = await mount[1][1](runtime, request);
  // A request that called a model writes once more after it has answered.
  await placesGivenBack(runtime.app);
  return { status: response.status, headers: response.headers, text: await response.text() };
}
