import { createDb } from "@whetstone/db";
import { pino } from "pino";

import type { Actor } from "../../access/roles";
import type { App } from "../../app";
import { placesGivenBack } from "../../connections/shared-limit";
import { appRouter } from "../../router";
import { readSettings } from "../../settings";
import { advance } from "../../workflow/advance";

export type Caller = ReturnType<typeof appRouter.createCaller>;

/** The services of a server whose runs move only when they are stepped. */
export function openApp(url: string, secret: string): App {
  return {
    db: createDb(url),
    settings: readSettings({
      DATABASE_URL: url,
      WHETSTONE_SECRET: secret,
      WHETSTONE_WEBHOOK_HOSTS: "hooks.example.com",
    }),
    log: pino({ level: "error" }),
    scheduler: { send: async () => {} },
  };
}

export async function callerOf(app: App, email: string): Promise<Caller> {
  const { userId, workspaceId, role, user } = await app.db.member.findFirstOrThrow({
    where: { user: { email } },
    include: { user: true },
  });
  return appRouter.createCaller({ app, actor: { userId, workspaceId, role, name: user.name } as Actor });
}

export function findRun({ db }: App, runNumber: number) {
  return db.run.findFirstOrThrow({ where: { number: runNumber } });
}

export async function stepRun(app: App, runNumber: number) {
  const { id } = await findRun(app, runNumber);
  return advance(app, id, { signal: new AbortController().signal, shouldYield: () => false });
}

export async function finishRun(app: App, runNumber: number): Promise<void> {
  while ((await stepRun(app, runNumber)) === "more");
}

export async function closeApp(app: App): Promise<void> {
  await placesGivenBack(app);
  await app.db.$disconnect();
}
