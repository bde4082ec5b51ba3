import type { Price } from "@whetstone/core";
import { builtInPrice, type CloudAccess, type ProviderName, regionIn } from "@whetstone/models";

import { providerIdOf } from "./programs";
import type { Prices } from "./stored";

/** All that decides a connection's built-in prices. `cloud` is null for a provider that is no cloud. */
type Priced = {
  provider: ProviderName;
  baseUrl: string | null;
  cloud?: CloudAccess | null | undefined;
};

/** A Claude Code call has no upper bound on its cost, so it gets no price that a spending limit could rely on. */
export async function builtInPriceOn(
  { provider, baseUrl, cloud }: Priced,
  listedId: string,
): Promise<Price | undefined> {
  if (provider === "claude-code") return undefined;
  const region = cloud?.signIn === "machine" ? regionIn(process.env, provider) : cloud?.region;
  return builtInPrice({
    provider,
    modelId: providerIdOf(provider, listedId),
    baseUrl: baseUrl || null,
    region,
  });
}

/** The built-in price of each of these models that has one. */
export async function builtInPricesOn(connection: Priced & { models: readonly string[] }): Promise<Prices> {
  const found = await Promise.all(
    connection.models.map(async (id) => [id, await builtInPriceOn(connection, id)] as const),
  );
  return Object.fromEntries(found.flatMap(([id, price]) => (price ? [[id, price]] : [])));
}
