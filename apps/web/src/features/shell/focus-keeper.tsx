"use client";

import { useEffect } from "react";

const DIALOG = "[role=dialog]";
/**
 * Selects the regions that a screen reader can name. Tables are skipped, since each is wrapped in a region with the
 * same label.
 */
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
 * Keeps the keyboard focus from being lost. When the focused control is removed or disabled, the focus moves to the
 * nearest remaining region. When a dialog closes, it returns to the control that opened it, or to the nearest region
 * around that.
 */
export function FocusKeeper(): null {
  useEffect(() => {
    // The focused element and the regions around it, nearest first. They are recorded on focus, because a removed
    // element has no parents.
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
