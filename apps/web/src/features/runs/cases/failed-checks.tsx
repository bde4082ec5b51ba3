import { X } from "lucide-react";
import type { ReactNode } from "react";

import { visible, visibleOutput } from "@/features/episodes/visible";

import type { Trial } from "../types";

/** The scored checks that a trial failed, a line or two for each. With none, it gives any other reason for its score. */
export function FailedChecks({
  trial: { checks, score, note },
  most,
}: {
  trial: Trial;
  most: number;
}): ReactNode {
  const failed = checks.filter(({ passed, unscored }) => !passed && !unscored);
  if (failed.length === 0)
    return score !== 1 && <p className="wrap-anywhere text-sm text-text-3">{visibleOutput(note)}</p>;
  return (
    <ul aria-label="Failed checks" className="space-y-0.5 text-sm">
      {failed.slice(0, most).map(({ name, evidence = "" }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two checks can have one name, and they never move.
        <li key={index} className="flex gap-1.5">
          <X className="mt-0.5 size-3.5 text-bad" />
          <span className="wrap-anywhere line-clamp-2 text-text-3">
            <span className="mr-1 text-text">{visible(name)}</span> {visibleOutput(evidence)}
          </span>
        </li>
      ))}
      {failed.length > most && <li className="pl-5 text-text-3">and {failed.length - most} more</li>}
    </ul>
  );
}
