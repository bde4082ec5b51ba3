"use client";

import { useQuery } from "@tanstack/react-query";
import { isEarlier } from "@whetstone/core/rules";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Time } from "@/components/time";
import { ReviewList } from "@/features/reviews/review-list";
import { VerdictBadge } from "@/features/runs/run-badge";
import { ScoreFigure } from "@/features/runs/score-figure";
import { toCount } from "@/features/runs/url-values";
import { LiveBadge } from "@/features/skills/live-badge";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { type RollBack, RollBackDialog } from "./roll-back-dialog";

type Entry = Outputs["live"]["history"]["items"][number];

function Cause({ kind, review, actorName, from }: Entry): ReactNode {
  if (kind === "rollback") return `${actorName} rolled back from version ${from}`;
  if (!review) return `The first version${actorName && `, added by ${actorName}`}`;
  const names = review.approvers.map(({ name, changedText }) =>
    changedText ? `${name} (who changed the text)` : name,
  );
  return (
    <>
      {names.join(" and ")} approved it over version {from}, in{" "}
      <Link href={`/reviews/${review.number}`} className="link">
        review {review.number}
      </Link>
    </>
  );
}

function HistoryRow({ entry, live, action }: { entry: Entry; live: boolean; action: ReactNode }): ReactNode {
  const { to, review, note, createdAt, contentHash, measured } = entry;
  return (
    <li className="flex flex-wrap justify-between gap-x-6 gap-y-2 px-4 py-3">
      <div className="wrap-anywhere min-w-0 flex-1 basis-60 space-y-0.5">
        <div className="flex flex-wrap items-center gap-1.5">
          <h3 className="font-medium">Version {to}</h3>
          {live && <LiveBadge />}
          {review && <VerdictBadge verdict={review.verdict} />}
          {review?.rules && isEarlier(review.rules) && <Badge>Earlier grading rules</Badge>}
          {review?.approvers.some(({ selfApproved }) => selfApproved) && <Badge>Self-approved</Badge>}
        </div>
        <p className="text-text-2">
          <Cause {...entry} />, <Time date={createdAt} />.
        </p>
        {note && <p className="whitespace-pre-wrap text-text-2">“{note}”</p>}
        <p className="text-sm text-text-3">
          Content hash <code title={contentHash}>{contentHash.slice(0, 12)}</code>
        </p>
        {action}
      </div>
      <div className="wrap-anywhere max-w-64 sm:text-right">
        {measured ? (
          <>
            <ScoreFigure {...measured} />
            <p className="text-sm text-text-3">
              <Link href={`/runs/${measured.runNumber}`} className="link">
                Run {measured.runNumber}
              </Link>
              , {measured.dataset.name} v{measured.dataset.version}, {measured.targets.join(", ")}
            </p>
          </>
        ) : (
          <span className="text-text-3">Not measured</span>
        )}
      </div>
    </li>
  );
}

function OpenReviews({ skillId }: { skillId: string }): ReactNode {
  const reviews = useQuery(useTRPC().reviews.list.queryOptions({ show: "open", skillId })).data?.items ?? [];
  return (
    reviews.length > 0 && (
      <Card>
        <CardHeader title="Open reviews" />
        <ReviewList label="Open reviews" reviews={reviews} />
      </Card>
    )
  );
}

/** Each version that has been live, with its approval and its latest score. */
export function LiveHistory({ skillId }: { skillId: string }): ReactNode {
  const paging = usePaging("historyBefore");
  const query = useQuery(useTRPC().live.history.queryOptions({ skillId, cursor: toCount(paging.cursor) }));
  const canRollBack = useCan("skills:roll-back");
  const [rollBack, setRollBack] = useState<RollBack | null>(null);
  return (
    <div className="space-y-4">
      <OpenReviews skillId={skillId} />
      <Card>
        <CardHeader title="Live versions" note="Scores from different runs may not be comparable" />
        <QueryState query={query}>
          {({ items, nextCursor, liveVersionId }) => (
            <>
              <ol aria-label="Live versions" className="divide-y">
                {items.map((entry, index) => {
                  const { place, to: number, toVersionId: skillVersionId } = entry;
                  const newest = items.findIndex((other) => other.to === number) === index;
                  const action = canRollBack && newest && skillVersionId !== liveVersionId && (
                    <Button
                      size="sm"
                      icon={Undo2}
                      className="mt-1.5"
                      onClick={() =>
                        setRollBack({ number, skillVersionId, liveVersionId: liveVersionId ?? undefined })
                      }
                    >
                      Roll back to version {number}
                    </Button>
                  );
                  return (
                    <HistoryRow
                      key={place}
                      entry={entry}
                      live={index === 0 && !paging.cursor}
                      action={action}
                    />
                  );
                })}
              </ol>
              <Pager paging={paging} next={nextCursor} />
            </>
          )}
        </QueryState>
      </Card>
      {rollBack && <RollBackDialog {...rollBack} onClose={() => setRollBack(null)} />}
    </div>
  );
}
