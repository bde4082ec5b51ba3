import { useEffect } from "react";

/** Asks before the tab is closed, since `useKept` holds unsaved work only for as long as the tab is open. */
export function useCloseWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, [unsaved]);
}
