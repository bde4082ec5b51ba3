import { useSearchParams } from "next/navigation";

/** Changes the address's query without asking the server. Null removes a name. */
export function setUrlState(changes: Record<string, string | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  history.replaceState(null, "", url);
}

/** A value kept in the address, so that a link shows a colleague the same thing. */
export function useUrlState(name: string, fallback = ""): [string, (value: string) => void] {
  const value = useSearchParams().get(name) ?? fallback;
  return [value, (next) => setUrlState({ [name]: next === fallback ? null : next })];
}
