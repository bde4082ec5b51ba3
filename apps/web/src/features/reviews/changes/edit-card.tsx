"use client";

import { clsx } from "clsx";
import { MessageSquare } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { InlineDiff } from "@/components/diff-view";
import { Evidence } from "@/features/runs/overview/evidence";
import { useCan } from "@/lib/viewer";

import { CopiedNotice } from "../checks/copy-list";
import { Thread } from "../thread";
import { FILE_NAMES, type Review, type ReviewEdit } from "../types";
import { describeGate } from "../wording";

function originOf({ source }: ReviewEdit): string {
  if (source.kind === "run") return `Run ${source.runNumber}, epoch ${source.epoch}`;
  return source.kind === "version" ? `From version ${source.version}` : `Touched up by ${source.by}`;
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-3">
      <dt className="w-14 shrink-0 text-text-3">{name}</dt>
      <dd className="wrap-anywhere min-w-0 text-text-2">{children}</dd>
    </div>
  );
}

const naming = (numbers: number[]): string =>
  `${numbers.length > 1 ? "edits" : "edit"} ${numbers.join(", ")}`;

function Facts({ edit, edits }: { edit: ReviewEdit; edits: ReviewEdit[] }): ReactNode {
  const { source, needs, clashes, dropped } = edit;
  return (
    <dl className="space-y-1 px-4 py-3 text-sm empty:hidden">
      {source.kind === "run" && source.reason && <Fact name="Reason">{source.reason}</Fact>}
      {source.kind === "run" && <Fact name="Gate">{describeGate(source, edits)}</Fact>}
      {!dropped && needs.length > 0 && (
        <Fact name="Builds on">{naming(needs)}, and is unticked along with it.</Fact>
      )}
      {!dropped && clashes.length > 0 && (
        <Fact name="Replaces">{naming(clashes)}. Only one can be ticked.</Fact>
      )}
    </dl>
  );
}

type EditCardProps = { review: Review; edit: ReviewEdit; onTick(ticked: boolean): void; children: ReactNode };

export function EditCard({ review, edit, onTick, children }: EditCardProps): ReactNode {
  const { number, file, hunks, source, ticked, dropped, place } = edit;
  const canComment = useCan("reviews:write");
  const [replying, setReplying] = useState(false);
  const discussed = review.comments.some((comment) => comment.edit === number);
  const copies = review.checks.copiedText.copies.filter(({ edits }) => edits.includes(number));
  const name = <h3 className="font-medium text-text">Edit {number}</h3>;
  const where = [FILE_NAMES[file], place && `line ${place.line}`].filter(Boolean).join(", ");
  return (
    <Card id={`edit-${number}`} role="region" aria-label={`Edit ${number}`}>
      <div className="flex min-h-10 flex-wrap items-center gap-x-2 bg-bg-subtle px-4 py-1">
        {dropped ? (
          name
        ) : (
          <Checkbox
            label={name}
            checked={ticked}
            disabled={!review.me.mayChange}
            onChange={({ target }) => onTick(target.checked)}
          />
        )}
        <span className="wrap-anywhere min-w-0 text-text-2">{place?.heading}</span>
        {!ticked && <Badge>{dropped ? "No longer part of it" : "Left out"}</Badge>}
        <span className="wrap-anywhere ml-auto text-sm text-text-3">
          {where} · {originOf(edit)}
        </span>
        {canComment && !discussed && (
          <Button
            variant="ghost"
            size="icon"
            icon={MessageSquare}
            className="-mr-2"
            aria-label={`Discuss edit ${number}`}
            aria-expanded={replying}
            onClick={() => setReplying(!replying)}
          />
        )}
      </div>
      {children}
      <div className={clsx("space-y-3 px-4 py-3", !ticked && "grayscale")}>
        {hunks.map(({ before, after }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an edit's hunks never move.
          <div key={index}>
            {(before + after).trim() === "" ? (
              <p className="text-sm text-text-3">Only blank lines or spaces change here.</p>
            ) : (
              <InlineDiff before={before.replace(/^\n+|\n+$/g, "")} after={after.replace(/^\n+|\n+$/g, "")} />
            )}
          </div>
        ))}
      </div>
      <CopiedNotice copies={copies} />
      <Facts edit={edit} edits={review.edits} />
      {source.kind === "run" && source.caseIds.length > 0 && source.runNumber === review.runNumber && (
        <Evidence runNumber={source.runNumber} epoch={source.epoch} caseIds={source.caseIds} />
      )}
      {(discussed || replying) && (
        <div className="bg-bg-subtle px-4 py-3">
          <Thread review={review} edit={number} focus={replying} />
        </div>
      )}
    </Card>
  );
}
