import { counted, describeTries } from "@whetstone/core/wording";
import { clsx } from "clsx";
import { Shuffle, Unlink, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Td } from "@/components/table";
import { visible } from "@/features/episodes/visible";

import type { Grid } from "../types";
import { TryMarks } from "./try-marks";

export const SIDES = ["before", "after"] as const;

export type Versions = {
  /** The heading of each version's column. */
  names: Record<(typeof SIDES)[number], string>;
  /** The page is that of the run which made the tries. */
  inPlace?: boolean;
};

type CaseRowsProps = Versions & { row: Grid["items"][number]; runs: Grid["runs"] };

/** A case's row, and one for each of its checks. The checks of a broken or fixed case start open. */
export function CaseRows({ row, runs, names, inPlace = false }: CaseRowsProps): ReactNode {
  const { id, input, change, flaky, checks } = row;
  const [open, setOpen] = useState(change !== null && checks.length > 1);
  const idle = checks.filter(({ showsNothing }) => showsNothing).length;
  return (
    <tbody className="border-b last:border-b-0">
      <tr className="align-top">
        <th scope="row" className="min-w-36 py-2 pr-3 pl-4 font-normal">
          <div className="wrap-anywhere flex flex-wrap items-center gap-x-2">
            <span className="font-medium">Case {id}</span>
            {change === "broken" && (
              <Badge tone="bad" icon={Unlink}>
                Broken
              </Badge>
            )}
            {change === "fixed" && (
              <Badge tone="good" icon={Wrench}>
                Fixed
              </Badge>
            )}
            {flaky && (
              <Badge tone="warn" icon={Shuffle}>
                Flaky
              </Badge>
            )}
            {checks.length > 0 && (
              <button
                type="button"
                className="link min-h-6 text-left text-sm"
                aria-expanded={open}
                onClick={() => setOpen(!open)}
              >
                {counted(checks.length, "check")}
                {idle > 0 && `, ${idle} passing without the skill`}
              </button>
            )}
          </div>
          <p className="wrap-anywhere line-clamp-1 text-sm text-text-3">{visible(input)}</p>
        </th>
        {SIDES.map((side) => (
          <Td key={side} className="py-2">
            <TryMarks
              {...row[side]}
              subject={`case ${id}, ${names[side]}`}
              run={runs[side]}
              inPlace={inPlace}
            />
          </Td>
        ))}
      </tr>
      {open &&
        checks.map((check) => (
          <tr key={check.name} className="bg-bg-subtle align-top text-sm text-text-2">
            <th scope="row" className="wrap-anywhere py-1 pr-3 pl-8 font-normal">
              {visible(check.name)}
              {check.showsNothing && (
                <span className="block text-warn">
                  Passes with and without the skill, so it shows nothing about it.
                </span>
              )}
            </th>
            {SIDES.map((side) => (
              <td
                key={side}
                className={clsx(
                  "px-3 py-1 tabular-nums",
                  check[side].passed < check[side].tried && "font-medium text-bad",
                )}
              >
                {check[side].tried > 0 ? `${describeTries(check[side])} passed` : "Not checked"}
              </td>
            ))}
          </tr>
        ))}
    </tbody>
  );
}
