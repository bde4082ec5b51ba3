import { X } from "lucide-react";
import type { ReactNode } from "react";

import { EpisodeLink } from "@/features/episodes/episode-link";

import { FailedChecks } from "../cases/failed-checks";
import { TabLink } from "../run/tab-link";
import { TallyFigure } from "../triggers/tally";
import type { Tally, Trial } from "../types";

type CaseBriefProps = {
  runNumber: number;
  id: string;
  input: string;
  trials: Trial[];
  tally: Tally | null;
  className?: string;
};

/** A case in two or three lines, with its first failed answer. */
export function CaseBrief({ runNumber, id, input, trials, tally, className }: CaseBriefProps): ReactNode {
  const failed = trials.find(({ score }) => score !== null && score < 1);
  const unmet = failed?.judgements.filter(({ passed }) => !passed) ?? [];
  if (failed?.work) {
    return (
      <li className={className}>
        <div className="flex items-baseline justify-between gap-3">
          <span className="truncate">{input}</span>
          <EpisodeLink
            runNumber={runNumber}
            callKey={failed.callKey}
            className="max-w-1/3 shrink-0 truncate text-sm"
          >
            Case {id}
          </EpisodeLink>
        </div>
        <FailedChecks trial={failed} most={2} />
      </li>
    );
  }
  return (
    <li className={className}>
      <div className="flex items-baseline justify-between gap-3">
        <span className="truncate">{input}</span>
        <TabLink
          runNumber={runNumber}
          tab="cases"
          params={{ search: id }}
          className="max-w-1/3 shrink-0 truncate text-sm"
        >
          Case {id}
        </TabLink>
      </div>
      {tally && (
        <div className="mt-0.5 flex gap-2 *:flex *:flex-wrap *:gap-x-2">
          <span className="whitespace-nowrap text-sm text-text-3">
            Should {!tally.shouldTrigger && "not "}trigger
          </span>
          <TallyFigure tally={tally} />
        </div>
      )}
      {failed && !tally && (
        <div className="mt-0.5 flex gap-1.5 text-sm">
          <X role="img" aria-label="Failed" className="mt-0.5 size-3.5 text-bad" />
          <div className="flex min-w-0 flex-wrap gap-x-2">
            <code className="max-w-full truncate text-bad">{failed.brief || "(empty answer)"}</code>
            <span className="max-w-full truncate text-text-3">{failed.note}</span>
            {unmet.map(({ expectation, evidence }) => (
              <span key={expectation} className="w-full truncate text-text-3">
                <span className="text-text-2">Not met: {expectation}</span> {evidence}
              </span>
            ))}
          </div>
        </div>
      )}
    </li>
  );
}
