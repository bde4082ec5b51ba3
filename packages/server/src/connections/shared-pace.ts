import type { Db } from "@whetstone/db";
import { Pace } from "@whetstone/models";

import type { App } from "../app";
import type { StoredConnection } from "./stored";

type Paces = { endpoint: string; byModel: Map<string, Pace> };

const paces = new WeakMap<Db, Map<string, Paces>>();

/**
 * The pace of one model of a connection, for every run and step on this server. Providers limit each model apart.
 * Another address or key has limits of its own, so the pace starts afresh when either is edited.
 */
export function sharedPace({ db }: App, connection: StoredConnection, modelId: string): Pace {
  const endpoint = JSON.stringify([connection.provider, connection.baseUrl, connection.encryptedKey]);
  const known = paces.get(db) ?? new Map<string, Paces>();
  const earlier = known.get(connection.id);
  const current = earlier?.endpoint === endpoint ? earlier : { endpoint, byModel: new Map<string, Pace>() };
  const pace = current.byModel.get(modelId) ?? new Pace();
  current.byModel.set(modelId, pace);
  paces.set(db, known.set(connection.id, current));
  return pace;
}
