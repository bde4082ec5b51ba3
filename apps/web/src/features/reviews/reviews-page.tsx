"use client";

import { useQuery } from "@tanstack/react-query";
import { GitPullRequest } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { PageHeader } from "@/components/page-header";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Tabs } from "@/components/tabs";
import { toCount } from "@/features/runs/url-values";
import { useTRPC } from "@/lib/trpc";

import { ReviewList } from "./review-list";
import { useWaiting } from "./use-reviews";

const SHOWS = {
  open: {
    label: "Open",
    empty: "No open reviews",
    hint: "A review asks to make a new version of a skill live. Request one from a finished run, or from a version on a skill's page.",
  },
  waiting: {
    label: "Waiting for me",
    empty: "Nothing waits for you",
    hint: "Reviews that you can approve show here, your own when they need a change, and any that was found worse after you approved it.",
  },
  closed: {
    label: "Closed",
    empty: "No closed reviews",
    hint: "Approved, rejected and withdrawn reviews are kept here.",
  },
};

type Show = keyof typeof SHOWS;

function Reviews({ show }: { show: Show }): ReactNode {
  const paging = usePaging(`${show}After`);
  const query = useQuery(useTRPC().reviews.list.queryOptions({ show, cursor: toCount(paging.cursor) }));
  const { label, empty, hint } = SHOWS[show];
  return (
    <Card>
      <QueryState query={query}>
        {({ items, nextCursor }) => (
          <>
            {items.length > 0 ? (
              <ReviewList label={label} reviews={items} />
            ) : (
              <EmptyState
                icon={GitPullRequest}
                title={empty}
                action={show === "open" && <ButtonLink href="/runs">See runs</ButtonLink>}
              >
                {hint}
              </EmptyState>
            )}
            <Pager paging={paging} next={nextCursor} />
          </>
        )}
      </QueryState>
    </Card>
  );
}

export function ReviewsPage(): ReactNode {
  const waiting = useWaiting().data?.total;
  const tabs = (Object.keys(SHOWS) as Show[]).map((show) => ({
    id: show,
    label: SHOWS[show].label,
    count: show === "waiting" ? waiting : undefined,
    content: <Reviews show={show} />,
  }));
  return (
    <>
      <PageHeader title="Reviews" description="Only an approval makes a new version of a skill live." />
      <Tabs label="Reviews" param="show" tabs={tabs} />
    </>
  );
}
