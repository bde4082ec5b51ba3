import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

type SplitBarProps = { train: number; validation: number; sealed: number };

/** How many cases each split has: a bar, with its figures beneath. */
export function SplitBar({ train, validation, sealed }: SplitBarProps): ReactNode {
  const splits = [
    { label: "Training", count: train, colour: "bg-border-strong" },
    { label: "Validation", count: validation, colour: "bg-control" },
    { label: "Sealed", count: sealed, colour: "bg-text", locked: true },
  ];
  return (
    <div>
      <div aria-hidden className="flex h-2 gap-0.5">
        {splits.map(
          ({ label, count, colour }) =>
            count > 0 && (
              <div key={label} className={`min-w-1 rounded-xs ${colour}`} style={{ flexGrow: count }} />
            ),
        )}
      </div>
      <dl className="mt-2.5 space-y-1.5">
        {splits.map(({ label, count, colour, locked }) => (
          <div key={label} className="flex justify-between">
            <dt className="flex items-center gap-2 text-text-2">
              <span className={`size-2 rounded-xs ${colour}`} />
              {label}
              {locked && <Lock className="size-3 text-text-3" />}
            </dt>
            <dd className="tabular-nums">{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
