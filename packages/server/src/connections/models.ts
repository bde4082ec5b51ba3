import type { Model } from "@whetstone/core";

import type { App } from "../app";
import { createServerModel } from "./create-model";
import { decryptHeaders, decryptKey } from "./encryption";
import { sharedLimit } from "./shared-limit";
import { sharedPaces } from "./shared-pace";
import { findConnection } from "./stored";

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
  const { provider, baseUrl, cloud } = connection;
  const apiKey = decryptKey(app.settings.secret, connection);
  return createServerModel(
    app.settings,
    { provider, modelId, baseUrl, cloud, apiKey, headers: decryptHeaders(app.settings.secret, connection) },
    { limiter: sharedLimit(app, connection), paces: sharedPaces(app, connection) },
  );
}
