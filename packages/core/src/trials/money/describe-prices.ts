// A browser can load this file.

import type { Price } from "./price";

export type Prices = Readonly<Record<string, Price>>;

const rate = (usd: number): string =>
  `$${usd.toLocaleString("en-US", { minimumFractionDigits: Number.isInteger(usd) ? 0 : 2, maximumFractionDigits: 6 })}`;

/** `$3 in, $15 out`, for a million tokens. */
export const describeRates = ({ input, output }: Price): string => `${rate(input)} in, ${rate(output)} out`;

/** The day of the built-in prices among these. Null when there is none. */
export const pricesDate = (prices: Prices): string | null =>
  Object.values(prices).find(({ builtIn }) => builtIn)?.builtIn?.date ?? null;

/** Follows a cost that rests on built-in prices. It is empty for any other. */
export const atBuiltInPrices = (date: string | null | undefined): string =>
  date ? `, at the built-in prices of ${date}` : "";

export function describeBuiltIn(price: Price): string {
  const longFrom = price.tiers?.[0]?.above;
  const longer = longFrom && `and more above ${longFrom.toLocaleString("en-US")} tokens of input`;
  return [describeRates(price), longer, price.builtIn?.note].filter(Boolean).join(", ");
}

/** A heading, and a line for each built-in price. It is empty when there is none. */
export function describeBuiltInPrices(prices: Prices): string[] {
  const lines = Object.entries(prices).flatMap(([name, price]) =>
    price.builtIn ? `${name}: ${describeBuiltIn(price)}` : [],
  );
  return lines.length > 0
    ? [`Built-in prices of ${pricesDate(prices)}, for a million tokens:`, ...lines]
    : [];
}

/** Why a spending limit cannot rely on a model's built-in price, and what to do. Null when it can. */
export function whyUnreliable(name: string, price: Price | undefined): string | null {
  if (!price?.builtIn?.mayCostMore) return null;
  return `A spending limit cannot rely on the built-in price of ${name}, since you may pay more. That price is ${describeRates(price)}, ${price.builtIn.note}. Give the price that you pay, or limit the calls instead.`;
}
