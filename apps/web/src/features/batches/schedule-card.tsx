import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { CalendarClock } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Failure } from "@/components/failure";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { Time } from "@/components/time";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { ModelsDialog } from "./models-dialog";
import { ScheduleForm } from "./schedule-form";
import type { Schedule } from "./types";
import { describeBudget, describeTiming } from "./wording";

function Saved({ timing, settings, nextAt, ownerName, missed }: Schedule): ReactNode {
  const next = nextAt.toLocaleDateString("en-US", { dateStyle: "full", timeZone: timing.timeZone });
  const models = settings.targets.map(({ modelId }) => modelId).join(", ");
  return (
    <>
      <CardBody className="wrap-anywhere">
        <p className="font-medium">{describeTiming(timing)}</p>
        <p className="text-text-3">
          Each batch measures on {models}, within {describeBudget(settings)}. The next is due on {next}.{" "}
          {ownerName} set this schedule.
        </p>
      </CardBody>
      {missed && (
        <Notice tone="warn" flush title="The last scheduled batch did not start.">
          {missed.reason} (<Time date={missed.at} />)
        </Notice>
      )}
    </>
  );
}

export function ScheduleCard(): ReactNode {
  const { batches } = useTRPC();
  const client = useQueryClient();
  const query = useQuery(batches.schedule.queryOptions());
  const remove = useMutation(
    batches.removeSchedule.mutationOptions({
      onSuccess: () => client.invalidateQueries(batches.schedule.pathFilter()),
    }),
  );
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const saved = query.data;
  const actions = useCan("runs:write") && saved !== undefined && (
    <>
      {saved && (
        <Button size="sm" busy={remove.isPending} onClick={() => remove.mutate()}>
          Turn off
        </Button>
      )}
      <Button size="sm" icon={CalendarClock} onClick={() => setOpen(true)}>
        {saved ? "Change schedule" : "Set a schedule"}
      </Button>
    </>
  );
  return (
    <Card role="region" aria-label="Schedule">
      <CardHeader title="Schedule" actions={actions} />
      <QueryState query={query}>
        {(schedule) =>
          schedule ? (
            <Saved {...schedule} />
          ) : (
            <CardBody className="text-text-3">
              There is no schedule. A daily or weekly batch shows when a change to a skill or a model has made
              something worse.
            </CardBody>
          )
        }
      </QueryState>
      <Failure flush error={remove.error} />
      {open && (
        <ModelsDialog
          title="Schedule Measure all"
          description="Each batch starts in your name, and needs a call budget or a spending limit."
          onClose={close}
        >
          {(options) => <ScheduleForm options={options} saved={saved ?? null} onClose={close} />}
        </ModelsDialog>
      )}
    </Card>
  );
}
