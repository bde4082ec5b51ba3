"use client";

import { useMutation } from "@tanstack/react-query";
import { dollars } from "@whetstone/core/wording";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { InView } from "@/components/in-view";
import { Notice } from "@/components/notice";
import { Time } from "@/components/time";
import { formatCount } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import type { Drafting } from "./use-drafting";

function describe({ drafted, repeats, unreadable, calls, costUsd }: Outputs["cases"]["draft"]): string {
  const dropped = [
    repeats > 0 && formatCount(repeats, "repeat or close copy", "repeats or close copies"),
    unreadable > 0 && formatCount(unreadable, "unreadable case"),
  ].filter(Boolean);
  const left = dropped.length > 0 ? ` Dropped: ${dropped.join(", and ")}.` : "";
  return `${formatCount(drafted, "case")} drafted in ${formatCount(calls, "call")}.${left} Cost: ${dollars(costUsd)}.`;
}

type StatusProps = { datasetId: string; drafting: Drafting };

function UnderWay({ datasetId, drafting: { drafts, refresh } }: StatusProps): ReactNode {
  const canCancel = useCan("datasets:write") && drafts.data?.underWay;
  const cancel = useMutation(useTRPC().cases.cancelDraft.mutationOptions({ onSettled: refresh }));
  return (
    <InView result>
      <div className="flex items-center gap-4 px-4 py-3">
        <p className="flex grow gap-2.5 text-text-2">
          <LoaderCircle className="mt-0.5 motion-safe:animate-spin" />
          The model is writing, which can take a few minutes. You can leave this page: the drafts will wait
          here.
        </p>
        {canCancel && (
          <Button size="sm" busy={cancel.isPending} onClick={() => cancel.mutate({ datasetId })}>
            Cancel drafting
          </Button>
        )}
      </div>
      <Failure error={cancel.error} title="Not cancelled." flush />
    </InView>
  );
}

/** Shows that a model is drafting, or how the last attempt ended, even if it was started from another page. */
export function DraftingStatus(props: StatusProps): ReactNode {
  const { underWay, error, last } = props.drafting;
  if (underWay) return <UnderWay {...props} />;
  if (error) return <Failure error={error} title="No cases were drafted." flush />;
  if (!last?.ending) return null;
  const { ending, at } = last;
  const when = (
    <span className="text-sm text-text-3">
      (<Time date={at} />)
    </span>
  );
  if (ending.kind === "failed") {
    return (
      <Notice tone="bad" title="No cases were drafted." flush>
        {ending.cause} {when}
      </Notice>
    );
  }
  return (
    <Notice flush>
      {ending.kind === "drafted"
        ? describe(ending)
        : "The drafting was cancelled. The provider may still charge for the call."}{" "}
      {when}
    </Notice>
  );
}
