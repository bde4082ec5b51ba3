import type { Db } from "@whetstone/db";
import { Paces } from "@whetstone/models";

import type { App } from "../app";
import type { StoredConnection } from "./stored";

type Learned = { endpoint: string; paces: Paces };

const learned = new WeakMap<Db, Map<string, Learned>>();

/**
 * The request rates learned for a connection, shared by every run on this server. They are reset when its address,
 * key or headers change, since the provider's limits may then differ.
 */
export function sharedPaces({ db }: App, connection: StoredConnection): Paces {
  const endpoint = JSON.stringify([
    connection.provider,
    connection.baseUrl,
    connection.cloud,
    connection.encryptedKey,
    connection.encryptedHeaders,
  ]);
  const known = learned.get(db) ?? new Map<string, Learned>();
  const earlier = known.get(connection.id);
  const current = earlier?.endpoint === endpoint ? earlier : { endpoint, paces: new Paces() };
  learned.set(db, known.set(connection.id, current));
  return current.paces;
}
