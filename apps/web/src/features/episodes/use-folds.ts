import { useCallback, useEffect, useState } from "react";

import { setUrlState, useUrlState } from "@/lib/use-url-state";

export type Folds = {
  /** `usually` is whether the row is open until a person says otherwise. */
  isOpen(name: string, usually: boolean): boolean;
  setOpen(name: string, open: boolean): void;
  /** Undefined until a person opens or closes every row. */
  all: boolean | undefined;
  setAll(open: boolean): void;
  /** The row that the address names. */
  marked: string;
  /** Opens a row, moves the focus to it, and puts it in the address. */
  jumpTo(name: string): void;
  idOf(name: string): string;
};

/** Which rows of a list are open. `param` is the URL parameter that names a row, so that a link can lead to one. */
export function useFolds(param: string): Folds {
  const [marked] = useUrlState(param);
  const [all, setEvery] = useState<boolean>();
  const [chosen, setChosen] = useState<ReadonlyMap<string, boolean>>(new Map(marked ? [[marked, true]] : []));
  // Each jump is a new object, so that a second jump to the same row scrolls too.
  const [jump, setJump] = useState({ name: marked });
  const idOf = useCallback((name: string) => `${param}-${encodeURIComponent(name.toWellFormed())}`, [param]);
  const setOpen = useCallback(
    (name: string, open: boolean) => setChosen((before) => new Map(before).set(name, open)),
    [],
  );

  useEffect(() => {
    const row = document.getElementById(idOf(jump.name));
    row?.scrollIntoView({ block: "start" });
    row?.focus({ preventScroll: true });
  }, [jump, idOf]);

  return {
    ...{ setOpen, all, marked, idOf },
    isOpen: (name, usually) => chosen.get(name) ?? all ?? usually,
    setAll(open) {
      setEvery(open);
      setChosen(new Map());
    },
    jumpTo(name) {
      setOpen(name, true);
      setJump({ name });
      setUrlState({ step: null, file: null, [param]: name });
    },
  };
}
