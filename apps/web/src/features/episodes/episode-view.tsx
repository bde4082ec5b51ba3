import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { PageHeader } from "@/components/page-header";

import { episodeAddress } from "./address";
import { ChecksCard } from "./checks-card";
import { FilesCard } from "./files-card";
import { OthersCard } from "./others-card";
import { EpisodeBadges, OutcomeNotice } from "./outcome";
import { ReadingCard } from "./reading-card";
import { TimelineCard } from "./steps/timeline-card";
import { trailTo } from "./trail";
import type { Placed } from "./types";
import { useFolds } from "./use-folds";
import { describeEffort, nameTry, nameVersion } from "./wording";

export function EpisodeView({ run, episode }: Placed): ReactNode {
  const [stepFolds, fileFolds] = [useFolds("step"), useFolds("file")];
  const { caseId, candidate, model, trial, work, files, nextFailing } = episode;
  const repeat = nameTry(run, episode.secondRound, trial?.repeat);
  return (
    <>
      <PageHeader
        title={`Case ${caseId}`}
        breadcrumbs={trailTo(run.number)}
        badge={<EpisodeBadges run={run} episode={episode} />}
        description={[nameVersion(run, candidate), model, ...repeat, ...describeEffort(episode)].join(" · ")}
        actions={
          nextFailing !== null && (
            <ButtonLink
              icon={ArrowRight}
              href={episodeAddress({ runNumber: run.number, callKey: nextFailing })}
            >
              Next failing case
            </ButtonLink>
          )
        }
      />
      <div className="space-y-4">
        <OutcomeNotice episode={episode} />
        {/* The checks say why it failed, so on a narrow screen they come before the timeline. */}
        <div className="grid grid-cols-1 wide:grid-cols-[minmax(0,1fr)_24rem] items-start gap-4">
          <section
            aria-label="Result"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
            tabIndex={0}
            className="wide:sticky wide:top-4 wide:order-last wide:max-h-[calc(100dvh-2rem)] space-y-4 wide:overflow-y-auto rounded-lg relative"
          >
            <ChecksCard {...{ run, episode, stepFolds, fileFolds }} />
            <OthersCard run={run} episode={episode} />
            {work && <ReadingCard work={work} />}
          </section>
          <div className="space-y-4">
            <TimelineCard episode={episode} datasetId={run.dataset.id} folds={stepFolds} />
            {work && <FilesCard title="Files changed" files={files} folds={fileFolds} />}
          </div>
        </div>
      </div>
    </>
  );
}
