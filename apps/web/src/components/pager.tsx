"use client";

import { type ReactNode, useState } from "react";

import { useUrlState } from "@/lib/use-url-state";

import { Button } from "./button";
import { CardFooter } from "./card";

type Paging = {
  /** Where the current page starts. It is empty on the first page. */
  cursor: string;
  /** The previous page's cursor, or undefined when this page was opened from a link. */
  previous: string | undefined;
  goTo(cursor: string): void;
  advance(cursor: string): void;
};

/** Keeps the position in a cursor-paged list in the URL. Call `goTo("")` when a filter changes. */
export function usePaging(param = "after"): Paging {
  const [cursor, goTo] = useUrlState(param);
  const [cameFrom, setCameFrom] = useState<ReadonlyMap<string, string>>(new Map());

  function advance(next: string): void {
    setCameFrom(new Map(cameFrom).set(next, cursor));
    goTo(next);
  }

  return { cursor, previous: cameFrom.get(cursor), goTo, advance };
}

type PagerProps = {
  paging: Paging;
  /** The cursor of the following page, if there is one. */
  next: string | number | null | undefined;
  /** Such as "Cases 1 to 50 of 400". */
  children?: ReactNode;
};

/** The footer of a card that holds a paged list. */
export function Pager({
  paging: { cursor, previous, goTo, advance },
  next,
  children,
}: PagerProps): ReactNode {
  const following = String(next ?? "");
  const paged = cursor !== "" || following !== "";
  if (!paged && !children) return null;
  return (
    <CardFooter className="flex flex-wrap items-center justify-between gap-2">
      <span>{children}</span>
      {paged && (
        <div className="-my-1 flex gap-2 text-text">
          <Button size="sm" disabled={!cursor} onClick={() => goTo(previous ?? "")}>
            {cursor && previous === undefined ? "First page" : "Previous"}
          </Button>
          <Button size="sm" disabled={!following} onClick={() => advance(following)}>
            Next
          </Button>
        </div>
      )}
    </CardFooter>
  );
}
