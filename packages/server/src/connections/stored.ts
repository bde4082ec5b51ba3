import type { Price } from "@whetstone/core";
import type { Connection, Db, Tx } from "@whetstone/db";
import type { CloudAccess, ProviderName } from "@whetstone/models";

import { NotFoundError } from "../errors";

/** Prices by model id. */
export type Prices = Record<string, Price>;

export type StoredConnection = Omit<Connection, "prices" | "cloud"> & {
  provider: ProviderName;
  cloud: CloudAccess | null;
  prices: Prices;
};

export async function findConnection(
  db: Db | Tx,
  workspaceId: string,
  id: string,
): Promise<StoredConnection> {
  const row = await db.connection.findFirst({ where: { id, workspaceId } });
  if (!row) throw new NotFoundError("connection");
  return row as StoredConnection;
}
