import type { ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import path from "node:path";

import { InputError } from "@whetstone/core";
import { hasAccount, hasWorkspace, migrate, SetupError, startLocalPostgres } from "@whetstone/db/admin";

import { lockDataFolder } from "./data-folder";
import { reservePort } from "./port";
import { report } from "./report";
import { keptSecret } from "./secret";
import { readServeSettings, type ServeSettings } from "./settings";
import { stopWebApp, waitUntilHealthy } from "./web-process";

export type WebApp = {
  migrationsFolder: string;
  examplesFolder: string;
  /** How long it may take to become healthy. Without it there is no limit. */
  startLimitMs?: number;
  /** It must listen on the environment's HOSTNAME and PORT. */
  spawn(environment: NodeJS.ProcessEnv): ChildProcess;
};

type Defer = (undo: () => unknown) => void;

/** Runs the database and the web app until a signal arrives. A failure is printed, and sets the exit code. */
export async function runDashboard(web: WebApp, environment: NodeJS.ProcessEnv): Promise<void> {
  const stop = new AbortController();
  // A second signal does not force an exit, because under npm one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());

  const undos: (() => unknown)[] = [];
  try {
    await run(web, environment, stop.signal, (undo) => undos.unshift(undo));
  } catch (error) {
    if (!stop.signal.aborted) report(error);
  }
  for (const undo of undos) await Promise.resolve().then(undo).catch(report);
}

async function run(
  web: WebApp,
  environment: NodeJS.ProcessEnv,
  stop: AbortSignal,
  defer: Defer,
): Promise<void> {
  const settings = readServeSettings(environment);
  if (!settings.databaseUrl || !settings.secret) defer(await lockDataFolder(settings.dataDir, stop));
  const address = await reservePort(settings.host, settings.port);
  defer(address.release);

  const databaseLost = new AbortController();
  const databaseUrl = settings.databaseUrl ?? (await startOwnDatabase(settings, databaseLost, defer));
  stop.throwIfAborted();
  await migrate(databaseUrl, web.migrationsFolder);
  await checkNewcomersWorkspace(settings, databaseUrl);
  const secret = settings.secret ?? keptSecret(settings.dataDir);
  const madeToken = settings.exposed && !settings.setupToken ? randomBytes(16).toString("hex") : undefined;

  await address.release();
  stop.throwIfAborted();
  const child = web.spawn({
    ...environment,
    DATABASE_URL: databaseUrl,
    WHETSTONE_SECRET: secret,
    WHETSTONE_SETUP_TOKEN: settings.setupToken ?? madeToken,
    WHETSTONE_HOST: settings.host,
    WHETSTONE_EXAMPLES_DIR: web.examplesFolder,
    HOSTNAME: settings.host,
    PORT: String(address.port),
    NEXT_MANUAL_SIG_HANDLE: "true",
    NEXT_TELEMETRY_DISABLED: "1",
    BETTER_AUTH_TELEMETRY: "0",
  });
  defer(() => stopWebApp(child));

  const ended = endOf(child, [stop, databaseLost.signal], web.startLimitMs);
  await waitUntilHealthy(address.url, ended.signal).catch(() => ended.signal.throwIfAborted());
  ended.cancelStartLimit();
  const lines = [`Whetstone is running at ${settings.publicUrl ?? address.url}`];
  if (settings.publicUrl) lines.push(`It listens on ${address.url}`);
  if (!settings.databaseUrl) lines.push(`Its data is in ${settings.dataDir}`);
  if (settings.oidc) lines.push(`Redirect address for the identity provider: ${settings.oidc.redirectUri}`);
  if (madeToken && !(await hasAccount(databaseUrl)))
    lines.push(`Setup token for the first account: ${madeToken}`);
  console.log(lines.join("\n"));

  if (!ended.signal.aborted) await once(ended.signal, "abort");
  throw ended.signal.reason;
}

async function checkNewcomersWorkspace({ oidc }: ServeSettings, databaseUrl: string): Promise<void> {
  if (!oidc?.workspaceId || (await hasWorkspace(databaseUrl, oidc.workspaceId))) return;
  throw new InputError(
    `WHETSTONE_OIDC_WORKSPACE is ${JSON.stringify(oidc.workspaceId)}, and no workspace has that id. Copy the id that follows /w/ in the workspace's address, or unset it to use the oldest workspace.`,
  );
}

/** Keeps the private Postgres running. When that cannot be done, `lost` is aborted with the cause. */
async function startOwnDatabase(
  { dataDir }: ServeSettings,
  lost: AbortController,
  defer: Defer,
): Promise<string> {
  const postgres = await startLocalPostgres(path.join(dataDir, "postgres"));
  defer(postgres.stop);
  const watching = postgres
    .keepRunning(lost.signal, () => console.error("warning: PostgreSQL had stopped, and was started again."))
    .catch((error: unknown) => lost.abort(error));
  defer(() => {
    lost.abort();
    return watching;
  });
  return postgres.url;
}

/** Aborts, with the reason, when one of `stops` does or the web app exits or is too slow to start. */
function endOf(
  child: ChildProcess,
  stops: readonly AbortSignal[],
  startLimitMs: number | undefined,
): { signal: AbortSignal; cancelStartLimit(): void } {
  const end = new AbortController();
  const fail = (what: string): void => end.abort(new SetupError(`The web app ${what}. Its log is above.`));
  for (const signal of stops) {
    if (signal.aborted) end.abort(signal.reason);
    signal.addEventListener("abort", () => end.abort(signal.reason));
  }
  child.on("error", (error) => end.abort(error));
  child.on("exit", (code, signal) => fail(`stopped by itself (${signal ?? `exit code ${code}`})`));
  const timer = startLimitMs && setTimeout(fail, startLimitMs, "did not answer on /api/health").unref();
  return { signal: end.signal, cancelStartLimit: () => clearTimeout(timer) };
}
