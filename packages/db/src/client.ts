import { PrismaPg } from "@prisma/adapter-pg";

import { type Prisma, PrismaClient } from "./generated/client";

export type Db = PrismaClient;
export type Tx = Prisma.TransactionClient;

/** Connects on the first query. End it with `$disconnect()`. */
export function createDb(url: string): Db {
  const adapter = new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: 30_000,
    // The adapter sends and reads times without an offset, which is only right in a UTC session.
    // With the default memory a large run's groups spill to disk, and compiling a query costs more than it saves.
    options: "-c TimeZone=UTC -c work_mem=32MB -c jit=off",
  });
  // Prisma's own limits, 2 and 5 seconds, fail ordinary writes on a busy machine.
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 30_000, timeout: 60_000 } });
}
