"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Columns } from "@/components/columns";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { Time } from "@/components/time";
import { RunGrid } from "@/features/runs/grid/grid-card";
import { LIST_REFRESH_MS } from "@/features/runs/status";
import { useTRPC } from "@/lib/trpc";
import { ActivityCard } from "./activity-card";
import { Changes } from "./changes/changes";
import { ChecksCard } from "./checks/checks-card";
import { Clashes } from "./clashes/clashes";
import { DecisionCard } from "./decision-card";
import { ReviewActions } from "./review-actions";
import { ReviewBadge } from "./review-badge";
import { StateNotice } from "./state-notice";
import { StrandedText } from "./stranded-text";
import { ThreadCard } from "./thread";
import { isUndecided, type Review } from "./types";
import { WholeTextButton } from "./whole-text-dialog";
import { describeEdits } from "./wording";

const TRAIL = [{ label: "Reviews", href: "/reviews" }];
const REFRESH_MS = 10_000;

function Summary({ review }: { review: Review }): ReactNode {
  const { number, requestedByName, skill, base, version, runNumber, createdAt } = review;
  const edits = describeEdits(review);
  return (
    <p>
      Review {number} · {requestedByName} {isUndecided(review) ? "asks" : "asked"} to replace v{base.number}{" "}
      of{" "}
      <Link href={`/skills/${skill.id}?tab=history`} className="link">
        {skill.name}
      </Link>
      {version && version.id !== base.id && ` with v${version.number}`} · {edits.text}
      {edits.run && (
        <>
          {" "}
          <Link href={`/runs/${runNumber}`} className="link">
            Run {runNumber}
          </Link>
        </>
      )}{" "}
      · opened <Time date={createdAt} />
      <span className="wide:not-focus-within:sr-only">
        {" · "}
        <a href="#checks" className="link whitespace-nowrap">
          Go to the checks
        </a>
      </span>
    </p>
  );
}

function ReviewView({ review }: { review: Review }): ReactNode {
  // The page refreshes itself, so a colleague's change must not slip under an approval unnoticed.
  const [readRevision, setReadRevision] = useState(review.revision);
  const onRevised = ({ revision }: { revision: number }): void =>
    setReadRevision((read) => (revision === read + 1 ? revision : read));
  const { theseCases } = review.checks;
  const side = (
    <>
      <ChecksCard review={review} />
      {isUndecided(review) && (
        <DecisionCard
          review={review}
          changedMeanwhile={review.revision > readRevision}
          onRead={() => setReadRevision(review.revision)}
        />
      )}
      {!isUndecided(review) && <WholeTextButton review={review} />}
      <ThreadCard review={review} />
      <ActivityCard review={review} />
    </>
  );
  return (
    <>
      <PageHeader
        title={review.title}
        breadcrumbs={TRAIL}
        badge={<ReviewBadge state={review.state} />}
        description={<Summary review={review} />}
        actions={review.me.mayChange && <ReviewActions review={review} onRevised={onRevised} />}
      />
      <Columns side={side}>
        <StateNotice review={review} onRevised={onRevised} />
        <StrandedText review={review} />
        {review.merge ? (
          <Clashes review={review} merge={review.merge} onRevised={onRevised} />
        ) : (
          <Changes review={review} onRevised={onRevised} />
        )}
        {theseCases && (
          <RunGrid
            key={theseCases.runNumber}
            runNumber={theseCases.runNumber}
            names={{ before: `Version ${review.base.number}`, after: "This text" }}
          />
        )}
      </Columns>
    </>
  );
}

function refreshMs(review: Review | undefined): number | false {
  if (!review) return false;
  const runs = isUndecided(review) ? review.checks.verdict.runs : review.laterRuns;
  if (
    [...runs, ...(review.worth ? [review.worth] : [])].some(
      ({ status }) => status === "queued" || status === "running",
    )
  )
    return LIST_REFRESH_MS;
  return isUndecided(review) && REFRESH_MS;
}

export function ReviewPage({ number }: { number: number }): ReactNode {
  const query = useQuery(
    useTRPC().reviews.get.queryOptions(
      { reviewNumber: number },
      { refetchInterval: ({ state }) => refreshMs(state.data), gcTime: 0 },
    ),
  );
  return (
    <>
      {!query.data && <PageHeader title={`Review ${number}`} breadcrumbs={TRAIL} />}
      <QueryState query={query}>{(review) => <ReviewView key={number} review={review} />}</QueryState>
    </>
  );
}
