"use client";

import { samplesCases } from "@whetstone/core/result";
import { counted } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

import { TabLink } from "../run/tab-link";
import type { Epoch, Run } from "../types";
import { AttemptCard } from "./attempt-card";
import { EditCard } from "./edit-card";
import { Evidence } from "./evidence";

function describeTraining(run: Run, { failures, train }: Epoch): string {
  if (!failures) return "";
  const sampled = train ? `, after trying ${counted(train.cases, "training case")}` : " from earlier epochs";
  const failed = samplesCases(run)
    ? `${counted(failures.count, "failure")} to learn from${sampled}`
    : `${formatNumber(failures.count)} of ${counted(train?.cases ?? 0, "training case")} failed`;
  const cut = failures.shown < failures.count;
  return cut
    ? `${failed}, and ${formatNumber(failures.shown)} fitted in the optimizer's prompt.`
    : `${failed}.`;
}

export function EpochDetails({ run, epoch }: { run: Run; epoch: Epoch }): ReactNode {
  const { applied, skipped, rationale, note } = epoch;
  const mutations = epoch.attempts.filter(({ origin }) => origin);
  const candidate = mutations.length > 0 ? undefined : epoch.attempts[0];
  const edits = [
    ...(mutations.length > 0 ? [] : applied).map((edit, index) => ({
      title: `Edit ${index + 1}`,
      edit,
      line: edit.line,
      screening: epoch.screenings.find(
        (each) =>
          each.edit.text === edit.text && each.edit.find === edit.find && each.edit.file === edit.file,
      ),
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
          {describeTraining(run, epoch)} {note}
        </p>
        {rationale && !applied.some(({ reason }) => reason === rationale) && (
          <p className="whitespace-pre-wrap">
            <span className="mr-1 text-text-3">Rationale</span> {rationale}
          </p>
        )}
        {epoch.outcome !== "failed" &&
          epoch.errors.map(({ message }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an epoch's record never changes.
            <p key={index}>An optimizer call gave nothing usable. {message}</p>
          ))}
      </div>
      {mutations.length > 0 && (
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-3">
          {mutations.map((attempt) => (
            <AttemptCard key={attempt.number} run={run} attempt={attempt} />
          ))}
        </div>
      )}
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
            <TabLink tab="cases" params={{ candidate: candidate.number, use: run.scoredOn }}>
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
