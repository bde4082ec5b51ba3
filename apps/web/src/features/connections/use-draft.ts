import { useState } from "react";

import { useKept } from "@/lib/use-kept";

import { type Draft, type Rate, toDraft } from "./draft";
import type { Connection } from "./types";

/** The form as plain JSON, without the API key. `seen` is the connection's stamp from when editing began. */
type Stored = Omit<Draft, "apiKey" | "prices"> & {
  prices: [string, Partial<Record<Rate, string>>][];
  seen: string;
};

type KeptDraft = { draft: Draft; seen: string; setDraft(draft: Draft): void; forget(): void };

function toStored({ apiKey: _, prices, ...rest }: Draft, seen: string): Stored {
  return { ...rest, prices: [...prices], seen };
}

/** The connection form, which survives Back and a reload. The API key does not, since it is held in memory only. */
export function useDraft(saved: Connection | undefined): KeptDraft {
  const [opened] = useState(() => toStored(toDraft(saved), saved?.stamp ?? ""));
  const [{ seen, prices, ...rest }, setStored, forget] = useKept(`connection ${saved?.id ?? "new"}`, opened);
  const [apiKey, setApiKey] = useState("");
  function setDraft(draft: Draft): void {
    setApiKey(draft.apiKey);
    setStored(toStored(draft, seen));
  }
  return { draft: { ...rest, apiKey, prices: new Map(prices) }, seen, setDraft, forget };
}
