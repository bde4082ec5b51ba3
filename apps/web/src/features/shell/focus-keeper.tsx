"use client";

import { useEffect } from "react";

const DIALOG = "[role=dialog]";
/** What a screen reader can name when the focus lands on it. A table has a region of its name around it. */
const REGION = `main, [aria-label]:not(table), ${DIALOG}`;

function withRegions(element: HTMLElement): HTMLElement[] {
  const region = element.parentElement?.closest<HTMLElement>(REGION);
  return [element, ...(region ? withRegions(region) : [])];
}

function takesFocus(element: HTMLElement): boolean {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.classList.add("outline-none");
  }
  element.focus({ preventScroll: true });
  return element === document.activeElement && !element.matches(":disabled");
}

/**
 * When the focused control goes or is disabled, gives the focus to the nearest region that is left.
 * When a dialog goes, gives it to what opened the dialog, or to the nearest region around that.
 */
export function FocusKeeper(): null {
  useEffect(() => {
    // Nearest first. It is noted in advance, since a removed element no longer knows where it was.
    let trail: HTMLElement[] = [];

    function onFocus({ target }: FocusEvent): void {
      if (!(target instanceof HTMLElement)) return;
      const dialog = target.closest(DIALOG);
      const behind = dialog ? trail.filter((element) => !dialog.contains(element)) : [];
      trail = [...withRegions(target), ...behind];
    }

    function restore(): void {
      const [last] = trail;
      if (!last || (last.isConnected && !last.matches(":disabled"))) return;
      if (document.activeElement !== document.body && document.activeElement !== last) return;
      [...trail, ...document.querySelectorAll("main")].some(takesFocus);
    }

    // The wait lets a menu that closes, or a dialog that opens, place the focus first.
    const observer = new MutationObserver(() => setTimeout(restore));
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    document.addEventListener("focusin", onFocus);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", onFocus);
    };
  }, []);
  return null;
}
