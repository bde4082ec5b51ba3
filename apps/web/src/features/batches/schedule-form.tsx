import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import { Field, Input, Select } from "@/components/field";
import { FormRow } from "@/features/new-run/form-row";
import type { ModelOption } from "@/features/new-run/models";
import { seenAfter } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import { BatchFields } from "./batch-fields";
import type { Schedule } from "./types";
import { useBatchForm } from "./use-batch-form";
import { useLatestBatch } from "./use-batches";
import { WEEKDAYS } from "./wording";

type Timing = Schedule["timing"];

function TimingRow({ timing, onChange }: { timing: Timing; onChange(timing: Timing): void }): ReactNode {
  const zones = [...new Set([timing.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <FormRow title="When">
      <Field label="Day">
        <Select
          value={timing.weekday ?? ""}
          onChange={({ target }) =>
            onChange({ ...timing, weekday: target.value ? Number(target.value) : null })
          }
        >
          <option value="">Every day</option>
          {WEEKDAYS.map((name, weekday) => (
            <option key={name} value={weekday}>
              Every {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Time of day">
        <Input
          type="time"
          value={timing.time}
          onChange={({ target }) => onChange({ ...timing, time: target.value })}
        />
      </Field>
      <Field label="Time zone">
        <Select
          value={timing.timeZone}
          onChange={({ target }) => onChange({ ...timing, timeZone: target.value })}
        >
          {zones.map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </Select>
      </Field>
    </FormRow>
  );
}

type ScheduleFormProps = { options: ModelOption[]; saved: Schedule | null; onClose(): void };

export function ScheduleForm({ options, saved, onClose }: ScheduleFormProps): ReactNode {
  const { batches } = useTRPC();
  const client = useQueryClient();
  const latest = useLatestBatch();
  const form = useBatchForm(options, saved?.settings ?? latest?.settings);
  const [opened] = useState(saved?.stamp ?? "none");
  const [timing, setTiming] = useState<Timing>(
    saved?.timing ?? {
      weekday: 1,
      time: "06:00",
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
  );
  const save = useMutation(
    batches.saveSchedule.mutationOptions({
      onSuccess: () => client.invalidateQueries(batches.schedule.pathFilter()).then(onClose),
    }),
  );
  const { settings, needsJudge, updating } = form;

  function submit(): void {
    if (!settings) return;
    const judge = needsJudge ? settings.judge : null;
    save.mutate({ timing, settings: { ...settings, judge }, seen: seenAfter(save.error, opened) });
  }

  return (
    <>
      <BatchFields form={form} planTitle="If it started now">
        <TimingRow timing={timing} onChange={setTiming} />
      </BatchFields>
      <Failure error={save.error} title="Not saved." className="mt-4" />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={!settings || updating} busy={save.isPending} onClick={submit}>
          Save schedule
        </Button>
      </DialogActions>
    </>
  );
}
