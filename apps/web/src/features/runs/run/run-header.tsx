"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Ban, Play, RotateCcw, Save } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Failure } from "@/components/failure";
import { InView } from "@/components/in-view";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Time } from "@/components/time";
import { DeleteButton } from "@/features/deletion/delete-button";
import { RequestReviewButton } from "@/features/reviews/request-review-button";
import { DownloadBestButton } from "@/features/skills/download-best-button";
import { formatDuration } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";
import { useCatalog } from "../../../lib/catalog";
import { RunBadge } from "../run-badge";
import { canResume, describeMethod, isActive, nameSubject } from "../status";
import type { Run } from "../types";
import { DownloadButton } from "./download-button";
import { ResumeButton } from "./resume-button";

export const RUNS_TRAIL = [{ label: "Runs", href: "/runs" }];

const QUIET_LINK = "rounded-xs underline decoration-border-strong underline-offset-3 hover:text-text";

function Facts({ run }: { run: Run }): ReactNode {
  const { skill, dataset } = run;
  const catalog = useCatalog();
  return (
    <>
      <Link
        href={run.routed ? "/library" : `/skills/${skill.id}?version=${skill.versionId}`}
        className={QUIET_LINK}
      >
        {nameSubject(run)}
      </Link>
      {" · "}
      <Link href={`/datasets/${dataset.id}?version=${dataset.versionId}`} className={QUIET_LINK}>
        {dataset.name} v{dataset.version}
      </Link>
      {` · ${describeMethod(catalog, run)} · ${run.targets.join(", ")} · `}
      {run.batchNumber !== null && (
        <>
          <Link href={`/library/batches/${run.batchNumber}`} className={QUIET_LINK}>
            batch {run.batchNumber}
          </Link>
          {" · "}
        </>
      )}
      <Time date={run.createdAt} />
      {run.status === "done" &&
        run.finishedAt &&
        ` · finished in ${formatDuration(run.finishedAt.getTime() - run.createdAt.getTime())}`}
    </>
  );
}

function Continuation({ continues, continuedAs }: Run): ReactNode {
  const link = (number: number): ReactNode => (
    <Link href={`/runs/${number}`} className="link underline">
      run {number}
    </Link>
  );
  if (continues === null && continuedAs === null) return null;
  return (
    <Notice tone="info">
      {continues !== null && (
        <>
          This run goes on from {link(continues)}, which reached a limit. Its calls and its cost include that
          run's.{" "}
        </>
      )}
      {continuedAs !== null && <>This run reached a limit, and was resumed as {link(continuedAs)}.</>}
    </Notice>
  );
}

function Saved({ created, number, skillId, skillVersionId }: Outputs["runs"]["saveBest"]): ReactNode {
  return (
    <Notice tone={created ? "good" : "info"} title={created ? "Saved." : "Already saved."}>
      <Link href={`/skills/${skillId}?version=${skillVersionId}`} className="link underline">
        Version {number}
      </Link>{" "}
      holds the best text of this run. The live version has not changed.
    </Notice>
  );
}

export function RunHeader({ run }: { run: Run }): ReactNode {
  const { runs } = useTRPC();
  const client = useQueryClient();
  const input = { runNumber: run.number };
  const shared = {
    onMutate: forgetOutcomes,
    onSettled: () => client.invalidateQueries(runs.get.queryFilter(input)),
  };
  const cancel = useMutation(runs.cancel.mutationOptions(shared));
  const resume = useMutation(runs.resume.mutationOptions(shared));
  const save = useMutation(runs.saveBest.mutationOptions(shared));
  const [downloadError, setDownloadError] = useState<Error | null>(null);
  const actions = [cancel, resume, save];

  function forgetOutcomes(): void {
    for (const action of actions) if (action.isError) action.reset();
    setDownloadError(null);
  }

  const error = actions.find((action) => action.error)?.error ?? downloadError;
  const canRun = useCan("runs:write");
  const asksForLimits =
    (run.limitReached !== null && run.continuedAs === null) ||
    (canResume(run) && run.usage.lost.timedOut > 0);
  const reviewable =
    run.method === null
      ? run.status === "done" && !run.onLiveVersion && !run.routed && !run.config.review
      : run.best > 0 && !isActive(run);
  const hasBest = run.method !== null && run.best > 0 && !isActive(run);
  const canSave = useCan("skills:write") && hasBest;
  return (
    <>
      <PageHeader
        title={`Run ${run.number}`}
        breadcrumbs={RUNS_TRAIL}
        badge={run.status !== "done" && <RunBadge run={run} />}
        description={<Facts run={run} />}
        actions={
          <>
            <DownloadButton {...input} file="report" onError={setDownloadError} />
            <DownloadButton {...input} file="download" onError={setDownloadError} />
            {hasBest && <DownloadBestButton {...input} onError={setDownloadError} />}
            <DeleteButton runNumber={run.number} />
            {canRun && !run.routed && !run.config.review && (
              <ButtonLink href={`/runs/new?from=${run.number}`} icon={RotateCcw}>
                Run again
              </ButtonLink>
            )}
            {canSave && (
              <Button icon={Save} busy={save.isPending} onClick={() => save.mutate(input)}>
                Save as a version
              </Button>
            )}
            {reviewable && (
              <RequestReviewButton {...input} variant={canResume(run) ? "secondary" : "primary"} />
            )}
            {canRun && isActive(run) && (
              <Button
                variant="danger"
                icon={Ban}
                busy={cancel.isPending}
                onClick={() => cancel.mutate(input)}
              >
                Cancel
              </Button>
            )}
            {canRun && asksForLimits && <ResumeButton run={run} />}
            {canRun && canResume(run) && !asksForLimits && (
              <Button
                variant="primary"
                icon={Play}
                busy={resume.isPending}
                onClick={() => resume.mutate(input)}
              >
                Resume
              </Button>
            )}
          </>
        }
      />
      <div aria-live="polite" className="*:mb-4">
        <Continuation {...run} />
        <Failure error={error} />
        {save.data && canSave && (
          <InView result={save.data}>
            <Saved {...save.data} />
          </InView>
        )}
      </div>
    </>
  );
}
