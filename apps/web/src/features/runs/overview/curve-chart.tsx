"use client";

import { type Curve, type CurvePoint, epochTicks, linesOf, searchSpans } from "@whetstone/core/curve";
import { percent, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";

import { nameEpoch, OutcomeBadge } from "./outcome-badge";

/** Past this many epochs, figures beside the marks would run into each other. */
const MOST_LABELLED = 12;
const TICK = { fill: "var(--color-text-3)", fontSize: 11 };

type MarkProps = {
  x?: number;
  y?: number;
  point?: CurvePoint;
  label: ((value: number) => string) | null;
  crowded: boolean;
};

function Mark({ x, y, point, label, crowded }: MarkProps): ReactNode {
  if (!point || point.tried === null || x === undefined || y === undefined) return null;
  const rejected = point.outcome === "rejected";
  return (
    <g transform={`translate(${x} ${y})`} data-mark={point.outcome}>
      {rejected ? (
        <path d="M-4-4 4 4M4-4-4 4" strokeWidth={1.5} className="stroke-text-3" />
      ) : (
        <circle
          r={point.outcome === "kept" ? 5 : 4}
          strokeWidth={1.5}
          className={point.outcome === "kept" ? "fill-accent stroke-bg" : "fill-bg stroke-text-2"}
        />
      )}
      {label && (
        <text
          y={rejected ? 18 : -10}
          textAnchor="middle"
          className={clsx(
            "tabular-nums",
            crowded && "max-sm:hidden",
            rejected ? "fill-text-3 text-xs max-sm:hidden" : "fill-text font-medium text-sm",
          )}
        >
          {label(point.tried / 100).replace("%", "")}
        </text>
      )}
    </g>
  );
}

function PointCard({ point, unit }: { point?: CurvePoint } & Pick<Curve, "unit">): ReactNode {
  if (!point) return null;
  const { epoch, search, outcome, tried } = point;
  return (
    <div className="space-y-1 rounded-md border bg-bg px-2.5 py-2 text-sm shadow-md">
      <p className="font-medium">
        {nameEpoch(epoch)}
        {search && `, search ${search}`} <OutcomeBadge outcome={outcome} />
      </p>
      <p className="text-text-2">
        {tried === null
          ? "Not measured"
          : unit === "score"
            ? percent(tried / 100)
            : `${signedPoints(tried / 100)} points`}
        {point.earlierRules !== undefined && ", under earlier rules"}
      </p>
    </div>
  );
}

export function CurveChart({ unit, points, ticks, lastEpoch }: Curve & { lastEpoch: number }): ReactNode {
  const write = unit === "score" ? percent : signedPoints;
  const still = { isAnimationActive: false, activeDot: false };
  return (
    <LineChart
      responsive
      accessibilityLayer={false}
      margin={{ top: 4, right: 16, bottom: 4, left: 4 }}
      style={{ position: "absolute", inset: 0, width: "100%", height: "100%" }}
    >
      <CartesianGrid vertical={false} syncWithTicks stroke="var(--color-border)" />
      <XAxis
        dataKey="epoch"
        type="number"
        domain={[0, lastEpoch]}
        ticks={epochTicks(lastEpoch)}
        tickFormatter={nameEpoch}
        tick={TICK}
        tickLine={false}
        interval="equidistantPreserveStart"
        stroke="var(--color-border-strong)"
        padding={{ left: 28, right: 28 }}
      />
      <YAxis
        domain={[Math.min(...ticks), Math.max(...ticks)]}
        ticks={ticks}
        interval={0}
        unit={unit === "score" ? "%" : undefined}
        width={48}
        tick={TICK}
        tickLine={false}
        axisLine={false}
        padding={{ top: 26, bottom: 26 }}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--color-border-strong)" }}
        content={({ label }) => <PointCard unit={unit} point={points.find(({ epoch }) => epoch === label)} />}
      />
      {searchSpans(points).map(({ search, from }) => (
        <ReferenceLine
          key={search}
          x={search === 1 ? 0 : from - 0.5}
          stroke="var(--color-border-strong)"
          strokeDasharray="2 3"
          label={{ ...TICK, value: `Search ${search}`, position: "insideTopLeft" }}
        />
      ))}
      {linesOf(points).map(({ corners, earlier }) => (
        <Line
          {...still}
          key={corners[0]?.epoch}
          data={corners}
          dataKey="best"
          type="stepAfter"
          stroke={earlier ? "var(--color-text-3)" : "var(--color-accent)"}
          strokeDasharray={earlier ? "4 4" : undefined}
          strokeWidth={1.5}
          dot={false}
        />
      ))}
      <Line
        {...still}
        data={points}
        dataKey="tried"
        stroke="none"
        dot={({ cx, cy, index }) => (
          <Mark
            crowded={lastEpoch > MOST_LABELLED / 2}
            key={index}
            x={cx}
            y={cy}
            point={points[index]}
            label={lastEpoch <= MOST_LABELLED ? write : null}
          />
        )}
      />
    </LineChart>
  );
}
