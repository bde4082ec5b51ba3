import { changedSetting } from "@whetstone/server/setting";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { describeSetting } from "@/features/compare/setting-wording";

import { EpisodeLink } from "../episode-link";
import { FilesCard } from "../files-card";
import { EpisodeBadges, OutcomeNotice } from "../outcome";
import { trailTo } from "../trail";
import type { Placed } from "../types";
import { useFolds } from "../use-folds";
import { visible } from "../visible";
import { describeEffort, nameTry, nameVersion } from "../wording";
import { PairedChecksCard } from "./checks-card";
import { SIDE_NAMES, SideMark, Sides } from "./sides";
import { StepsCard } from "./steps-card";

function Heading({ run, episode, side }: Placed & { side: number }): ReactNode {
  const { callKey, candidate, model, trial, work } = episode;
  const repeat = nameTry(run, episode.secondRound, trial?.repeat);
  return (
    <div className="wrap-anywhere min-w-0 grow space-y-1">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="flex items-center gap-2 font-semibold text-md">
          <SideMark side={side} /> Run {run.number} · {nameVersion(run, candidate)}
        </h2>
        <EpisodeBadges run={run} episode={episode} />
        <EpisodeLink runNumber={run.number} callKey={callKey} className="ml-auto text-sm">
          Open {SIDE_NAMES[side]} alone
        </EpisodeLink>
      </div>
      <p className="text-sm text-text-3">{[model, ...repeat, ...describeEffort(episode)].join(" · ")}</p>
      {work && (
        <p className="text-sm text-text-3">
          Read or ran:{" "}
          <span className="font-mono text-text-2">
            {visible(work.read.join(", ")) || "no file of the skill"}
          </span>
        </p>
      )}
      <OutcomeNotice episode={episode} />
    </div>
  );
}

function Files({ episode: { work, files }, side }: Pick<Placed, "episode"> & { side: number }): ReactNode {
  const folds = useFolds(`file${SIDE_NAMES[side]}`);
  return work ? (
    <FilesCard title={`Files that ${SIDE_NAMES[side]} changed`} files={files} folds={folds} />
  ) : (
    <div />
  );
}

export function PairView({ left, right }: Record<"left" | "right", Placed>): ReactNode {
  const changed = changedSetting(left.run.config, right.run.config);
  const ids = new Set([left.episode.caseId, right.episode.caseId]);
  return (
    <>
      <PageHeader
        title={`Case ${[...ids].join(" / ")}, side by side`}
        breadcrumbs={trailTo(left.run.number)}
      />
      <div className="space-y-4">
        {changed.length > 0 && (
          <Notice tone="warn" title="More than the skill differs.">
            {changed.map((name) => describeSetting(name, left.run, right.run)).join(" ")}
          </Notice>
        )}
        <Card>
          <Sides
            labelled={false}
            left={<Heading {...left} side={0} />}
            right={<Heading {...right} side={1} />}
            className="py-3"
          />
        </Card>
        <PairedChecksCard left={left.episode.checks} right={right.episode.checks} />
        <StepsCard left={left.episode.steps} right={right.episode.steps} />
        <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
          <Files episode={left.episode} side={0} />
          <Files episode={right.episode} side={1} />
        </div>
      </div>
    </>
  );
}
