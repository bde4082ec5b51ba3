import type { Connection } from "./types";

export const RATES = ["input", "output", "cacheRead", "cacheWrite"] as const;
export type Rate = (typeof RATES)[number];

/** An empty value keeps the saved one. */
export type TypedHeader = { name: string; value: string };

/** The connection form, as typed. */
export type Draft = {
  name: string;
  provider: Connection["provider"];
  baseUrl: string;
  cloud: Connection["cloud"];
  apiKey: string;
  removeKey: boolean;
  headers: TypedHeader[];
  models: string;
  concurrency: string;
  /** Prices by model id. */
  prices: Map<string, Partial<Record<Rate, string>>>;
};

type Access = Pick<Connection, "provider" | "baseUrl" | "cloud" | "models" | "concurrency"> & {
  apiKey?: string | null;
  headers: TypedHeader[];
};

const DEFAULT_CONCURRENCY = 8;

export function toDraft(saved?: Connection): Draft {
  return {
    name: saved?.name ?? "",
    provider: saved?.provider ?? "anthropic",
    baseUrl: saved?.baseUrl ?? "",
    cloud: saved?.cloud ?? null,
    apiKey: "",
    removeKey: false,
    headers: saved?.headerNames.map((name) => ({ name, value: "" })) ?? [],
    models: saved?.models.join("\n") ?? "",
    concurrency: String(saved?.concurrency ?? DEFAULT_CONCURRENCY),
    prices: new Map(
      Object.entries(saved?.prices ?? {}).map(([modelId, price]) => [
        modelId,
        Object.fromEntries(RATES.map((rate) => [rate, String(price[rate] ?? "")])),
      ]),
    ),
  };
}

/** Claude Code, and a cloud with the server's own credentials, send requests only where the server's settings say. */
export const takesAddress = ({ provider, cloud }: Pick<Draft, "provider" | "cloud">): boolean =>
  provider !== "claude-code" && cloud?.signIn !== "machine";

/** An empty key field leaves the key out, which keeps the saved one. */
export function toAccess({
  provider,
  baseUrl,
  cloud,
  apiKey,
  removeKey,
  headers,
  models,
  concurrency,
}: Draft): Access {
  const isTyped = takesAddress({ provider, cloud });
  return {
    provider,
    cloud,
    // The form hides the address, but keeps what was typed for another provider.
    baseUrl: isTyped ? baseUrl : null,
    apiKey: removeKey ? null : apiKey.trim() || undefined,
    headers: isTyped ? headers.filter(({ name }) => name.trim() !== "") : [],
    models: models
      .split(/[\n,]/)
      .map((id) => id.trim())
      .filter(Boolean),
    concurrency: Number(concurrency),
  };
}

/** Leaves out any model whose input or output price is blank. */
export function toPrices({ prices }: Draft): Connection["prices"] {
  const given = [...prices].flatMap(([modelId, typed]) => {
    const [input, output, cacheRead, cacheWrite] = RATES.map((rate) =>
      typed[rate] ? Number(typed[rate]) : undefined,
    );
    return input === undefined || output === undefined
      ? []
      : [[modelId, { input, output, cacheRead, cacheWrite }]];
  });
  return Object.fromEntries(given);
}
