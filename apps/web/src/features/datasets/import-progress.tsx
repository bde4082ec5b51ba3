import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";

import { formatBytes, formatCount, formatNumber } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";
import type { Sent } from "@/lib/upload-progress";

const POLL_MS = 400;

type Progress = Outputs["datasets"]["progress"];

/** Returns the progress text and, when it is known, the share that is done. */
function describe(progress: Progress, sent: Sent | undefined): [text: string, share?: number] {
  if (!sent && progress === null) return ["Sending the file…"];
  if (sent && sent.bytes < sent.total)
    return [`Sent ${formatBytes(sent.bytes)} of ${formatBytes(sent.total)}…`, sent.bytes / sent.total];
  if (progress === null || progress.stage === "reading") return ["Reading the file…"];
  const cases = formatCount(progress.cases, "case");
  if (progress.stage === "splitting") return [`Splitting ${cases}…`];
  return [`Saved ${formatNumber(progress.saved)} of ${cases}…`, progress.saved / progress.cases];
}

type ImportProgressProps = { progressTag: string; sent: Sent | undefined };

/** Shows progress while a file is sent, read or saved. Nothing appears if that finishes quickly. */
export function ImportProgress({ progressTag, sent }: ImportProgressProps): ReactNode {
  const options = { refetchInterval: POLL_MS, initialData: null, staleTime: POLL_MS, gcTime: 0 };
  const { data } = useQuery(useTRPC().datasets.progress.queryOptions({ progressTag }, options));
  const [known, setKnown] = useState<Progress>(null);
  if (data && data !== known) setKnown(data);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, POLL_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;
  const [text, share] = describe(known, sent);
  const percent = share === undefined ? undefined : Math.floor(100 * share);
  return (
    <div className="sticky top-0 z-10 mb-2 space-y-1.5 bg-bg py-2">
      <p role="status" className="text-sm text-text-2">
        {text}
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
