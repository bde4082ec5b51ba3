import { useEffect } from "react";

function confirmLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (confirm("Leave this page? What you have typed is not saved.")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Asks before the page is closed, or a link followed. The browser does not count a link within the app as leaving. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    addEventListener("click", confirmLink, { capture: true, signal });
    return () => listening.abort();
  }, [unsaved]);
}
