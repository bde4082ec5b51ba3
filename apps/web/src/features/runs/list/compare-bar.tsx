import { Columns3, X } from "lucide-react";
import type { ReactNode } from "react";

import { Button, ButtonLink } from "@/components/button";

import { MOST_COMPARED, type Ticks } from "./ticks";

function describeTicks(count: number): string {
  if (count === 0) return "Tick two to four runs to compare them.";
  if (count === 1) return "Tick another to compare.";
  return count < MOST_COMPARED ? "" : "You can compare up to four runs.";
}

/** The bar names the ticked runs, since they may be on another page or filtered out. */
export function CompareBar({ numbers, set }: Ticks): ReactNode {
  return (
    <div className="sticky top-0 z-10 flex min-h-11 flex-wrap items-center gap-2 bg-bg px-4 py-2">
      {numbers.map((number) => (
        <Button
          key={number}
          size="sm"
          icon={X}
          aria-label={`Untick Run ${number}`}
          onClick={() => set(numbers.filter((other) => other !== number))}
        >
          Run {number}
        </Button>
      ))}
      <span role="status" className="grow text-sm text-text-3">
        {describeTicks(numbers.length)}
      </span>
      {numbers.length > 1 ? (
        <ButtonLink
          href={`/runs/compare?runs=${numbers.join(",")}&baseline=${numbers[0]}`}
          variant="primary"
          size="sm"
          icon={Columns3}
        >
          Compare
        </ButtonLink>
      ) : (
        <Button size="sm" icon={Columns3} disabled>
          Compare
        </Button>
      )}
    </div>
  );
}
