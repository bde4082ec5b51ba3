import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** A row that opens what is below it. */
export function DisclosureRow({
  open,
  className,
  children,
  ...props
}: ComponentProps<"button"> & { open: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-expanded={open}
      className={clsx(
        "flex min-h-9 w-full min-w-0 items-center gap-2 px-4 text-left -outline-offset-2 hover:bg-bg-muted",
        className,
      )}
      {...props}
    >
      {children}
      <ChevronRight className={clsx("ml-auto size-3.5 text-text-3", open && "rotate-90")} />
    </button>
  );
}

/** Draws a line down the left edge of a row, over its contents. A `before:bg-` class gives the colour. */
export const EDGE = "relative before:absolute before:inset-y-0 before:left-0 before:w-0.75";

/** For a long list: the browser lays out and paints only the rows that are near the screen. */
export const LAZY_ROWS = "*:[contain-intrinsic-block-size:auto_3rem] *:[content-visibility:auto]";
