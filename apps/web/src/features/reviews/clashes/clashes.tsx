"use client";

import { useMutation } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";
import { type RevisingProps, useRevising } from "../revising";
import type { Merge } from "../types";
import { ClashCard } from "./clash-card";

/** Lists the places that both sides of a merge changed. It is shown instead of the edits until all are settled. */
export function Clashes({ merge, ...props }: RevisingProps & { merge: Merge }): ReactNode {
  const { kind, version, total, unsettled, clashes } = merge;
  const { seen, options } = useRevising(props);
  const finish = useMutation(useTRPC().reviews.settle.mutationOptions(options));
  const { mayChange } = props.review.me;
  const listed = clashes.filter(({ choice }) => !choice).length;
  return (
    <>
      <div role="status">
        <Notice tone="warn" title={`${unsettled} of ${counted(total, "clash", "clashes")} left to settle.`}>
          {kind === "live"
            ? `This review and v${version.number}, which went live meanwhile, changed the same or adjacent lines.`
            : `The new v${version.number} changes lines at or beside those that were unticked or touched up in this review. Choosing the new version's side of a clash undoes that change.`}{" "}
          {mayChange
            ? "Choose a side for each clash, or write the text."
            : `${props.review.requestedByName} or a reviewer must settle each clash.`}{" "}
          The edits are then shown again, and the review can be approved.
          {listed < unsettled && ` The first ${listed} are below, and the rest follow as those are settled.`}
          {mayChange && unsettled === 0 && (
            <div className="mt-2 text-text">
              <Button
                size="sm"
                busy={finish.isPending}
                onClick={() => finish.mutate({ ...seen, choice: { take: "mine" } })}
              >
                Finish the merge
              </Button>
              <Failure error={finish.error} className="mt-2" />
            </div>
          )}
        </Notice>
      </div>
      {clashes.map((clash) => (
        <ClashCard key={clash.key} {...props} merge={merge} clash={clash} />
      ))}
    </>
  );
}
