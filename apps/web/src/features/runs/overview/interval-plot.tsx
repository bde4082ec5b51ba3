import type { Interval } from "@whetstone/core";
import { percent, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

type Estimate = Interval & { mean: number };

/** Ticks are in points. */
type Scale = { ticks: number[]; write(share: number): string; writeTick(tick: number): string };

const COLOURS = { good: "text-good", bad: "text-bad", plain: "text-accent" };

function Plot({
  mean,
  low,
  high,
  scale,
  tone,
  bare,
  margin,
}: Estimate & { scale: Scale; bare?: boolean; margin?: number; tone: keyof typeof COLOURS }): ReactNode {
  const { ticks, write, writeTick } = scale;
  const [least, most] = [Math.min(...ticks), Math.max(...ticks)];
  const at = (share: number): string => `${((share * 100 - least) / (most - least)) * 100}%`;
  return (
    <div className="px-5">
      <svg
        role="img"
        aria-label={`${write(mean)}, with a 95% interval from ${write(low)} to ${write(high)}`}
        textAnchor="middle"
        className={clsx("h-19 w-full overflow-visible tabular-nums", COLOURS[tone])}
      >
        {least < 0 && <line x1={at(0)} x2={at(0)} y1={21} y2={52} className="stroke-text-2" />}
        {margin !== undefined && (
          <>
            <line
              x1={at(-margin)}
              x2={at(-margin)}
              y1={21}
              y2={52}
              strokeDasharray="3 2"
              className="stroke-text-2"
            />
            <text x={at(-margin)} dx={4} y={48} textAnchor="start" className="fill-text-3 text-xs">
              margin
            </text>
          </>
        )}
        {!bare && (
          <text x={at(mean)} y={16} className="fill-text font-semibold text-md">
            {write(mean)}
          </text>
        )}
        <g className="stroke-current" strokeWidth={1.5}>
          <line x1={at(low)} x2={at(high)} y1={31} y2={31} strokeWidth={8} opacity={0.18} />
          <line x1={at(low)} x2={at(high)} y1={31} y2={31} />
          <line x1={at(low)} x2={at(low)} y1={25} y2={37} />
          <line x1={at(high)} x2={at(high)} y1={25} y2={37} />
        </g>
        <circle cx={at(mean)} cy={31} r={5} strokeWidth={2} className="fill-current stroke-bg" />
        <line x1={0} x2="100%" y1={52.5} y2={52.5} className="stroke-border-strong" />
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={at(tick / 100)} x2={at(tick / 100)} y1={52} y2={57} className="stroke-border-strong" />
            <text x={at(tick / 100)} y={71} className="fill-text-3 text-xs">
              {writeTick(tick)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

/** A score and its interval, on a scale from 0% to 100%. */
export function ScorePlot(estimate: Estimate): ReactNode {
  const scale = { ticks: [0, 25, 50, 75, 100], write: percent, writeTick: (tick: number) => `${tick}%` };
  return <Plot {...estimate} scale={scale} tone="plain" />;
}

type GainPlotProps = Estimate & {
  /** What the scale must cover, so that several plots can share one. */
  span?: Interval;
  /** Hides the figure above the mark. */
  bare?: boolean;
  /** Marks the loss that a run must rule out to be no worse. */
  margin?: number;
};

/** A gain and its interval, on a scale that always shows zero. */
export function GainPlot({ span, ...estimate }: GainPlotProps): ReactNode {
  const covered = span ?? estimate;
  const [low, high] = [
    Math.min(covered.low * 100, -100 * (estimate.margin ?? 0.01)),
    Math.max(covered.high * 100, 1),
  ];
  const step = [5, 10, 25].find((size) => high - low <= size * 5) ?? 50;
  const first = Math.floor(low / step);
  const ticks = Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
  const writeTick = (tick: number): string => signedPoints(tick / 100).slice(0, -2);
  const tone = estimate.low > 0 ? "good" : estimate.high < 0 ? "bad" : "plain";
  return <Plot {...estimate} scale={{ ticks, write: signedPoints, writeTick }} tone={tone} />;
}
