import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";

import { readListedHosts } from "@whetstone/core/webhook-hosts";
import { createTestDatabase } from "@whetstone/db/testing";
import { pino } from "pino";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { appRouter } from "../router";
import type { Settings } from "../settings";
import { createWorkspace } from "../workspace/create";

type Caller = ReturnType<typeof appRouter.createCaller>;

export type TestApp = {
  app: App;
  /** The run ids given to the default scheduler, which runs nothing. */
  sent: string[];
  /** A new person, as admin of a new workspace. */
  signUp(): Promise<{ actor: Actor; caller: Caller }>;
  callerFor(actor: Actor | null): Caller;
  close(): Promise<void>;
};

type Overrides = Partial<Pick<App, "log" | "scheduler">> & { settings?: Partial<Settings> };

/** The server's services, on a new database of their own. */
export async function createTestApp({ settings, ...parts }: Overrides = {}): Promise<TestApp> {
  const { url, db, drop } = await createTestDatabase();
  const sent: string[] = [];
  const app: App = {
    db,
    log: pino({ level: "error" }),
    scheduler: { send: async (runId) => void sent.push(runId) },
    settings: {
      databaseUrl: url,
      secret: "a-secret-that-only-tests-use-0123456789",
      host: "127.0.0.1",
      openSignUp: false,
      agentPrograms: { allowed: [], env: {}, hidden: [] },
      sandbox: { portable: true, mounts: [] },
      webhooks: { hosts: readListedHosts("127.0.0.1"), linkOrigin: "https://whetstone.example" },
      logLevel: "error",
      examplesFolder: fileURLToPath(new URL("../../../../examples", import.meta.url)),
      inngest: null,
      ...settings,
    },
    ...parts,
  };
  const callerFor = (actor: Actor | null): Caller => appRouter.createCaller({ app, actor });
  let people = 0;

  async function signUp(): Promise<{ actor: Actor; caller: Caller }> {
    const id = randomUUID();
    const name = `Member ${++people}`;
    const user = await db.user.create({ data: { id, name, email: `${id}@example.com` } });
    const actor = await createWorkspace(db, user, `Workspace of ${name}`);
    return { actor, caller: callerFor(actor) };
  }

  return { app, sent, signUp, callerFor, close: drop };
}
