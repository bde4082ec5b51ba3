"use client";

import { useMutation } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { Check } from "lucide-react";
import type { FormEvent, KeyboardEvent, ReactNode } from "react";
import { Button } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Failure } from "@/components/failure";
import { Textarea } from "@/components/field";
import { Time } from "@/components/time";
import { Avatar } from "@/features/shell/avatar";
import { useTRPC } from "@/lib/trpc";
import { setUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";
import { withoutSent } from "./revising";
import type { Review } from "./types";
import { BOXES, type Subject, useBox } from "./unsaved";
import { useRefresh } from "./use-reviews";

function Comments({ comments }: Pick<Review, "comments">): ReactNode {
  return (
    <ul className="space-y-3 empty:hidden">
      {comments.map(({ id, userName, createdAt, text }) => (
        <li key={id} className="flex gap-2.5">
          <Avatar name={userName} />
          <div className="wrap-anywhere min-w-0">
            <span className="mr-1 font-medium">{userName}</span>{" "}
            <span className="text-sm text-text-3">
              <Time date={createdAt} />
            </span>
            <p className="whitespace-pre-wrap text-text-2">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

type ThreadProps = { review: Review; on?: Subject; focus?: boolean };

function threadOn(
  { comments }: Review,
  on: Subject | undefined,
): { comments: Review["comments"]; label: string } {
  if (on && "edit" in on) {
    return { comments: comments.filter(({ edit }) => edit === on.edit), label: `Comment on edit ${on.edit}` };
  }
  return {
    comments: comments.filter(({ thread }) => thread === (on?.thread ?? null)),
    label: on ? "Reply to the outdated comments" : "Comment on the whole review",
  };
}

export function Thread({ review, on, focus }: ThreadProps): ReactNode {
  const { reviews } = useTRPC();
  const canWrite = useCan("reviews:write");
  const [text, setText] = useBox(review, BOXES.comment(on), "");
  const send = useMutation(
    reviews.comment.mutationOptions({
      ...useRefresh(),
      onSuccess: (_, sent) => setText((now) => withoutSent(now, sent.text)),
    }),
  );
  const resolve = useMutation(reviews.resolve.mutationOptions(useRefresh()));
  const thread = { reviewNumber: review.number, ...on };
  const { comments, label } = threadOn(review, on);
  const resolved = comments.length > 0 && comments.every((comment) => comment.resolved);

  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    if (!send.isPending) send.mutate({ ...thread, text });
  }

  return (
    <div className="space-y-3">
      {resolved ? (
        <details className="space-y-3">
          <summary className="rounded-xs text-sm text-text-3">
            <Check className="inline size-3.5 text-good" /> Resolved, {counted(comments.length, "comment")}
          </summary>
          <Comments comments={comments} />
        </details>
      ) : (
        <Comments comments={comments} />
      )}
      {!canWrite && comments.length === 0 && (
        <p className="text-text-3">No comments. Editors can leave one.</p>
      )}
      {canWrite && (
        <form onSubmit={submit} className="flex flex-wrap items-start justify-end gap-2">
          <Textarea
            rows={1}
            autoFocus={focus}
            aria-label={label}
            placeholder={comments.length > 0 ? "Reply" : "Add a comment"}
            className="field-sizing-content flex-1 basis-48"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)}
          />
          <Button type="submit" busy={send.isPending}>
            Comment
          </Button>
          {on && comments.length > 0 && (
            <Button
              busy={resolve.isPending}
              onClick={() => resolve.mutate({ ...thread, resolved: !resolved })}
            >
              {resolved ? "Reopen" : "Resolve"}
            </Button>
          )}
        </form>
      )}
      <Failure error={send.error ?? resolve.error} />
    </div>
  );
}

export function ThreadCard({ review }: { review: Review }): ReactNode {
  const open = review.comments.flatMap(({ edit, resolved }) => (edit === null || resolved ? [] : edit));
  const outdated = review.comments.filter(
    ({ edit, thread, resolved }) => thread !== null && edit === null && !resolved,
  );
  const links = [...new Set(open)].map((edit) => [
    `#edit-${edit}`,
    `${open.filter((other) => other === edit).length} on edit ${edit}`,
  ]);
  if (outdated.length > 0) links.push(["#outdated", `${outdated.length} outdated`]);
  return (
    <Card role="region" aria-label="Comments">
      <CardHeader
        title="Comments"
        actions={
          !review.merge &&
          links.map(([href, text]) => (
            <a key={href} href={href} className="link text-sm" onClick={() => setUrlState({ view: null })}>
              {text}
            </a>
          ))
        }
      />
      <CardBody>
        <Thread review={review} />
      </CardBody>
    </Card>
  );
}
