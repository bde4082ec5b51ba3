import { type Dispatch, type SetStateAction, useMemo, useSyncExternalStore } from "react";

import { onItemChange, readItem, writeItem } from "./tab-storage";
import { useViewer } from "./viewer";

type Kept<Value> = [value: Value, set: Dispatch<SetStateAction<Value>>, forget: () => void];

/**
 * Like `useState`, for what a person has typed and not saved yet. The value survives Back, a reload and a new sign-in,
 * in this tab, for this person and workspace. `name` says which form it belongs to, such as "comment on review 7".
 * The value must be plain JSON, and never a password or a key. Call `forget` once it is saved or discarded.
 */
export function useKept<Value>(name: string, initial: Value): Kept<Value> {
  const { userId, workspaceId } = useViewer();
  const key = `whetstone.unsaved ${userId} ${workspaceId} ${name}`;
  const stored = useSyncExternalStore(
    onItemChange,
    () => readItem(key),
    () => null,
  );
  const kept = useMemo(() => (stored === null ? undefined : (JSON.parse(stored) as Value)), [stored]);

  function set(next: SetStateAction<Value>): void {
    const now = readItem(key);
    const value = next instanceof Function ? next(now === null ? initial : JSON.parse(now)) : next;
    const text = JSON.stringify(value);
    writeItem(key, text === JSON.stringify(initial) ? null : text);
  }

  return [kept === undefined ? initial : kept, set, () => writeItem(key, null)];
}
