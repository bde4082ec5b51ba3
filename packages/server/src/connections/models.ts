import type { Model } from "@whetstone/core";
import { createLimiter, type Limiter } from "@whetstone/models";

import type { App } from "../app";
import { createServerModel } from "./create-model";
import { decryptKey } from "./encryption";
import { findConnection, type StoredConnection } from "./stored";

// On globalThis for the reason that the runtime is: each of Next's bundles has its own copy of this module.
const shared = globalThis as { whetstoneLimiters?: Map<string, { concurrency: number; limiter: Limiter }> };

/** After the limit is edited, a model that is already open keeps the old one until its step ends. */
function limiterOf({ id, concurrency }: StoredConnection): Limiter {
  shared.whetstoneLimiters ??= new Map();
  const known = shared.whetstoneLimiters.get(id);
  if (known?.concurrency === concurrency) return known.limiter;
  const limiter = createLimiter(concurrency);
  shared.whetstoneLimiters.set(id, { concurrency, limiter });
  return limiter;
}

/**
 * Throws a `NotFoundError` when the connection is gone, and an `InputError` when its key cannot be read or
 * its provider is turned off.
 */
export async function openModel(
  app: App,
  workspaceId: string,
  { connectionId, modelId }: { connectionId: string; modelId: string },
): Promise<Required<Model>> {
  const connection = await findConnection(app.db, workspaceId, connectionId);
  const { provider, baseUrl } = connection;
  const apiKey = decryptKey(app.settings.secret, connection);
  return createServerModel(
    app.settings,
    { provider, modelId, baseUrl, apiKey },
    { limiter: limiterOf(connection) },
  );
}
