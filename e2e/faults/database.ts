import { connect, createServer } from "node:net";
import path from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

import { startLocalPostgres } from "@whetstone/db/admin";

import { postgresPid, temporaryFolder } from "../support/serve-process";
import { listen } from "./listen";
import { until } from "./until";

export type Database = {
  url: string;
  /** A crash skips the checkpoint, so the next start has to recover. */
  restart(how: { crash: boolean; downMs: number }): Promise<void>;
  close(): Promise<void>;
};

/** A real Postgres. It takes a new port at each start, so a relay gives it an address that lasts. */
export async function startDatabase(): Promise<Database> {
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

  return {
    url: url.href,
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
      relay.close();
      await postgres.stop();
    },
  };
}
