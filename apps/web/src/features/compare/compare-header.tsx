import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { PageHeader } from "@/components/page-header";
import { RequestReviewButton } from "@/features/reviews/request-review-button";

import { pairsOf, winnerOf } from "./pairs";
import type { View } from "./types";
import { describeClaim, nameRun } from "./wording";

export function CompareHeader({ numbers, view }: { numbers: number[]; view?: View }): ReactNode {
  const [first, ...rest] = view ? pairsOf(view).map(describeClaim) : [];
  const headline = first && (
    <p role="status" className="text-text-2">
      <strong className="font-medium text-text">{first}</strong> {rest.join(" ")}
    </p>
  );
  const winner = view && winnerOf(view);
  const actions = (
    <>
      <ButtonLink href={numbers.length > 0 ? `/runs?runs=${numbers.join(",")}` : "/runs"}>
        Change runs
      </ButtonLink>
      {winner && winner.method !== null && winner.best > 0 && (
        <RequestReviewButton runNumber={winner.number} variant="primary">
          Request review of {nameRun(winner)}
        </RequestReviewButton>
      )}
    </>
  );
  return (
    <PageHeader
      title="Compare runs"
      breadcrumbs={[{ label: "Runs", href: "/runs" }]}
      description={headline}
      actions={actions}
    />
  );
}
