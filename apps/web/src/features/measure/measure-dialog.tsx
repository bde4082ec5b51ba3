"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Dialog } from "@/components/dialog";
import { QueryState } from "@/components/query-state";
import { Skeleton } from "@/components/skeleton";
import { modelOptions } from "@/features/new-run/models";
import { useLibrary } from "@/features/runs/use-library";
import { useTRPC } from "@/lib/trpc";
import { setUrlState } from "@/lib/use-url-state";

import { MeasureForm, type Measuring } from "./measure-form";

type MeasureDialogProps = Measuring & {
  title: string;
  description?: ReactNode;
  /** The run whose dataset, models and settings are the defaults. It is ignored if it has been deleted. */
  fromRunNumber?: number | undefined;
  onClose(): void;
};

/** Sets up a measuring run of one text against another. It closes once `onStart` has succeeded. */
export function MeasureDialog({
  title,
  description,
  fromRunNumber,
  onClose,
  onStart,
  ...subjects
}: MeasureDialogProps): ReactNode {
  const trpc = useTRPC();
  const library = useLibrary();
  const connections = useQuery(trpc.connections.list.queryOptions());
  const earlier = useQuery(
    trpc.runs.get.queryOptions(fromRunNumber === undefined ? skipToken : { runNumber: fromRunNumber }),
  );

  // The rows of the New run form keep their choice of dataset in the address.
  const forget = (): void => setUrlState({ dataset: null, datasetVersion: null });
  function close(): void {
    forget();
    onClose();
  }
  const start: Measuring["onStart"] = async (choice) => {
    await onStart(choice);
    onClose();
  };

  return (
    <Dialog wide title={title} description={description} onClose={close}>
      <QueryState query={library}>
        {(loaded) => (
          <QueryState query={connections}>
            {(list) =>
              earlier.isLoading ? (
                <Skeleton />
              ) : (
                <MeasureForm
                  {...subjects}
                  library={loaded}
                  models={modelOptions(list)}
                  earlier={earlier.data}
                  onStart={start}
                  onCancel={close}
                />
              )
            }
          </QueryState>
        )}
      </QueryState>
    </Dialog>
  );
}
