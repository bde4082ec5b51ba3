"use client";

import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { ReviewList } from "@/features/reviews/review-list";
import { useWaiting } from "@/features/reviews/use-reviews";

const TITLE = "Reviews waiting for you";

export function WaitingReviews(): ReactNode {
  const { data } = useWaiting();
  if (!data?.total) return null;
  const more = data.nextCursor !== null && (
    <Link href="/reviews?show=waiting" className="link text-sm">
      All {data.total}
    </Link>
  );
  return (
    <Card>
      <CardHeader title={TITLE} actions={more} />
      <ReviewList label={TITLE} reviews={data.items} />
    </Card>
  );
}
