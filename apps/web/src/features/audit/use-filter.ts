import { setUrlState, useUrlState } from "@/lib/use-url-state";

export type AuditFilter = Partial<Record<"person" | "action" | "from" | "to", string>>;

/** The filters in the URL. The export endpoint takes the same parameter names. */
export function useFilter(): AuditFilter {
  const all = {
    person: useUrlState("person")[0],
    action: useUrlState("action")[0],
    from: useUrlState("from")[0],
    to: useUrlState("to")[0],
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== ""));
}

export function changeFilter(changes: Partial<Record<keyof AuditFilter, string | null>>): void {
  setUrlState({ ...changes, after: null });
}

export function clearFilter(): void {
  changeFilter({ person: null, action: null, from: null, to: null });
}
