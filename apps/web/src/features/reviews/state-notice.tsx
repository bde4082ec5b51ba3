"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";
import { LaterRuns } from "./later-runs";
import { type RevisingProps, useRevising } from "./revising";
import { isUndecided, type Review } from "./types";
import { useRefresh } from "./use-reviews";

function Stale(props: RevisingProps): ReactNode {
  const { base, live } = props.review.checks.base;
  const { seen, options } = useRevising(props);
  const { merge, me } = props.review;
  const move = useMutation(useTRPC().reviews.moveToLive.mutationOptions(options));
  const choice = (keepText: boolean, label: string): ReactNode => (
    <Button
      size="sm"
      busy={move.isPending && move.variables.keepText === keepText}
      onClick={() => move.isPending || move.mutate({ ...seen, keepText })}
    >
      {label}
    </Button>
  );
  const isCarrying = merge?.version.number === live;
  return (
    <Notice tone="warn" title="This review is stale.">
      It was built on v{base}, and v{live} is live now. Move it to v{live}, then measure it against that
      version.
      {me.mayChange && merge?.kind !== "version" && (
        <>
          <div className="mt-2 flex flex-wrap gap-2 text-text">
            {!isCarrying && choice(false, `Carry its edits over to v${live}`)}
            {choice(true, "Keep its text as it is")}
          </div>
          <p className="mt-2 text-sm">
            {!isCarrying &&
              `Carrying over keeps both this review's edits and the live version's changes. Where they clash, you choose. `}
            Keeping the text undoes what v{live} changed, and each undone change is shown as an edit.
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
  const { requests } = review;
  return (
    <Notice
      tone="warn"
      title={`${requests.map(({ userName }) => userName).join(" and ")} requested changes.`}
    >
      {requests.map(({ userName, note }) => (
        <p key={userName + note} className="whitespace-pre-wrap">
          {requests.length > 1 && `${userName}: `}
          {note}
        </p>
      ))}
      {review.me.asked && (
        <div className="mt-2 flex flex-wrap items-center gap-2 text-sm">
          To send it back for review, propose another version, untick an edit or touch up the text.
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

function Outcome({ review }: { review: Review }): ReactNode {
  const { state, skill, version, approvals } = review;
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

/** What has become of the review, unless it is simply waiting. */
export function StateNotice(props: RevisingProps): ReactNode {
  const { review } = props;
  const { base, live } = review.checks.base;
  return (
    <>
      {review.status === "changesRequested" && <ChangesRequested review={review} />}
      {isUndecided(review) && base !== live && <Stale {...props} />}
      {review.redrawn && (
        <Notice tone="warn" title="It needs its approvals again.">
          After an upgrade, Whetstone recomputed the edits from the text that would go live. They differ from
          the edits that were approved. Read them again.
        </Notice>
      )}
      <LaterRuns review={review} />
      <Outcome review={review} />
    </>
  );
}
