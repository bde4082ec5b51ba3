"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";
import { RunLink, resultOf } from "./checks/verdict-check";
import type { Review } from "./types";
import { useRefresh } from "./use-reviews";

/** Shows the results of runs that finished after the review was decided. */
export function LaterRuns({ review }: { review: Review }): ReactNode {
  const markRead = useMutation(useTRPC().reviews.markRead.mutationOptions(useRefresh()));
  const runs = review.laterRuns.filter(({ status }) => status === "done");
  if (runs.length === 0) return null;
  const isWorse =
    review.state === "approved" &&
    runs.some(({ verdict, onTheseCases }) => verdict === "worse" || onTheseCases?.answer === "worse");
  return (
    <Notice
      tone={isWorse ? "bad" : "info"}
      title={
        isWorse
          ? "This text was found worse after it was approved."
          : `A result came after it was ${review.state}.`
      }
    >
      {runs.map((run) => (
        <p key={run.runNumber}>
          <RunLink {...run} /> {resultOf(run)}.
        </p>
      ))}
      {isWorse && (
        <p>
          To go back to v{review.base.number},{" "}
          <Link href={`/skills/${review.skill.id}?tab=history`} className="link underline">
            roll back from the History tab
          </Link>
          .
        </p>
      )}
      {runs.some(({ unread }) => unread) && (
        <Button
          size="sm"
          className="mt-2 text-text"
          busy={markRead.isPending}
          onClick={() => markRead.mutate({ reviewNumber: review.number })}
        >
          Mark as read
        </Button>
      )}
      <Failure error={markRead.error} className="mt-2" />
    </Notice>
  );
}
