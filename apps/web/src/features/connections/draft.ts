import type { Connection } from "./types";

/** The connection form, as typed. */
export type Draft = {
  name: string;
  provider: Connection["provider"];
  baseUrl: string;
  apiKey: string;
  removeKey: boolean;
  models: string;
  concurrency: string;
};

type Access = Pick<Connection, "provider" | "baseUrl" | "models" | "concurrency"> & {
  apiKey?: string | null;
};

const DEFAULT_CONCURRENCY = 8;

export function toDraft(saved?: Connection): Draft {
  return {
    name: saved?.name ?? "",
    provider: saved?.provider ?? "anthropic",
    baseUrl: saved?.baseUrl ?? "",
    apiKey: "",
    removeKey: false,
    models: saved?.models.join("\n") ?? "",
    concurrency: String(saved?.concurrency ?? DEFAULT_CONCURRENCY),
  };
}

/** An empty key field leaves the key out, which keeps the saved one. */
export function toAccess({ provider, baseUrl, apiKey, removeKey, models, concurrency }: Draft): Access {
  return {
    provider,
    // The form hides the address, but keeps what was typed for another provider.
    baseUrl: provider === "claude-code" ? null : baseUrl,
    apiKey: removeKey ? null : apiKey.trim() || undefined,
    models: models
      .split(/[\n,]/)
      .map((id) => id.trim())
      .filter(Boolean),
    concurrency: Number(concurrency),
  };
}
