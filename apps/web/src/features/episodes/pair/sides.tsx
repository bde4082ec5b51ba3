import { clsx } from "clsx";
import type { ReactNode } from "react";

type SidesProps = {
  left: ReactNode;
  right: ReactNode;
  /** Says whose each side is, where a narrow screen puts one above the other. */
  labelled?: boolean;
  /** A button may hold only spans. */
  inButton?: boolean;
  className?: string;
};

export const SIDE_NAMES = ["A", "B"] as const;

export function SideMark({ side }: { side: number }): ReactNode {
  return (
    <span className="inline-grid size-5 shrink-0 place-items-center rounded-sm border border-border-strong font-medium font-sans text-text-2 text-xs">
      {SIDE_NAMES[side]}
    </span>
  );
}

/** Two halves of a row. */
export function Sides({ left, right, labelled = true, inButton, className }: SidesProps): ReactNode {
  const Box = inButton ? "span" : "div";
  return (
    <Box className="grid w-full min-w-0 grid-cols-1 md:grid-cols-2 md:divide-x">
      {[left, right].map((content, side) => (
        <Box
          key={SIDE_NAMES[side]}
          className={clsx("flex min-w-0 gap-2 px-4", !content && "max-md:hidden", className)}
        >
          {labelled && content && (
            <span className="md:sr-only">
              <SideMark side={side} />{" "}
            </span>
          )}
          {content}
        </Box>
      ))}
    </Box>
  );
}
