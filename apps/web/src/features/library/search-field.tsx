"use client";

import { type ReactNode, useState } from "react";

import { Field, Input } from "@/components/field";
import { useSettled } from "@/lib/use-settled";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

const TYPING_MS = 250;

type Search = { typed: string; settled: string; set(text: string): void };

/** A search that is kept in the address under `param`. A change to it clears the page's cursor. */
export function useSearch(param: string, cursorParam: string): Search {
  // The address changes a moment after a key is pressed, which would move the caret of an input bound to it.
  const [typed, setTyped] = useState(useUrlState(param)[0]);
  function set(text: string): void {
    setTyped(text);
    setUrlState({ [param]: text || null, [cursorParam]: null });
  }
  return { typed, settled: useSettled(typed, TYPING_MS), set };
}

export function SearchField({ label, search }: { label: string; search: Search }): ReactNode {
  return (
    <Field label={label} className="grow basis-56">
      <Input
        type="search"
        placeholder="Part of a skill's name"
        maxLength={500}
        value={search.typed}
        onChange={(event) => search.set(event.target.value)}
      />
    </Field>
  );
}
