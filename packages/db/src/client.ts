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
    // Compiling a query costs more than it saves here.
    options: "-c TimeZone=UTC -c jit=off",
  });
  // Prisma's own limits, 2 and 5 seconds, fail ordinary writes on a busy machine.
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 30_000, timeout: 60_000 } });
}
