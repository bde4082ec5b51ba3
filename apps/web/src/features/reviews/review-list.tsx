import { counted } from "@whetstone/core/wording";
import { TrendingDown } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Link } from "@/components/link";
import { Time } from "@/components/time";

import { ReviewBadge } from "./review-badge";
import type { ReviewHeading } from "./types";

export function ReviewList({ label, reviews }: { label: string; reviews: ReviewHeading[] }): ReactNode {
  return (
    <ul aria-label={label} className="divide-y">
      {reviews.map(
        ({ number, title, state, skill, requestedByName, createdAt, comments, worseRunNumber }) => (
          <li
            key={number}
            className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 px-4 py-2.5"
          >
            <div className="min-w-0 grow basis-60">
              <Link
                href={`/reviews/${number}`}
                className="block truncate rounded-xs font-medium hover:underline"
              >
                {title}
              </Link>
              <p className="wrap-anywhere text-sm text-text-3">
                Review {number} · {skill.name} · {requestedByName} asked <Time date={createdAt} />
                {comments > 0 && ` · ${counted(comments, "comment")}`}
              </p>
            </div>
            {worseRunNumber === null ? (
              <ReviewBadge state={state} />
            ) : (
              <Badge tone="bad" icon={TrendingDown}>
                Run {worseRunNumber} found it worse after you approved
              </Badge>
            )}
          </li>
        ),
      )}
    </ul>
  );
}
