/**
 * Values that survive Back and a reload in this tab. If the browser's storage is full or turned off, a value is held in
 * memory only.
 */
const held = new Map<string, string | null>();
const unstored = new Set<string>();
const listeners = new Set<() => void>();

export function readItem(key: string): string | null {
  if (!held.has(key)) {
    try {
      held.set(key, sessionStorage.getItem(key));
    } catch {
      held.set(key, null);
    }
  }
  return held.get(key) ?? null;
}

function warnBeforeUnload(event: BeforeUnloadEvent): void {
  if (unstored.size > 0) event.preventDefault();
}

/** Null removes the item. */
export function writeItem(key: string, value: string | null): void {
  held.set(key, value);
  unstored.delete(key);
  try {
    // Removed first, so that a refused write leaves no older text to come back.
    sessionStorage.removeItem(key);
    if (value !== null) sessionStorage.setItem(key, value);
  } catch {
    if (value !== null) unstored.add(key);
    addEventListener("beforeunload", warnBeforeUnload);
  }
  for (const listener of listeners) listener();
}

export function onItemChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function forgetItems(): void {
  unstored.clear();
  try {
    sessionStorage.clear();
  } catch {
    // Storage is turned off, so it holds nothing.
  }
}
