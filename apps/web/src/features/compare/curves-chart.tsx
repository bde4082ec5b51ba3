"use client";

import { type Curve, epochTicks, stretchesOf, ticksOf } from "@whetstone/core/curve";
import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from "recharts";

import { nameEpoch } from "@/features/runs/overview/outcome-badge";

import { Mark, seriesOf } from "./series";
import type { Column } from "./types";

export type RunCurve = Pick<Curve, "points"> & { column: Column };

type CurvesChartProps = Pick<Curve, "unit"> & { curves: RunCurve[]; lastEpoch: number };

/** Marks stand side by side, so that runs with equal figures do not hide each other. */
const MARK_GAP_PX = 7;
const AXIS = { tick: { fill: "var(--color-text-3)", fontSize: 11 }, tickLine: false };

export function CurvesChart({ unit, curves, lastEpoch }: CurvesChartProps): ReactNode {
  const drawn = curves.flatMap(({ points }) => points.map((point) => ({ ...point, tried: null })));
  const ticks = ticksOf(drawn, unit);
  return (
    <LineChart responsive accessibilityLayer={false} className="size-full">
      <CartesianGrid vertical={false} syncWithTicks stroke="var(--color-border)" />
      <XAxis
        {...AXIS}
        type="number"
        dataKey="epoch"
        ticks={epochTicks(lastEpoch)}
        domain={[0, Math.max(lastEpoch, 1)]}
        interval="equidistantPreserveStart"
        tickFormatter={nameEpoch}
        padding={{ left: 28, right: 36 }}
        stroke="var(--color-border-strong)"
      />
      <YAxis
        {...AXIS}
        width={48}
        axisLine={false}
        ticks={ticks}
        domain={[Math.min(...ticks), Math.max(...ticks)]}
        unit={unit === "score" ? "%" : undefined}
        padding={{ top: 16, bottom: 16 }}
      />
      {curves.flatMap(({ column, points }, place) =>
        stretchesOf(points).map((stretch) => (
          <Line
            key={`${column.run.number} ${stretch[0]?.epoch}`}
            data={stretch}
            dataKey="best"
            isAnimationActive={false}
            activeDot={false}
            stroke={seriesOf(column).colour}
            strokeDasharray={seriesOf(column).dashes}
            strokeWidth={1.5}
            dot={({ cx, cy, index }) =>
              typeof cx === "number" && typeof cy === "number" ? (
                <Mark
                  key={index}
                  column={column}
                  x={cx + (place - (curves.length - 1) / 2) * MARK_GAP_PX}
                  y={cy}
                />
              ) : null
            }
          />
        )),
      )}
    </LineChart>
  );
}
