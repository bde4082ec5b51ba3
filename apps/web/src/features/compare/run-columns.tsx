import { clsx } from "clsx";
import type { ReactNode } from "react";

import { RunLabel } from "./series";
import type { Column } from "./types";

// On a narrow screen a row's label goes above its cells, which wrap and each name their run.
export const ROW = "max-lg:grid max-lg:grid-cols-2";
export const CELL = "wrap-anywhere min-w-0 px-4 py-2 align-top font-normal lg:border-l";
export const LABEL = "wrap-anywhere px-4 py-2 align-top font-normal max-lg:col-span-2 max-lg:pb-0";

type ColumnsRowProps = {
  label: ReactNode;
  columns: Column[];
  /** Gives each cell the full width of a phone's screen. */
  wide?: boolean;
  children(column: Column): ReactNode;
};

/** A row of a table that has a column for each run. */
export function ColumnsRow({ label, columns, wide, children }: ColumnsRowProps): ReactNode {
  return (
    <tr className={ROW}>
      <th scope="row" className={LABEL}>
        {label}
      </th>
      {columns.map((column) => (
        <td key={column.run.number} className={clsx(CELL, wide && "max-sm:col-span-2")}>
          <div className="text-sm text-text-3 lg:hidden">
            <RunLabel column={column} />
          </div>
          {children(column)}
        </td>
      ))}
    </tr>
  );
}

export function RowLabel({ note, children }: { note?: string; children: ReactNode }): ReactNode {
  return (
    <span className="text-text-2 max-lg:font-medium max-lg:text-text">
      {children} {note && <span className="block font-normal text-sm text-text-3">{note}</span>}
    </span>
  );
}
