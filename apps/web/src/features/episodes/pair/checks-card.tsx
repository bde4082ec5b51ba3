import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardHeader } from "@/components/card";

import { CheckIcon, rankOf } from "../checks-card";
import { LongOutput } from "../long-output";
import type { ShownCheck } from "../types";
import { visible, visibleOutput } from "../visible";
import { Sides } from "./sides";

type Row = { left: ShownCheck | undefined; right: ShownCheck | undefined };

const differs = ({ left, right }: Row): boolean => left?.passed !== right?.passed;

/** Pairs checks by name. Those that went differently come first, and then those that both failed. */
function pairChecks(lefts: readonly ShownCheck[], rights: readonly ShownCheck[]): Row[] {
  const unpaired = [...rights];
  const rows = lefts.map((left): Row => {
    const index = unpaired.findIndex(({ name }) => name === left.name);
    return { left, right: index < 0 ? undefined : unpaired.splice(index, 1)[0] };
  });
  const rank = (row: Row): number => (differs(row) || !row.left ? -1 : rankOf(row.left));
  return [...rows, ...unpaired.map((right) => ({ left: undefined, right }))].sort(
    (a, b) => rank(a) - rank(b),
  );
}

function Result({ check }: { check: ShownCheck }): ReactNode {
  return (
    <>
      <CheckIcon check={check} />
      <div className="wrap-anywhere min-w-0">
        {visible(check.name)} {check.unscored && <Badge>Not scored</Badge>}
        {check.evidence && (
          <LongOutput text={visibleOutput(check.evidence)} className="text-sm text-text-3" />
        )}
      </div>
    </>
  );
}

export function PairedChecksCard({ left, right }: Record<"left" | "right", ShownCheck[]>): ReactNode {
  const rows = pairChecks(left, right);
  if (rows.length === 0) return null;
  const different =
    left.length > 0 &&
    right.length > 0 &&
    `${rows.filter(differs).length} of ${rows.length} went differently`;
  return (
    <Card role="region" aria-label="Checks">
      <CardHeader title="Checks" note={different} />
      <ul className="divide-y">
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two checks can have one name, and the rows never move.
          <li key={index}>
            <Sides
              left={row.left && <Result check={row.left} />}
              right={row.right && <Result check={row.right} />}
              className="py-2"
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
