import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import { SetupError } from "../errors";
import { clusterVersion, createCluster } from "./cluster";
import { type Home, openHome } from "./home";
import { describeProcess } from "./processes";
import { findPrograms } from "./programs";

export type LocalPostgres = { url: string; stop(): Promise<void> };

type Control = (action: string, ...args: string[]) => ReturnType<Home["run"]>;

const SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "timezone=UTC"];
const THROWAWAY_SETTINGS = [
  "fsync=off",
  "full_page_writes=off",
  "shared_buffers=32MB",
  "max_connections=300",
];
const PORT_ATTEMPTS = 3;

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

    const port = await startServer(home, control, durable ? SETTINGS : [...SETTINGS, ...THROWAWAY_SETTINGS]);
    return {
      url: urlOf(folder, port),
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

async function startServer(home: Home, control: Control, settings: readonly string[]): Promise<number> {
  const log = home.file("postgres.log");
  for (let attempt = 1; ; attempt++) {
    if (existsSync(log)) renameSync(log, home.file("postgres.previous.log"));
    const port = await freePort();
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
    if (ok) return port;
    const logged = existsSync(log) ? readFileSync(log, "utf8") : "";
    // Another program can take the port between our choosing it and Postgres listening on it.
    if (logged.includes("could not bind") && attempt < PORT_ATTEMPTS) continue;
    const reason = /(?:FATAL|PANIC): +(.*)/.exec(logged)?.[1] ?? output;
    throw new SetupError(`PostgreSQL did not start (${reason}). See ${log}.`);
  }
}

async function stopServer(home: Home, control: Control): Promise<void> {
  const pidFile = home.file("data", "postmaster.pid");
  const server = readPidFile(pidFile);
  if (!server) return;
  const { pid, port, command } = server;

  // After a crash or a reboot the pid may belong to some other program, which must get no signal.
  if (!server.isPostgres) return rmSync(pidFile);
  // Not started by us. Postgres refuses to start if that server really has this cluster open.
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
