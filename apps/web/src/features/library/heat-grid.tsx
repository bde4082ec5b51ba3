import { counted, NONE } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Table } from "@/components/table";
import { formatNumber } from "@/lib/format";

import type { Cell, HeatMap } from "./types";
import { describeCell } from "./words";

/** From the lightest to the darkest. The text keeps its contrast on all of them. */
const SHADES = {
  right: ["bg-good/8", "bg-good/15", "bg-good/22", "bg-good/30"],
  wrong: ["bg-bad/12", "bg-bad/22", "bg-bad/33", "bg-bad/45"],
};
/** With more columns than this, their names stand upright. */
const MOST_LEVEL_NAMES = 5;

/** A whole percentage, which is 0% or 100% only when the share is exactly that. */
function roughly(share: number): string {
  return `${share === 1 ? 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}

type HeatCellProps = { cell: Cell; count: number; tries: number; onOpen(cell: Cell): void };

function HeatCell({ cell, count, tries, onOpen }: HeatCellProps): ReactNode {
  const isRight = cell.chosen === cell.expected;
  const share = count / tries;
  const meaning = `${describeCell(cell)}: ${formatNumber(count)} of ${counted(tries, "try", "tries")}`;
  return (
    <td className="h-9 border-l p-0 text-center text-sm tabular-nums">
      {count > 0 && (
        <button
          type="button"
          title={meaning}
          aria-label={`${roughly(share)}. ${meaning}`}
          onClick={() => onOpen(cell)}
          className={clsx(
            "block h-9 w-full min-w-11 -outline-offset-2 hover:underline",
            SHADES[isRight ? "right" : "wrong"][Math.ceil(share * 4) - 1],
            !isRight && "font-semibold",
          )}
        >
          {roughly(share)}
        </button>
      )}
      {count === 0 && isRight && "0%"}
    </td>
  );
}

/** Expected skills down the side, and chosen ones along the top. One column stands for the diagonal. */
export function HeatGrid({ map, onOpen }: { map: HeatMap; onOpen(cell: Cell): void }): ReactNode {
  const { columns, items } = map;
  const hasOthers = items.some(({ elsewhere }) => elsewhere > 0);
  const isUpright = columns.length > MOST_LEVEL_NAMES;
  const heading = (name: string, isSkill = false): ReactNode => (
    <th
      key={name}
      scope="col"
      className={clsx(
        "border-l px-2 py-2 text-center align-bottom font-medium text-sm",
        isUpright ? "w-14" : "w-32 min-w-20",
        isSkill ? "text-text-2" : "text-text-3",
      )}
    >
      <span
        title={name}
        className={
          isUpright
            ? "mx-auto block max-h-40 rotate-180 truncate [writing-mode:vertical-rl]"
            : "wrap-anywhere"
        }
      >
        {name}
      </span>
    </th>
  );
  return (
    <Table label="Routing">
      <thead className="border-b bg-bg-subtle">
        <tr>
          <th
            scope="col"
            className="sticky left-0 z-10 bg-bg-subtle py-2 pr-3 pl-4 align-bottom font-medium text-sm text-text-3"
          >
            <span className="block text-right">Loaded →</span> Queries for ↓
          </th>
          {heading("As expected")}
          {columns.map((name) => heading(name, true))}
          {hasOthers && heading("Other skills")}
          {heading("No skill")}
        </tr>
      </thead>
      <tbody className="divide-y">
        {items.map(({ expected, queries, tries, right, taken, elsewhere, missed }) => {
          const cell = (chosen: Cell["chosen"], count = 0, key?: string): ReactNode => (
            <HeatCell key={key} cell={{ expected, chosen }} {...{ count, tries, onOpen }} />
          );
          return (
            <tr key={expected}>
              <th scope="row" className="sticky left-0 z-10 min-w-32 bg-bg pr-3 pl-4 font-medium">
                <span className="flex items-baseline justify-between gap-3">
                  <span className={clsx("wrap-anywhere", expected === NONE && "italic")}>
                    {expected === NONE ? "No skill" : expected}
                  </span>{" "}
                  <span className="whitespace-nowrap font-normal text-sm text-text-3 max-sm:hidden">
                    {counted(queries, "query", "queries")}
                  </span>
                </span>
              </th>
              {cell(expected, right)}
              {columns.map((name, index) =>
                name === expected ? <td key={name} className="border-l" /> : cell(name, taken[index], name),
              )}
              {hasOthers && cell({ except: columns }, elsewhere)}
              {expected === NONE ? <td className="border-l" /> : cell(NONE, missed)}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
