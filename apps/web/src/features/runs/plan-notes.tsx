import type { PlannedTime } from "@whetstone/core";
import { describeBuiltInPrices, type Prices, roughTime, TIME_BASES } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Stat } from "@/components/stat";

type Timed = { time?: PlannedTime | null | undefined };

export function TimeStat({ time }: Timed): ReactNode {
  if (!time?.typicalMs) return null;
  const [typical, most] = [roughTime(time.typicalMs), roughTime(time.mostMs)];
  return (
    <Stat label="Typical time" value={typical} note={most !== typical && `${most} with the most calls`} />
  );
}

/** What a plan's cost and time rest on. The children are sentences that come first. */
export function PlanNotes({
  time,
  prices = {},
  children,
}: Timed & { prices?: Prices | undefined; children?: ReactNode }): ReactNode {
  const [heading, ...lines] = describeBuiltInPrices(prices);
  return (
    <div className="wrap-anywhere space-y-1.5 px-4 py-2.5 text-sm text-text-3 empty:hidden">
      {children}
      {!!time?.typicalMs && <p>The time is what it takes {TIME_BASES[time.basis]}.</p>}
      {heading && (
        <div>
          {heading}
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
