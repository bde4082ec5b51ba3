import type { ReactNode } from "react";

const WIDTHS = ["w-2/5", "w-4/5", "w-3/5", "w-2/3"];

/** A placeholder for content that is loading. */
export function Skeleton(): ReactNode {
  return (
    <div role="status" className="space-y-4 p-4 motion-safe:animate-pulse">
      <span className="sr-only">Loading</span>
      {WIDTHS.map((width) => (
        <div key={width} className={`h-4 rounded-sm bg-bg-muted ${width}`} />
      ))}
    </div>
  );
}
