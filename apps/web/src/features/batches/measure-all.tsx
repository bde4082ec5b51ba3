"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Ruler } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import type { ModelOption } from "@/features/new-run/models";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { BatchFields } from "./batch-fields";
import { ModelsDialog } from "./models-dialog";
import type { BatchSettings } from "./types";
import { useBatchForm } from "./use-batch-form";
import { isUnfinished, useLatestBatch } from "./use-batches";

type StartFormProps = { options: ModelOption[]; earlier: BatchSettings | undefined; onClose(): void };

function StartForm({ options, earlier, onClose }: StartFormProps): ReactNode {
  const { batches } = useTRPC();
  const client = useQueryClient();
  const form = useBatchForm(options, earlier);
  const start = useMutation(
    batches.start.mutationOptions({
      onSuccess: () => client.invalidateQueries(batches.list.pathFilter()).then(onClose),
    }),
  );
  const { settings, plan, updating, needsJudge } = form;
  return (
    <>
      <BatchFields form={form} planTitle="Plan" />
      <Failure error={start.error} title="Not started." className="mt-4" />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={updating || !plan?.parts.some(({ status }) => status === "waiting")}
          busy={start.isPending}
          onClick={() => settings && start.mutate({ ...settings, judge: needsJudge ? settings.judge : null })}
        >
          Start measuring
        </Button>
      </DialogActions>
    </>
  );
}

/** The button that starts a batch. Its form begins with the settings of the last one. */
export function MeasureAll(): ReactNode {
  const [open, setOpen] = useState(false);
  const latest = useLatestBatch();
  const close = (): void => setOpen(false);
  if (!useCan("runs:write")) return null;
  return (
    <>
      <Button variant="primary" icon={Ruler} disabled={isUnfinished(latest)} onClick={() => setOpen(true)}>
        Measure all
      </Button>
      {open && (
        <ModelsDialog
          title="Measure all"
          description="Compares each live skill with no skill on its linked task datasets, and routes the whole library's queries. It opens no sealed case."
          onClose={close}
        >
          {(options) => <StartForm options={options} earlier={latest?.settings} onClose={close} />}
        </ModelsDialog>
      )}
    </>
  );
}
