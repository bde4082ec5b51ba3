import type { ModelPrice } from "@pydantic/genai-prices";
import type { Price, Rates } from "@whetstone/core";

import { PRICE_LIST } from "./list-date";
import { isSameModel } from "./same-model";
import { LISTED_AS, type Offer, termsOf } from "./seller";

const HALF_HOUR_MS = 1_800_000;

/** Charges that every call would bear, and that a price of four rates cannot hold. */
const OTHER_CHARGES = ["requests_kcount", "output_reasoning_mtok", "output_citation_mtok"];

function rateAt(listed: ModelPrice[string], inputTokens: number): number | undefined {
  if (typeof listed !== "object") return listed;
  return listed.tiers.findLast(({ start }) => inputTokens > start)?.price ?? listed.base;
}

/** Takes the highest of each rate among these prices. */
function toPrice(prices: readonly ModelPrice[], factor: number): Price | undefined {
  const highest = (key: string, inputTokens: number): number | undefined => {
    const rates = prices.flatMap((price) => rateAt(price[key], inputTokens) ?? []);
    return rates.length > 0 ? Number((Math.max(...rates) * factor).toPrecision(10)) : undefined;
  };
  const ratesAt = (inputTokens: number): Rates => {
    const [cacheRead, cacheWrite] = [
      highest("cache_read_mtok", inputTokens),
      highest("cache_write_mtok", inputTokens),
    ];
    return {
      input: highest("input_mtok", inputTokens) ?? 0,
      output: highest("output_mtok", inputTokens) ?? 0,
      ...(cacheRead !== undefined && { cacheRead }),
      ...(cacheWrite !== undefined && { cacheWrite }),
    };
  };
  const base = ratesAt(0);
  // The list leaves out a rate that it does not know, which must not pass for free.
  if (base.input === 0 || base.output === 0) return undefined;
  if (prices.some((price) => OTHER_CHARGES.some((key) => key in price))) return undefined;
  const starts = prices
    .flatMap((price) => Object.values(price))
    .flatMap((rate) => (typeof rate === "object" ? rate.tiers.map(({ start }) => start) : []));
  const tiers = [...new Set(starts)].sort((a, b) => a - b).map((above) => ({ above, ...ratesAt(above + 1) }));
  return { ...base, ...(tiers.length > 0 && { tiers }) };
}

/**
 * The price of a model by the list that ships with Whetstone, or undefined when the list does not name it. It makes no
 * request. A run keeps one price from start to end, so this is the highest that holds in the 24 hours from `now`.
 */
export async function builtInPrice(offer: Offer, now = new Date()): Promise<Price | undefined> {
  const { provider, baseUrl } = offer;
  const providerId = LISTED_AS[provider];
  // The list is a megabyte of code, and knows no local server.
  if (providerId === undefined && !baseUrl?.startsWith("https://")) return undefined;
  if (baseUrl !== null && !URL.canParse(baseUrl)) return undefined;
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  // Whoever is at the address sends the bill. An address that the list does not know is taken for a gateway to the provider.
  const seller =
    (baseUrl !== null && findProvider({ providerApiUrl: baseUrl })) ||
    (providerId && findProvider({ providerId }));
  if (!seller) return undefined;
  const modelId = offer.modelId.toLowerCase();
  const priceAt = (halfHours: number) =>
    calcPrice({}, modelId, {
      providerId: seller.id,
      timestamp: new Date(now.getTime() + halfHours * HALF_HOUR_MS),
    });
  const found = priceAt(0);
  if (!found || !isSameModel(modelId, found.model)) return undefined;

  const times = Array.isArray(found.model.prices) ? 49 : 1;
  const prices = Array.from({ length: times }, (_, at) => priceAt(at)?.model_price ?? {});
  const { factor = 1, note, mayCostMore } = termsOf(offer, seller, found.model);
  const price = toPrice(prices, factor);
  const varies = new Set(prices.map((each) => JSON.stringify(each))).size > 1;
  const notes = [note, varies && "at its highest in the next 24 hours"].filter(Boolean).join(", ");
  const builtIn = {
    date: PRICE_LIST.date,
    ...(notes && { note: notes }),
    ...(mayCostMore && { mayCostMore }),
  };
  return price && { ...price, builtIn };
}
