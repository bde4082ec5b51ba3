import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import type { Price } from "@whetstone/core";

import { type Inputs, useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";

const TYPING_MS = 300;

type Priced = Inputs["connections"]["builtInPrices"];

/** The built-in prices of a connection's models, by id. The connection need not be saved. */
export function useBuiltInPrices({ provider, baseUrl, cloud, models }: Priced): Map<string, Price> {
  const settled: Priced = JSON.parse(
    useSettled(JSON.stringify({ provider, baseUrl, cloud, models }), TYPING_MS),
  );
  const { data } = useQuery(
    useTRPC().connections.builtInPrices.queryOptions(settled.models.length > 0 ? settled : skipToken, {
      placeholderData: keepPreviousData,
    }),
  );
  return new Map(Object.entries(data ?? {}));
}
