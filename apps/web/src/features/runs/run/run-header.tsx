"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Ban, Download, Play, RotateCcw, Save } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Time } from "@/components/time";
import { download } from "@/lib/download";
import { errorMessage } from "@/lib/errors";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { RunBadge } from "../run-badge";
import { canResume, describeMethod, isActive } from "../status";
import type { Run } from "../types";

export const RUNS_TRAIL = [{ label: "Runs", href: "/runs" }];

const QUIET_LINK = "rounded-xs underline decoration-border-strong underline-offset-3 hover:text-text";

function Facts({ run }: { run: Run }): ReactNode {
  const { skill, dataset } = run;
  return (
    <>
      <Link href={`/skills/${skill.id}?version=${skill.versionId}`} className={QUIET_LINK}>
        {skill.name} v{skill.version}
      </Link>
      {" · "}
      <Link href={`/datasets/${dataset.id}?version=${dataset.versionId}`} className={QUIET_LINK}>
        {dataset.name} v{dataset.version}
      </Link>
      {` · ${describeMethod(run)} · ${run.targets.join(", ")} · `}
      <Time date={run.createdAt} />
    </>
  );
}

function Saved({ created, number, skillId, skillVersionId }: Outputs["runs"]["saveBest"]): ReactNode {
  return (
    <Notice tone={created ? "good" : "info"} title={created ? "Saved." : "Saved before."}>
      <Link href={`/skills/${skillId}?version=${skillVersionId}`} className="link underline">
        Version {number}
      </Link>{" "}
      holds the best of this run. The live version has not changed.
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
  const fetchJson = useMutation({
    onMutate: forgetOutcomes,
    mutationFn: () => client.fetchQuery(runs.download.queryOptions(input, { gcTime: 0 })),
    onSuccess: (json) => download(`run-${run.number}.json`, json, "application/json"),
  });
  const actions = [cancel, resume, save, fetchJson];

  function forgetOutcomes(): void {
    for (const action of actions) if (action.isError) action.reset();
  }

  const error = actions.find((action) => action.error)?.error;
  const canRun = useCan("runs:write");
  const canSave = useCan("skills:write") && run.best > 0 && !isActive(run);
  return (
    <>
      <PageHeader
        title={`Run ${run.number}`}
        breadcrumbs={RUNS_TRAIL}
        badge={run.status !== "done" && <RunBadge run={run} />}
        description={<Facts run={run} />}
        actions={
          <>
            <Button icon={Download} busy={fetchJson.isPending} onClick={() => fetchJson.mutate()}>
              Download JSON
            </Button>
            {canRun && (
              <ButtonLink href={`/runs/new?from=${run.number}`} icon={RotateCcw}>
                Run again
              </ButtonLink>
            )}
            {canSave && (
              <Button
                variant={canResume(run) ? "secondary" : "primary"}
                icon={Save}
                busy={save.isPending}
                onClick={() => save.mutate(input)}
              >
                Save as a version
              </Button>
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
            {canRun && canResume(run) && (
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
        {error && <Notice tone="bad">{errorMessage(error)}</Notice>}
        {save.data && canSave && <Saved {...save.data} />}
      </div>
    </>
  );
}
