import type { ReactNode } from "react";

import type { Column } from "./types";
import { nameRun } from "./wording";

type Series = { colour: string; dashes: string | undefined; shape: string };

const SQUARE: Series = { colour: "var(--color-text-3)", dashes: "4 3", shape: "M-4.5-4.5h9v9h-9z" };

/** The series differ in marker shape and line style as well as colour. */
const SERIES: Series[] = [
  SQUARE,
  { colour: "var(--color-accent)", dashes: undefined, shape: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "var(--color-text)", dashes: "9 3", shape: "M0-5 5 4H-5z" },
  { colour: "var(--color-warn)", dashes: "1.5 3", shape: "M0-5.5 5.5 0 0 5.5-5.5 0z" },
];

export function seriesOf({ series }: Column): Series {
  return SERIES[series] ?? SQUARE;
}

export function Mark({ column, x, y }: { column: Column; x: number; y: number }): ReactNode {
  const { shape, colour } = seriesOf(column);
  return <path d={shape} transform={`translate(${x} ${y})`} fill={colour} className="stroke-bg" />;
}

/** Shows a run's line style and marker, followed by its name or by `children`. */
export function RunLabel({ column, children }: { column: Column; children?: ReactNode }): ReactNode {
  const { colour, dashes } = seriesOf(column);
  return (
    <span className="inline-flex items-center gap-1.5">
      <svg aria-hidden className="h-3 w-6 shrink-0">
        <line x1={0} x2={24} y1={6} y2={6} stroke={colour} strokeDasharray={dashes} strokeWidth={1.5} />
        <Mark column={column} x={12} y={6} />
      </svg>
      {children ?? `${nameRun(column.run)}${column.claim ? "" : ", baseline"}`}
    </span>
  );
}
