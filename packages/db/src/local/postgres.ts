import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { SetupError } from "../errors";
import { clusterVersion, createCluster } from "./cluster";
import { failureIn, readLog } from "./failure";
import { type Home, openHome } from "./home";
import { describeProcess } from "./processes";
import { findPrograms } from "./programs";

export type LocalPostgres = {
  url: string;
  /**
   * Starts the server again, at the same address, whenever it stops. It rejects with the cause when that does not help,
   * and when `signal` aborts. Wait for that before calling `stop`.
   */
  keepRunning(signal: AbortSignal, onRestart: () => void): Promise<never>;
  stop(): Promise<void>;
};

type Control = (action: string, ...args: string[]) => ReturnType<Home["run"]>;
type Cluster = { home: Home; control: Control; settings: readonly string[] };

const SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "timezone=UTC"];
const THROWAWAY_SETTINGS = [
  "fsync=off",
  "full_page_writes=off",
  "shared_buffers=32MB",
  "max_connections=300",
];
const PORT_ATTEMPTS = 3;
const WATCH_MS = 1000;
/** A server that was killed leaves its workers behind for a moment, and cannot start until they have gone. */
const RESTART_ATTEMPTS = 8;
const MOST_RESTARTS_A_MINUTE = 3;
const LOG_TAIL_CHARS = 2000;

/**
 * Starts the private cluster in `folder` on a free loopback port, and makes it first if need be.
 * The caller must be the folder's only user: a server that is still running there is stopped.
 */
export async function startLocalPostgres(
  folder: string,
  { durable = true }: { durable?: boolean } = {},
): Promise<LocalPostgres> {
  const home = openHome(folder);
  let scratch: string | undefined;
  const removeScratch = (): void => {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  };
  try {
    const version = clusterVersion(home);
    const programs = findPrograms(version, () => {
      scratch = mkdtempSync(path.join(tmpdir(), "whetstone-postgres-"));
      chmodSync(scratch, 0o755);
      return scratch;
    });
    const control: Control = (action, ...args) =>
      home.run(path.join(programs.bin, "pg_ctl"), [action, "-w", "-D", home.argument("data"), ...args]);

    if (version === null) await createCluster(home, programs, durable);
    else await stopServer(home, control);

    const cluster = { home, control, settings: durable ? SETTINGS : [...SETTINGS, ...THROWAWAY_SETTINGS] };
    const port = await startServer(cluster);
    return {
      url: urlOf(folder, port),
      keepRunning: (signal, onRestart) => keepRunning(cluster, port, signal, onRestart),
      stop: () => stopServer(home, control).finally(removeScratch),
    };
  } catch (error) {
    removeScratch();
    throw error;
  }
}

/** The address of the private cluster in `folder`, or null while it is not running. It changes nothing. */
export function runningPostgresUrl(folder: string): string | null {
  const server = readPidFile(path.join(folder, "data", "postmaster.pid"));
  return server?.isPostgres ? urlOf(folder, Number(server.port)) : null;
}

function urlOf(folder: string, port: number): string {
  const password = readFileSync(path.join(folder, "password"), "utf8");
  return `postgresql://whetstone:${password}@127.0.0.1:${port}/postgres?sslmode=disable`;
}

type PidFile = { pid?: string; port?: string; command?: string; isPostgres: boolean };

function readPidFile(file: string): PidFile | null {
  if (!existsSync(file)) return null;
  const [pid, , , port] = readFileSync(file, "utf8").split("\n");
  const command = describeProcess(Number(pid))?.command;
  return { pid, port, command, isPostgres: command === "" || command?.includes("postgres") === true };
}

/** Starts the server on this port. Gives null once it accepts connections, and otherwise the cause. */
async function launch({ home, control, settings }: Cluster, port: number): Promise<string | null> {
  const from = readLog(home).length;
  const options = [`-p ${port}`, ...settings.map((setting) => `-c ${setting}`)].join(" ");
  const { ok, output } = await control(
    "start",
    "-t",
    "300",
    "-l",
    home.argument("postgres.log"),
    "-o",
    options,
  );
  return ok ? null : (failureIn(home, readLog(home).slice(from)) ?? output);
}

async function startServer(cluster: Cluster): Promise<number> {
  const { home } = cluster;
  const log = home.file("postgres.log");
  for (let attempt = 1; ; attempt++) {
    if (existsSync(log)) renameSync(log, home.file("postgres.previous.log"));
    const port = await freePort();
    const failure = await launch(cluster, port);
    if (failure === null) return port;
    // Another program can take the port between our choosing it and Postgres listening on it.
    if (readLog(home).includes("could not bind") && attempt < PORT_ATTEMPTS) continue;
    throw new SetupError(`PostgreSQL did not start (${failure}). See ${log}.`);
  }
}

async function keepRunning(
  cluster: Cluster,
  port: number,
  signal: AbortSignal,
  onRestart: () => void,
): Promise<never> {
  const { home, control } = cluster;
  const log = home.file("postgres.log");
  let deaths: number[] = [];
  let failedStarts = 0;
  for (;;) {
    await sleep(WATCH_MS, undefined, { signal });
    const server = readPidFile(home.file("data", "postmaster.pid"));
    if (server?.isPostgres && Number(server.port) === port) continue;
    if (failedStarts === 0)
      deaths = [...deaths.filter((at) => performance.now() - at < 60_000), performance.now()];
    if (deaths.length > MOST_RESTARTS_A_MINUTE) {
      const cause =
        failureIn(home, readLog(home).slice(-LOG_TAIL_CHARS)) ??
        "something is killing it, perhaps because memory is short";
      throw new SetupError(`PostgreSQL stopped ${deaths.length} times in a minute (${cause}). See ${log}.`);
    }
    await stopServer(home, control);
    const failure = await launch(cluster, port);
    failedStarts = failure === null ? 0 : failedStarts + 1;
    if (failure === null) onRestart();
    else if (failedStarts === RESTART_ATTEMPTS) {
      throw new SetupError(`PostgreSQL stopped, and did not start again (${failure}). See ${log}.`);
    }
  }
}

async function stopServer(home: Home, control: Control): Promise<void> {
  const pidFile = home.file("data", "postmaster.pid");
  const server = readPidFile(pidFile);
  if (!server) return;
  const { pid, port, command } = server;

  // After a crash or a reboot the pid may belong to some other program, which must get no signal.
  if (!server.isPostgres) return rmSync(pidFile);
  // Whetstone did not start this server, so it is left alone. If it has the cluster open, the next start fails.
  if (command && !command.includes(` -p ${port} `)) return;

  const { ok, output } = await control("stop", "-m", "fast");
  if (!ok && existsSync(pidFile)) throw new SetupError(`PostgreSQL (process ${pid}) did not stop: ${output}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
