import { useState } from "react";

import { useKept } from "@/lib/use-kept";

import { type Draft, type Rate, toDraft } from "./draft";
import type { Connection } from "./types";

/** The form as plain JSON, without the API key and the headers' values. `seen` is the connection's stamp from when editing began. */
type Stored = Omit<Draft, "apiKey" | "prices" | "headers"> & {
  headerNames: string[];
  prices: [string, Partial<Record<Rate, string>>][];
  seen: string;
};

type KeptDraft = { draft: Draft; seen: string; setDraft(draft: Draft): void; forget(): void };

function toStored({ apiKey: _, headers, prices, ...rest }: Draft, seen: string): Stored {
  return { ...rest, headerNames: headers.map(({ name }) => name), prices: [...prices], seen };
}

/** The connection form, which survives Back and a reload. Its secrets do not, since they are held in memory only. */
export function useDraft(saved: Connection | undefined): KeptDraft {
  const [opened] = useState(() => toStored(toDraft(saved), saved?.stamp ?? ""));
  const [{ seen, prices, headerNames = [], ...rest }, setStored, forget] = useKept(
    `connection ${saved?.id ?? "new"}`,
    opened,
  );
  const [apiKey, setApiKey] = useState("");
  const [values, setValues] = useState<string[]>([]);
  const headers = headerNames.map((name, index) => ({ name, value: values[index] ?? "" }));
  function setDraft(draft: Draft): void {
    setApiKey(draft.apiKey);
    setValues(draft.headers.map(({ value }) => value));
    setStored(toStored(draft, seen));
  }
  return { draft: { ...rest, apiKey, headers, prices: new Map(prices) }, seen, setDraft, forget };
}
