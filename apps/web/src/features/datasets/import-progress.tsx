import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type ReactNode, useState } from "react";

import { formatCount, formatNumber } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";

const POLL_MS = 400;

type Progress = Outputs["datasets"]["progress"];

function describe(progress: Progress): string {
  if (progress === null) return "Sending the file…";
  if (progress.stage === "reading") return "Reading the file…";
  const cases = formatCount(progress.cases, "case");
  return progress.stage === "splitting"
    ? `Splitting ${cases}…`
    : `Saved ${formatNumber(progress.saved)} of ${cases}…`;
}

/** Shown while a file is sent, read or saved. One that is done at once shows nothing. */
export function ImportProgress({ progressTag }: { progressTag: string }): ReactNode {
  const options = { refetchInterval: POLL_MS, initialData: null, staleTime: POLL_MS, gcTime: 0 };
  const { data, isFetchedAfterMount } = useQuery(
    useTRPC().datasets.progress.queryOptions({ progressTag }, options),
  );
  const [known, setKnown] = useState<Progress>(null);
  if (data && data !== known) setKnown(data);
  if (!isFetchedAfterMount) return null;
  const percent = known?.stage === "saving" ? Math.floor((100 * known.saved) / known.cases) : undefined;
  return (
    <div className="mb-4 space-y-1.5">
      <p role="status" className="text-sm text-text-2">
        {describe(known)}
      </p>
      <div
        role="progressbar"
        aria-label="Progress of the import"
        aria-valuenow={percent}
        className={clsx(
          "h-2 overflow-hidden rounded-xs bg-border",
          percent === undefined && "motion-safe:animate-pulse",
        )}
      >
        <div
          className="h-full bg-accent motion-safe:transition-[width]"
          style={{ width: `${percent ?? 0}%` }}
        />
      </div>
    </div>
  );
}
