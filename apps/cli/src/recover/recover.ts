import { existsSync } from "node:fs";
import path from "node:path";

import { InputError } from "@whetstone/core";
import { recoverAccount, runningPostgresUrl, SetupError, startLocalPostgres } from "@whetstone/db/admin";

import { say } from "../output";
import { lockDataFolder } from "../serve/data-folder";
import { localUrl } from "../serve/port";
import { report } from "../serve/report";
import { readServeSettings, type ServeSettings } from "../serve/settings";

/** Prints a password-reset link. Whoever can open the database could take any account anyway. */
export async function recover(email: string, environment: NodeJS.ProcessEnv): Promise<void> {
  try {
    const settings = readServeSettings(environment);
    const link = await withDatabase(settings, (url) => recoverAccount(url, email));
    if (!link)
      throw new InputError(`No account has the address ${JSON.stringify(email)}. Check its spelling.`);
    console.log(new URL(link, settings.publicUrl ?? localUrl(settings.host, settings.port)).href);
    say("Open this link while the dashboard is running. It works once, within a day.");
    if (!settings.publicUrl) say("If the dashboard has another address, put that before /reset-password.");
  } catch (error) {
    report(error);
  }
}

async function withDatabase<T>(
  { databaseUrl, dataDir }: ServeSettings,
  work: (url: string) => Promise<T>,
): Promise<T> {
  const folder = path.join(dataDir, "postgres");
  const url = databaseUrl ?? runningPostgresUrl(folder);
  if (url) return work(url);
  if (!existsSync(path.join(folder, "data"))) {
    throw new SetupError(
      `There is no database that this user can open in ${dataDir}. Run this as the server's user, with its WHETSTONE_DATA_DIR or DATABASE_URL.`,
    );
  }

  const unlock = await lockDataFolder(dataDir, new AbortController().signal);
  try {
    const postgres = await startLocalPostgres(folder);
    return await work(postgres.url).finally(postgres.stop);
  } finally {
    unlock();
  }
}
