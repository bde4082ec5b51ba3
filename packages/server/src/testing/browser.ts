import type { App } from "../app";
import { createAuth } from "../auth/auth";
import { handleAuth, handleTrpc } from "../http";
import { createRunner } from "../workflow/runner";

const PASSWORD = "a long password";

/** Calls the HTTP handlers as a page at `origin` would, and keeps its cookies. */
export function openBrowser(app: App, origin = "http://127.0.0.1:3000", cookies = new Map<string, string>()) {
  const runtime = { app, auth: createAuth(app, app.db), runner: createRunner(app) };

  /** A null header is left out. */
  async function send(path: string, init: RequestInit = {}, changes: Record<string, string | null> = {}) {
    const cookie = [...cookies.values()].join("; ");
    const headers = new Headers({ host: new URL(origin).host, origin, ...(cookie && { cookie }) });
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) headers.delete(name);
      else headers.set(name, value);
    }
    const request = new Request(origin + path, { ...init, headers });
    const response = await (path.startsWith("/api/auth") ? handleAuth : handleTrpc)(runtime, request);
    for (const line of response.headers.getSetCookie()) {
      cookies.set(line.slice(0, line.indexOf("=")), line.split(";")[0] ?? "");
    }
    const body = response.body && (await response.json());
    const message: string | undefined = body?.message ?? body?.error?.json.message;
    return { status: response.status, headers: response.headers, body, message };
  }

  const post = (path: string, body: unknown, changes: Record<string, string | null> = {}) =>
    send(
      path,
      { method: "POST", body: JSON.stringify(body) },
      { "content-type": "application/json", ...changes },
    );

  return {
    send,
    post,
    /** The same browser, on another server or after a restart with other settings. */
    on: (other: App) => openBrowser(other, origin, cookies),
    signUp: (email: string, more: object = {}) =>
      post("/api/auth/sign-up/email", { name: "Admin", email, password: PASSWORD, ...more }),
    signIn: (email: string, password = PASSWORD) => post("/api/auth/sign-in/email", { email, password }),
    list: () => send("/api/trpc/connections.list"),
  };
}
