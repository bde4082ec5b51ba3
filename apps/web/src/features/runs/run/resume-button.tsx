"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { describeLosses } from "@whetstone/core/losses";
import { counted, dollars } from "@whetstone/core/wording";
import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Field, Input } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { toNumber } from "@/features/new-run/draft";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";

import { useCatalog } from "../../../lib/catalog";
import { toText } from "../tuning";
import type { Run } from "../types";

/** Twice this is the longest time-out that a run can have. */
const HALF_AN_HOUR_MS = 1_800_000;

type LimitName = "maxCostUsd" | "maxCalls" | "timeoutMs";

type LimitProps = { name: LimitName; label: string; hint: string; value: number; raise: boolean };

/** A field for a new limit. If this limit stopped the run, the field starts at twice its old value. */
function LimitField({ name, label, hint, value, raise }: LimitProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input
        name={name}
        inputMode="decimal"
        autoComplete="off"
        required
        defaultValue={toText(useCatalog(), name, raise ? 2 * value : value)}
      />
    </Field>
  );
}

function describeResume({ status, number, method, paired, plan }: Run): string {
  if (status !== "done") return "The run continues from where it stopped, and reuses its saved answers.";
  const opens = method === null ? plan.opensSealed : paired !== null;
  const again = paired?.folds
    ? " Only the last search goes on. The verdict keeps the first three as they are."
    : opens
      ? " If the new run tests the sealed cases again, a good verdict is more likely to be luck."
      : "";
  return `A new run goes on from where this one ended, with its answers and its cost so far. Run ${number} keeps its result.${again}`;
}

function ResumeDialog({ run, onClose }: { run: Run; onClose(): void }): ReactNode {
  const { runs } = useTRPC();
  const catalog = useCatalog();
  const client = useQueryClient();
  const router = useWorkspaceRouter();
  const resume = useMutation(
    runs.resume.mutationOptions({
      async onSuccess({ runNumber }) {
        if (runNumber !== run.number) router.push(`/runs/${runNumber}`);
        await client.invalidateQueries(runs.get.queryFilter({ runNumber: run.number }));
        onClose();
      },
    }),
  );
  const { config, usage, calls, limitReached } = run;

  function submit(fields: Record<string, string>): void {
    const limits = Object.entries(fields).map(([name, text]) => [
      name,
      toNumber(catalog, name as LimitName, text.trim().replace(/^\$/, "")),
    ]);
    resume.mutate({ ...Object.fromEntries(limits), runNumber: run.number });
  }

  const interrupted =
    calls.lost > 0 ? `, and ${counted(calls.lost, "more was", "more were")} interrupted` : "";
  return (
    <FormDialog
      title={`Resume run ${run.number}`}
      description={describeResume(run)}
      submitLabel="Resume"
      change={resume}
      onSubmit={submit}
      onClose={onClose}
    >
      {config.maxCostUsd !== null && (
        <LimitField
          name="maxCostUsd"
          label="Spending limit, in US dollars"
          hint={`For the whole run. It was ${dollars(config.maxCostUsd)}, and the cost so far is ${dollars(usage.costUsd)}. ${describeLosses(usage.lost)}`}
          value={config.maxCostUsd}
          raise={limitReached === "cost"}
        />
      )}
      <LimitField
        name="maxCalls"
        label="Call budget"
        hint={`For the whole run. It was ${counted(config.maxCalls, "call")}. The run has made ${counted(calls.made, "call")}${interrupted}.`}
        value={config.maxCalls}
        raise={limitReached === "budget"}
      />
      {usage.lost.timedOut > 0 && (
        <LimitField
          name="timeoutMs"
          label="Time-out in seconds"
          hint={`It was ${config.timeoutMs / 1000} s, and ${counted(usage.lost.timedOut, "request")} timed out.`}
          value={config.timeoutMs}
          raise={run.status === "paused" && config.timeoutMs <= HALF_AN_HOUR_MS}
        />
      )}
    </FormDialog>
  );
}

/** Resumes a run that a limit or a time-out has stopped, after asking for new limits. */
export function ResumeButton({ run }: { run: Run }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={run.status === "done" ? "secondary" : "primary"}
        icon={Play}
        onClick={() => setOpen(true)}
      >
        {run.limitReached ? "Resume with a higher limit" : "Resume"}
      </Button>
      {open && <ResumeDialog run={run} onClose={() => setOpen(false)} />}
    </>
  );
}
