import { type Curve, type CurvePoint, curveOf } from "@whetstone/core/curve";
import { isEarlier } from "@whetstone/core/rules";
import { percent, signedPoints } from "@whetstone/core/wording";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { Table, TableBody, TableHead, Td, Th } from "@/components/table";
import { nameEpoch } from "@/features/runs/overview/outcome-badge";

import type { RunCurve } from "./curves-chart";
import { RunLabel } from "./series";
import type { Column, View } from "./types";

// The chart library is large, and the figures above should not wait for it.
const CurvesChart = dynamic(async () => (await import("./curves-chart")).CurvesChart, { ssr: false });

type Unit = Curve["unit"];

const UNITS = {
  score: {
    title: "Best score by epoch",
    note: "Measured on the cases that each run used to choose its edits",
  },
  gain: { title: "Gain by epoch", note: "The total gain of the edits that each run kept, in points" },
};
const CAUTION = "These figures are optimistic, so rank the runs by the paired difference above.";

function write(unit: Unit, point: CurvePoint | undefined, { run }: Column): string {
  if (!point) return "Not run";
  if (point.best === null) return "No score";
  const figure = (unit === "score" ? percent : signedPoints)(point.best / 100);
  return isEarlier(point.earlierRules ?? run.rules) ? `${figure} (earlier rules)` : figure;
}

function CurvesCard({ unit, curves }: { unit: Unit; curves: RunCurve[] }): ReactNode {
  const { title, note } = UNITS[unit];
  const lastEpoch = Math.max(...curves.flatMap(({ points }) => points.map(({ epoch }) => epoch)));
  const legend = (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 text-sm text-text-2">
      {curves.map(({ column, points }) => (
        <li key={column.run.number} className="flex gap-1.5">
          <RunLabel column={column} />{" "}
          <span className="font-medium text-text tabular-nums">{write(unit, points.at(-1), column)}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <Card role="region" aria-label={title}>
      <CardHeader title={title} note={`${note}. ${CAUTION}`} actions={legend} />
      <div
        role="img"
        aria-label={`${title}. The table below has the figures.`}
        className="h-56 **:outline-none"
      >
        <CurvesChart unit={unit} curves={curves} lastEpoch={lastEpoch} />
      </div>
      <details>
        <summary className="px-4 py-2 text-sm text-text-2 -outline-offset-2">The figures as a table</summary>
        <Table label={`${title}, in figures`} className="border-t">
          <TableHead>
            <Th>Epoch</Th>
            {curves.map(({ column }) => (
              <Th key={column.run.number} numeric>
                <RunLabel column={column} />
              </Th>
            ))}
          </TableHead>
          <TableBody>
            {[...Array(lastEpoch + 1).keys()].map((epoch) => (
              <tr key={epoch}>
                <Th scope="row">{nameEpoch(epoch)}</Th>
                {curves.map(({ column, points }) => (
                  <Td key={column.run.number} numeric>
                    {write(
                      unit,
                      points.find((point) => point.epoch === epoch),
                      column,
                    )}
                  </Td>
                ))}
              </tr>
            ))}
          </TableBody>
        </Table>
      </details>
    </Card>
  );
}

/** A sum of gains and a score cannot share an axis, so each unit has a chart. A measuring run has no curve. */
export function CurvesCards({ columns }: View): ReactNode {
  const curves = columns.map((column) => ({ column, ...curveOf(column.run.epochs, column.run.config) }));
  return (["score", "gain"] as const).map((unit) => {
    const own = curves.filter((curve) => curve.unit === unit && curve.points.length > 0);
    return own.length > 0 && <CurvesCard key={unit} unit={unit} curves={own} />;
  });
}
