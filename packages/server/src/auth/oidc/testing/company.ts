import { randomUUID } from "node:crypto";

import { readOidcSettings } from "@whetstone/core/oidc-settings";
import { startIdentityProvider } from "@whetstone/testing/identity-provider";
import { pino } from "pino";

import type { App } from "../../../app";
import { newTeam } from "../../../members/testing/team";
import type { Settings } from "../../../settings";
import { openBrowser } from "../../../testing/browser";
import { createTestApp } from "../../../testing/harness";

const SERVER_URL = "http://127.0.0.1:3000";

export type Company = Awaited<ReturnType<typeof startCompany>>;
export type Page = ReturnType<typeof openBrowser>;

export const workEmail = () => `k${randomUUID()}@work.example`;

/** A real identity provider, and a server whose oldest workspace is `team`'s. `test.app` itself has only passwords. */
export async function startCompany() {
  const logged: string[] = [];
  const log = pino({ level: "warn" }, { write: (line) => logged.push(line) });
  const [test, provider] = await Promise.all([createTestApp({ log }), startIdentityProvider(SERVER_URL)]);
  const team = await newTeam(test);

  /** The server, started again with the provider and these settings. */
  function serve(env: Record<string, string> = {}, more: Partial<Settings> = {}, base = test.app): App {
    const usual = { ...provider.env, WHETSTONE_OIDC_DOMAINS: "work.example", WHETSTONE_OIDC_ROLE: "editor" };
    return {
      ...base,
      log,
      settings: { ...base.settings, oidc: readOidcSettings({ ...usual, ...env }), ...more },
    };
  }

  /** Adds a person to the provider, with a verified address at the allowed domain unless `claims` say otherwise. */
  function hire(claims: Record<string, unknown> = {}) {
    const subject = randomUUID();
    const person = { name: "Colleague", email: workEmail(), email_verified: true, ...claims };
    provider.people.set(subject, person);
    return { subject, email: person.email };
  }

  /** Goes to the provider, and returns the path that it sends the browser back to. */
  async function leave(page: Page, subject: string, intent: object = {}): Promise<string> {
    const started = await page.post("/api/auth/oidc/start", intent);
    if (started.status !== 200) throw new Error(started.message);
    const { pathname, search } = await provider.visit(started.body.url, subject);
    return pathname + search;
  }

  async function comeBack(page: Page, path: string) {
    const { headers } = await page.send(path, {}, { origin: null });
    const location = new URL(headers.get("location") ?? "");
    const session = (await page.send("/api/auth/get-session")).body;
    return { page, location, refused: location.searchParams.get("refused"), user: session?.user ?? null };
  }

  async function signIn(subject: string, page = openBrowser(serve()), intent: object = {}) {
    return comeBack(page, await leave(page, subject, intent));
  }

  const rolesOf = async (email: string) =>
    (await test.app.db.member.findMany({ where: { user: { email } } })).map(({ workspaceId, role }) =>
      workspaceId === team.workspaceId ? role : `${role} elsewhere`,
    );
  const close = () => Promise.all([test.close(), provider.close()]);
  return { test, provider, team, logged, serve, hire, leave, comeBack, signIn, rolesOf, close };
}
