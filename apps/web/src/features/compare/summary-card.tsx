import { isEarlier } from "@whetstone/core/rules";
import { dollars, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter } from "@/components/card";
import { Link } from "@/components/link";
import { Table, TableBody } from "@/components/table";
import { RunScore } from "@/features/runs/list/run-score";
import { nameCandidate } from "@/features/runs/run/candidates";
import { RunBadge } from "@/features/runs/run-badge";
import type { Run } from "@/features/runs/types";
import { formatNumber } from "@/lib/format";
import { setUrlState } from "@/lib/use-url-state";

import { Difference, Range } from "./difference";
import { pairsOf, wantsMeasuring, winnerOf } from "./pairs";
import { CELL, ColumnsRow, LABEL, ROW, RowLabel } from "./run-columns";
import { RunLabel } from "./series";
import { SettingsRows } from "./settings-rows";
import type { Column, View } from "./types";
import { nameRun } from "./wording";

function Heading({ column }: { column: Column }): ReactNode {
  const { run, claim } = column;
  return (
    <th scope="col" className={clsx(CELL, "lg:py-3")}>
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <RunLabel column={column}>
          <Link href={`/runs/${run.number}`} className="rounded-xs font-semibold text-md hover:underline">
            {nameRun(run)}
          </Link>
        </RunLabel>{" "}
        {claim ? (
          <button
            type="button"
            className="link min-h-6 text-sm"
            onClick={() => setUrlState({ baseline: String(run.number), after: null })}
          >
            Make baseline
          </button>
        ) : (
          <Badge>Baseline</Badge>
        )}
      </div>
    </th>
  );
}

function OwnVerdict({ run }: { run: Run }): ReactNode {
  const { paired, method, skill } = run;
  const against = method === null ? nameCandidate(run, 0).toLowerCase() : `version ${skill.version}`;
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <RunBadge run={run} />
      {paired && (
        <>
          {" "}
          <span className="font-medium tabular-nums">{signedPoints(paired.gain.mean)}</span>{" "}
          <Range {...paired.gain} />{" "}
          <span className="w-full text-sm text-text-3">
            against {against}
            {isEarlier(run.rules) && ", under earlier rules"}
          </span>
        </>
      )}
    </div>
  );
}

function Spend({ run: { calls, usage } }: { run: Run }): ReactNode {
  return (
    <span className="tabular-nums">
      {formatNumber(calls.made)} · {usage.costUsd === null ? "cost unknown" : dollars(usage.costUsd)}
      {calls.lost > 0 && (
        <span className="block text-sm text-text-3">
          {formatNumber(calls.lost)} got no usable answer, and may still be billed
        </span>
      )}
    </span>
  );
}

export function SummaryCard(view: View): ReactNode {
  const { columns, baseline } = view;
  const pairs = pairsOf(view);
  const gains = pairs.flatMap(({ claim }) => claim.gain ?? []);
  const span = {
    low: Math.min(...gains.map(({ low }) => low)),
    high: Math.max(...gains.map(({ high }) => high)),
  };
  const toMeasure = winnerOf(view) ? undefined : pairs.find(wantsMeasuring)?.run;
  return (
    <Card>
      <Table label="Runs side by side" className="table-fixed max-lg:block">
        <thead className="border-b bg-bg-subtle max-lg:block">
          <tr className={ROW}>
            <th
              scope="col"
              className={clsx(LABEL, "text-sm text-text-3 max-lg:hidden lg:w-1/5 lg:align-middle")}
            >
              Each run's best text
            </th>
            {columns.map((column) => (
              <Heading key={column.run.number} column={column} />
            ))}
          </tr>
        </thead>
        <TableBody className="max-lg:block">
          <ColumnsRow
            label={<RowLabel note="Gain and 95% interval">Its own verdict</RowLabel>}
            columns={columns}
          >
            {({ run }) => <OwnVerdict run={run} />}
          </ColumnsRow>
          <ColumnsRow label={<RowLabel note="On each run's own cases">Score</RowLabel>} columns={columns}>
            {({ run }) => <RunScore run={run} />}
          </ColumnsRow>
          <ColumnsRow
            wide
            label={
              <RowLabel note="Case by case, in points, with its 95% interval">
                Paired difference from the baseline
              </RowLabel>
            }
            columns={columns}
          >
            {({ run, claim }) =>
              claim ? (
                <Difference {...{ run, baseline, claim, span }} primary={run === toMeasure} />
              ) : (
                <span className="text-text-3">Baseline</span>
              )
            }
          </ColumnsRow>
          <ColumnsRow label={<RowLabel>Calls and cost</RowLabel>} columns={columns}>
            {({ run }) => <Spend run={run} />}
          </ColumnsRow>
        </TableBody>
        <SettingsRows {...view} />
      </Table>
      {gains.length > 0 && (
        <CardFooter>
          The difference counts only unseen cases. A case is unseen if it was not used for training or
          validation by either run, or by an earlier run that produced its starting text.
          {gains.length > 1 &&
            " The intervals are not adjusted for comparing several runs, so the top run looks a little better than it is."}
        </CardFooter>
      )}
    </Card>
  );
}
