import { connect, createServer } from "node:net";
import path from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

import { startLocalPostgres } from "@whetstone/db/admin";
import { startPgBouncer } from "@whetstone/db/testing/pgbouncer";

import { postgresPid, temporaryFolder } from "../support/serve-process";
import { listen } from "./listen";
import { until } from "./until";

export type Database = {
  url: string;
  /** A crash skips the checkpoint, so the next start has to recover. */
  restart(how: { crash: boolean; downMs: number }): Promise<void>;
  close(): Promise<void>;
};

/** By default PgBouncer waits 15 seconds before it tries Postgres again, and has 20 connections to it. */
const PGBOUNCER_SETTINGS = { server_login_retry: 1, default_pool_size: 8 };

/**
 * A real Postgres, which may be behind PgBouncer in transaction mode. It takes a new port at each start, so a relay
 * gives it an address that lasts.
 */
export async function startDatabase({ pgBouncer }: { pgBouncer: boolean }): Promise<Database> {
  const dataDir = temporaryFolder();
  const folder = path.join(dataDir, "postgres");
  const start = () => startLocalPostgres(folder, { durable: false });
  let postgres = await start();
  let up = true;
  const relay = createServer({ noDelay: true }, (client) => {
    if (!up) return void client.destroy();
    const server = connect({ host: "127.0.0.1", port: Number(new URL(postgres.url).port), noDelay: true });
    pipeline(client, server, client, () => server.destroy());
  });
  const url = new URL(postgres.url);
  url.port = String(await listen(relay));
  const pooler = pgBouncer ? await startPgBouncer(url.href, PGBOUNCER_SETTINGS) : null;

  return {
    url: pooler?.url ?? url.href,
    async restart({ crash, downMs }) {
      up = false;
      const pid = postgresPid(dataDir);
      if (crash && pid) {
        process.kill(pid, "SIGQUIT");
        await until("Postgres to end", () => postgresPid(dataDir) === null);
      }
      await postgres.stop();
      await sleep(downMs);
      postgres = await start();
      up = true;
    },
    async close() {
      await pooler?.stop();
      relay.close();
      await postgres.stop();
    },
  };
}
