import type { Interval } from "@whetstone/core";
import { percent } from "@whetstone/core/wording";
import type { ReactNode } from "react";

const TICKS = [0, 25, 50, 75, 100];

const at = (share: number): string => `${share * 100}%`;

/** A score and its interval, on a scale from 0% to 100%. */
export function IntervalPlot({ mean, low, high }: Interval & { mean: number }): ReactNode {
  return (
    <div className="px-5">
      <svg
        role="img"
        aria-label={`${percent(mean)}, with a 95% interval from ${percent(low)} to ${percent(high)}`}
        textAnchor="middle"
        className="h-19 w-full overflow-visible tabular-nums"
      >
        <text x={at(mean)} y={16} className="fill-text font-semibold text-md">
          {percent(mean)}
        </text>
        <g className="stroke-accent" strokeWidth={1.5}>
          <line x1={at(low)} x2={at(high)} y1={31} y2={31} strokeWidth={8} opacity={0.18} />
          <line x1={at(low)} x2={at(high)} y1={31} y2={31} />
          <line x1={at(low)} x2={at(low)} y1={25} y2={37} />
          <line x1={at(high)} x2={at(high)} y1={25} y2={37} />
        </g>
        <circle cx={at(mean)} cy={31} r={5} strokeWidth={2} className="fill-accent stroke-bg" />
        <line x1={0} x2="100%" y1={52.5} y2={52.5} className="stroke-border-strong" />
        {TICKS.map((tick) => (
          <g key={tick}>
            <line x1={`${tick}%`} x2={`${tick}%`} y1={52} y2={57} className="stroke-border-strong" />
            <text x={`${tick}%`} y={71} className="fill-text-3 text-xs">
              {tick}%
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
