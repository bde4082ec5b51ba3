import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";

import { type Prisma, PrismaClient } from "./generated/client";

export type Db = PrismaClient;
export type Tx = Prisma.TransactionClient;

/**
 * The adapter sends and reads times without an offset, which is only right in a UTC session, and the driver reads only
 * ISO dates. PgBouncer keeps those two for each client, on whichever connection it gives it. Compiling a query costs
 * more than it saves here. PgBouncer does not keep that setting, so the queries that it matters for repeat it.
 */
const SESSION_SETTINGS = "SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET jit = off";

const pools = new WeakMap<object, pg.Pool>();

/** Connects on the first query. End it with `$disconnect()`. */
export function createDb(url: string): Db {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 30_000,
    // Not `options`, which the URL's own would replace. The pool hands a connection out only once this has run.
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  // The pool drops an idle connection that breaks. With no listener, that would end the process.
  pool.on("error", () => undefined);
  const adapter = new PrismaPg(pool, { disposeExternalPool: true });
  // Prisma's own limits, 2 and 5 seconds, fail ordinary writes on a busy machine.
  const db = new PrismaClient({ adapter, transactionOptions: { maxWait: 30_000, timeout: 60_000 } });
  pools.set(db, pool);
  return db;
}

/**
 * `$queryRaw` at a fraction of its cost, for a query that runs for every call or returns every case. Its columns
 * must be text, `int`, `float8` or JSON, which the driver reads as Prisma does. A transaction has to use Prisma.
 */
export async function queryDirect<Row>(db: Db | Tx, query: Prisma.Sql): Promise<Row[]> {
  const pool = pools.get(db);
  return pool ? (await pool.query(query.text, query.values)).rows : db.$queryRaw<Row[]>(query);
}
