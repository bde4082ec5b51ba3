import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import { POSTGRES_ACCOUNT } from "../local/account";

/** Where Debian's package puts it. */
const PROGRAM = "/usr/sbin/pgbouncer";

/** In CI it must be there, so that no test is skipped. */
export const HAS_PGBOUNCER: boolean = existsSync(PROGRAM) || Boolean(process.env.CI);

type PgBouncer = { url: string; stop(): Promise<void> };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts PgBouncer in transaction mode, in front of the database at `databaseUrl`. `settings` go into its file. */
export async function startPgBouncer(
  databaseUrl: string,
  settings: Record<string, number> = {},
): Promise<PgBouncer> {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(path.join(tmpdir(), "whetstone-pgbouncer-"));
  const [config, users] = [path.join(folder, "pgbouncer.ini"), path.join(folder, "users.txt")];
  const port = await freePort();
  const all = {
    ...{ listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "", pool_mode: "transaction" },
    ...{ auth_type: "scram-sha-256", auth_file: users, log_connections: 0, log_disconnections: 0 },
    // By default a client tends to get the same connection again, which would hide a reliance on it.
    server_round_robin: 1,
    ...settings,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`);
  const databases = `[databases]\n* = host=${url.hostname} port=${url.port}`;
  writeFileSync(config, `${databases}\n[pgbouncer]\n${lines.join("\n")}\n`);
  writeFileSync(users, `"${url.username}" "${url.password}"\n`);
  // Like Postgres, it refuses to run as root.
  chmodSync(folder, 0o755);
  const child = spawn(PROGRAM, [config], { ...POSTGRES_ACCOUNT, cwd: folder, env: {} });
  const kill = (): void => void child.kill("SIGKILL");
  process.on("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));

  let log = "";
  await new Promise<void>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log = `${log}${text}`.slice(-2000);
      if (log.includes("process up")) resolve();
    });
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)), reject);
  }).finally(() => rmSync(folder, { recursive: true }));
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      kill();
      await closed;
    },
  };
}
