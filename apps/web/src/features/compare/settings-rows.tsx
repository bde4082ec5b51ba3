import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { TableBody } from "@/components/table";
import { LongText } from "@/features/datasets/long-text";
import { rowsOf } from "@/features/runs/run/settings-tab";
import type { Run } from "@/features/runs/types";
import { useUrlState } from "@/lib/use-url-state";

import { useCatalog } from "../../lib/catalog";
import { ColumnsRow, RowLabel } from "./run-columns";
import type { View } from "./types";

export function SettingsRows({ columns, baseline }: View): ReactNode {
  const [settings, setSettings] = useUrlState("settings");
  const catalog = useCatalog();
  const byRun = new Map(columns.map(({ run }) => [run, new Map(rowsOf(catalog, run))]));
  const settingOf = (run: Run, label: string): string | undefined => byRun.get(run)?.get(label);
  // A setting that does not apply to a run is not counted as a difference. The "What to do" row already explains it.
  const valuesOf = (runs: Run[], label: string): Set<string> =>
    new Set(runs.flatMap((run) => settingOf(run, label) ?? []));
  const runs = [...byRun.keys()];

  const labels = new Set([...byRun.values()].flatMap((rows) => [...rows.keys()]));
  labels.delete("Started");
  const different = [...labels].filter((label) => valuesOf(runs, label).size > 1);
  const identical = [...labels].filter((label) => !different.includes(label));
  const everyRunHas = identical.every((label) => runs.every((run) => settingOf(run, label) !== undefined));
  const unfolded = settings === "all";
  return (
    <TableBody className="border-t max-lg:block">
      <tr className="bg-bg-subtle max-lg:block">
        <th
          scope="rowgroup"
          colSpan={columns.length + 1}
          className="px-4 py-2 font-medium text-sm max-lg:block"
        >
          <div className="flex flex-wrap justify-between gap-x-4 text-text-2">
            {different.length > 0 ? "Settings that differ" : "No setting differs"}
            {identical.length > 0 && (
              <button
                type="button"
                className="link font-normal"
                aria-expanded={unfolded}
                onClick={() => setSettings(unfolded ? "" : "all")}
              >
                {unfolded ? "Hide" : "Show"}{" "}
                {counted(identical.length, everyRunHas ? "identical setting" : "other setting")}
              </button>
            )}
          </div>
        </th>
      </tr>
      {[...different, ...(unfolded ? identical : [])].map((label) => (
        <ColumnsRow key={label} label={<RowLabel>{label}</RowLabel>} columns={columns}>
          {({ run }) => {
            const value = settingOf(run, label);
            return (
              <div className="flex flex-wrap items-center gap-x-2">
                {value === undefined ? (
                  <span className="text-text-3">Does not apply</span>
                ) : (
                  <LongText text={value} />
                )}{" "}
                {valuesOf([run, baseline], label).size > 1 && <Badge>Differs</Badge>}
              </div>
            );
          }}
        </ColumnsRow>
      ))}
    </TableBody>
  );
}
