import { FEWEST_CASES_TO_FOLD } from "@whetstone/core/limits";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { FileWarnings } from "@/components/file-warnings";
import { Stat, Stats } from "@/components/stat";
import { formatCount, formatNumber } from "@/lib/format";

import type { Facets } from "./edit/types";
import { SealingNote } from "./sealing-note";
import type { DatasetVersion, Selection } from "./types";
import { graderName } from "./version-words";

const SHOWN_IDS = 12;

function casesNamed({ caseIds = [] }: DatasetVersion["warnings"][number]): ReactNode {
  if (caseIds.length === 0) return null;
  return (
    <span className="text-sm text-text-3">
      {caseIds.length === 1 ? "Case" : "Cases"} {caseIds.slice(0, SHOWN_IDS).join(", ")}
      {caseIds.length > SHOWN_IDS && " and more"}
    </span>
  );
}

function Growth({ count, children }: { count: number; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 px-4 py-3">
      <div className="min-w-0 grow basis-64">
        <p className="font-medium">
          {count} of the {FEWEST_CASES_TO_FOLD} cases that a verdict needs
        </p>
        <div aria-hidden className="mt-2 h-1.5 rounded-full bg-bg-muted">
          <div
            className="h-full rounded-full bg-accent"
            style={{ width: `${(100 * count) / FEWEST_CASES_TO_FOLD}%` }}
          />
        </div>
      </div>
      {children}
    </div>
  );
}

type CountsCardProps = Selection & {
  facets: Facets | undefined;
  /** A button for adding cases, shown while the dataset is too small for a verdict. */
  grow: ReactNode;
};

export function CountsCard({ dataset, version, facets, grow }: CountsCardProps): ReactNode {
  const { caseCount, runnableCount, questionCount, sealedCount, labelCount } = version;
  const ofAll = `of ${formatNumber(caseCount)}`;
  return (
    <Card>
      <Stats>
        <Stat
          label="Cases"
          value={formatNumber(caseCount)}
          note={runnableCount < caseCount && `${formatNumber(runnableCount)} can be run`}
        />
        <Stat
          label="Distinct questions"
          value={formatNumber(questionCount)}
          note={questionCount < caseCount ? "copies count once" : "no copies"}
        />
        {dataset.kind === "trigger" ? (
          <Stat label="Should trigger" value={formatNumber(version.shouldTriggerCount)} note={ofAll} />
        ) : (
          <Stat
            label="Grader"
            value={graderName(version)}
            note={labelCount > 0 && formatCount(labelCount, "label")}
          />
        )}
        {facets && facets.modelWritten > 0 && (
          <Stat
            label="Model-written"
            value={formatNumber(facets.modelWritten)}
            note={sealedCount > 0 ? `${ofAll}, ${formatNumber(facets.modelWrittenSealed)} sealed` : ofAll}
          />
        )}
        <Stat label="Sealed" value={formatNumber(sealedCount)} note={`of ${formatNumber(runnableCount)}`} />
        <Stat
          label={version.inFolds ? "Opened for a verdict" : "Sealed set opened"}
          value={formatCount(dataset.openings, "time")}
          note="by runs on any version or dataset"
        />
      </Stats>
      <FileWarnings warnings={version.warnings} action={casesNamed} />
      {grow && <Growth count={Math.min(runnableCount, questionCount)}>{grow}</Growth>}
      <SealingNote {...version} />
    </Card>
  );
}
