"use client";

import { counted } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

import { TabLink } from "../run/tab-link";
import type { Epoch, Run } from "../types";
import { EditCard } from "./edit-card";
import { Evidence } from "./evidence";

function describeTraining({ failures, train }: Epoch): string {
  if (!failures || !train) return "";
  const failed = `${formatNumber(failures.count)} of ${counted(train.cases, "training case")} failed`;
  const cut = failures.shown < failures.count;
  return cut
    ? `${failed}, and ${formatNumber(failures.shown)} fitted in the optimizer's prompt.`
    : `${failed}.`;
}

export function EpochDetails({ run, epoch }: { run: Run; epoch: Epoch }): ReactNode {
  const { applied, skipped, rationale, note } = epoch;
  const candidate = run.candidates.find((made) => made.number > 0 && made.epoch === epoch.epoch);
  const edits = [
    ...applied.map((edit, index) => ({
      title: `Edit ${index + 1}`,
      edit,
      line: edit.line,
      whySkipped: undefined,
    })),
    ...skipped.map(({ edit, why }, index) => ({
      title: `Skipped edit ${index + 1}`,
      edit,
      line: undefined,
      whySkipped: why,
    })),
  ];
  return (
    <div className="space-y-3">
      <div className="wrap-anywhere space-y-1 text-sm text-text-2">
        <p>
          {describeTraining(epoch)} {note}
        </p>
        {rationale && (
          <p className="whitespace-pre-wrap">
            <span className="mr-1 text-text-3">Rationale</span> {rationale}
          </p>
        )}
      </div>
      {edits.length > 0 && (
        <div className={clsx("grid grid-cols-1 items-start gap-3", edits.length > 1 && "wide:grid-cols-2")}>
          {edits.map((props) => (
            <EditCard key={props.title} {...props}>
              {!props.whySkipped && props.edit.cases.length > 0 && (
                <Evidence runNumber={run.number} epoch={epoch.epoch} caseIds={props.edit.cases} />
              )}
            </EditCard>
          ))}
        </div>
      )}
      <div className="flex flex-wrap gap-x-5 gap-y-2 text-sm">
        {candidate && (
          <>
            <TabLink tab="changes" params={{ candidate: candidate.number }}>
              See the whole diff
            </TabLink>
            <TabLink tab="cases" params={{ candidate: candidate.number, use: "validation" }}>
              See its answers
            </TabLink>
          </>
        )}
        <TabLink tab="calls" params={{ callEpoch: epoch.epoch }}>
          See its calls
        </TabLink>
      </div>
    </div>
  );
}
