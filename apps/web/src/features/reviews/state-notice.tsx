"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";

import { Failure } from "./failure";
import { type RevisingProps, useRevising } from "./revising";
import type { Review } from "./types";
import { useRefresh } from "./use-reviews";

function Stale(props: RevisingProps): ReactNode {
  const { base, live } = props.review.checks.base;
  const { seen, options } = useRevising(props);
  const move = useMutation(useTRPC().reviews.moveToLive.mutationOptions(options));
  const choice = (keepText: boolean, label: string): ReactNode => (
    <Button
      size="sm"
      busy={move.isPending && move.variables.keepText === keepText}
      onClick={() => move.mutate({ ...seen, keepText })}
    >
      {label}
    </Button>
  );
  return (
    <Notice tone="warn" title="This review is stale.">
      It was built on v{base}, and v{live} is live now. Move it to v{live}, then measure it against that
      version.
      {props.review.me.mayChange && (
        <>
          <div className="mt-2 flex flex-wrap gap-2 text-text">
            {choice(false, `Carry its edits over to v${live}`)}
            {choice(true, "Keep its text as it is")}
          </div>
          <p className="mt-2 text-sm">
            Carrying over drops any edit that v{live} already has or contradicts. Keeping the text undoes what
            v{live} changed.
          </p>
          <Failure error={move.error} className="mt-2" />
        </>
      )}
    </Notice>
  );
}

function lastWord({ happenings }: Review): { userName: string; note: string } | undefined {
  return happenings.flatMap((happening) => (happening.kind === "change" ? [] : happening)).at(-1);
}

function ChangesRequested({ review }: { review: Review }): ReactNode {
  const askAgain = useMutation(useTRPC().reviews.askAgain.mutationOptions(useRefresh()));
  const last = lastWord(review);
  return (
    <Notice tone="warn" title={`${last?.userName} requested changes.`}>
      <p className="whitespace-pre-wrap">{last?.note}</p>
      {review.me.asked && (
        <div className="mt-2 flex flex-wrap items-center gap-2 text-sm">
          Any change to the text sends it back for review.
          <Button
            size="sm"
            className="text-text"
            busy={askAgain.isPending}
            onClick={() => askAgain.mutate({ reviewNumber: review.number })}
          >
            Ask again as it is
          </Button>
        </div>
      )}
      <Failure error={askAgain.error} className="mt-2" />
    </Notice>
  );
}

/** What has become of the review, unless it is simply waiting. */
export function StateNotice(props: RevisingProps): ReactNode {
  const { review } = props;
  const { state, skill, version, approvals } = review;
  if (state === "stale") return <Stale {...props} />;
  if (state === "changesRequested") return <ChangesRequested review={review} />;
  if (state === "withdrawn") return <Notice title="This review was withdrawn.">Nothing went live.</Notice>;
  if (state === "rejected") {
    return (
      <Notice title={`${lastWord(review)?.userName} rejected this.`}>
        <span className="whitespace-pre-wrap">{lastWord(review)?.note}</span>
      </Notice>
    );
  }
  return (
    state === "approved" && (
      <div role="status">
        <Notice tone="good" title={`Version ${version?.number} went live.`}>
          Approved by {approvals.given.join(" and ")}. To download it or roll back, see{" "}
          <Link href={`/skills/${skill.id}?version=${version?.id}&tab=history`} className="link underline">
            the skill's history
          </Link>
          .
        </Notice>
      </div>
    )
  );
}
