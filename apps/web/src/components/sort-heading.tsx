import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

import { Th } from "./table";

type Direction = "asc" | "desc";
export type Order<Column> = { sort: Column; direction: Direction };
export type Sorting<Column> = Order<Column> & { onChange(order: Order<Column>): void };

type SortHeadingProps<Column> = ComponentProps<typeof Th> & {
  column: Column;
  /** Without it, the heading is plain text. */
  sorting: Sorting<Column> | undefined;
  /** The direction of the first click. */
  first?: Direction;
};

export function SortHeading<Column>({
  column,
  sorting,
  first = "desc",
  children,
  ...props
}: SortHeadingProps<Column>): ReactNode {
  const direction = sorting?.sort === column ? sorting.direction : undefined;
  const Icon = direction ? { asc: ArrowUp, desc: ArrowDown }[direction] : ChevronsUpDown;
  const next = direction ? ({ asc: "desc", desc: "asc" } as const)[direction] : first;
  return (
    <Th {...props} aria-sort={direction && (direction === "asc" ? "ascending" : "descending")}>
      {sorting ? (
        <button
          type="button"
          className="inline-flex h-6 items-center gap-1 rounded-xs hover:text-text"
          onClick={() => sorting.onChange({ sort: column, direction: next })}
        >
          {children}
          <Icon className="size-3" />
        </button>
      ) : (
        children
      )}
    </Th>
  );
}
