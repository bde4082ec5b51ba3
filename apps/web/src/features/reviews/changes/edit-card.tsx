"use client";

import { clsx } from "clsx";
import { MessageSquare } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Notice } from "@/components/notice";
import { setUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";

import { CopiedNotice } from "../checks/copy-list";
import { Thread } from "../thread";
import { fileName, isUndecided, mayEdit, type Review, type ReviewEdit } from "../types";
import { BOXES, useBox } from "../unsaved";
import { EditWorth } from "../worth/edit-worth";
import { CodeLines, Lines, originOf, RunNote } from "./notes";

const REASONS_AT_FIRST = 3;

function Reasons({ review, edit }: { review: Review; edit: ReviewEdit }): ReactNode {
  const [all, setAll] = useState(false);
  const notes = edit.notes.flatMap(({ source, alsoIn }) => (source.kind === "run" ? { source, alsoIn } : []));
  return (
    <>
      {notes.length > 1 && (
        <Notice flush className="text-sm">
          A run made {notes.length} changes to the same or adjacent lines, so they are shown as one edit.
          {mayEdit(review) && " To keep only some of them, touch up the text."}
        </Notice>
      )}
      {notes.slice(0, all ? undefined : REASONS_AT_FIRST).map((note, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a card's notes are only ever added to.
        <RunNote key={index} review={review} {...note} />
      ))}
      {notes.length > REASONS_AT_FIRST && (
        <div className="px-4 py-2 text-sm">
          <button type="button" className="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer reasons" : `Show all ${notes.length} reasons`}
          </button>
        </div>
      )}
    </>
  );
}

function describeOrigins({ notes }: ReviewEdit): string[] {
  const runs = notes.flatMap(({ source }) => (source.kind === "run" ? source : []));
  const isSpread = runs.some(({ epoch }) => epoch !== runs[0]?.epoch);
  const origins = notes.flatMap(({ source }) => {
    if (source.kind === "untick" || source.kind === "undo") return [];
    return source.kind === "run" && isSpread ? `Run ${source.runNumber}` : originOf(source);
  });
  return [...new Set(origins)];
}

type EditCardProps = {
  review: Review;
  edit: ReviewEdit;
  /** The checkbox's state. It differs from `edit.ticked` while a tick is being saved. */
  checked: boolean;
  /** Which edit's tick is being saved, if any. Other ticks must wait, because saving can renumber the edits. */
  saving: "this" | "another" | null;
  onTick(ticked: boolean): void;
  children: ReactNode;
};

export function EditCard({ review, edit, checked, saving, onTick, children }: EditCardProps): ReactNode {
  const { number, path, print, before, after, ticked, place, remarks, clipped, notes, script } = edit;
  const canComment = useCan("reviews:write");
  const [typed] = useBox(review, BOXES.comment({ edit: number, print }), "");
  const [replying, setReplying] = useState(typed !== "");
  const discussed = review.comments.some((comment) => comment.edit === number);
  // A decided review stores its checks as they were then, so their edit numbers may no longer match.
  const copies = isUndecided(review) ? review.checks.copiedText.copies : [];
  const facts = [...(place ? [`line ${place.line}`] : []), ...describeOrigins(edit)].join(" · ");
  const changesCode = script && ticked;
  const sources = notes.map(({ source }) => source);
  const untick = sources.findLast((source) => source.kind === "untick");
  const undo = sources.findLast((source) => source.kind === "undo");
  return (
    <Card
      id={`edit-${number}`}
      role="region"
      aria-label={`Edit ${number}`}
      className={clsx(changesCode && "border-warn")}
    >
      <div className="flex min-h-10 flex-wrap items-center gap-x-2 bg-bg-subtle px-4 py-1">
        <Checkbox
          label={<h3 className="font-medium text-text">Edit {number}</h3>}
          checked={checked}
          disabled={!mayEdit(review) || saving === "another"}
          onChange={({ target }) => onTick(target.checked)}
        />
        <span className="wrap-anywhere min-w-0 text-text-2">{place?.heading}</span>
        {saving === "this" && <Badge>Saving…</Badge>}
        {!ticked && <Badge>{untick?.by ? `Left out by ${untick.by}` : "Left out"}</Badge>}
        <span className="wrap-anywhere ml-auto text-sm text-text-3">
          <span className="max-sm:hidden">
            {fileName(path)}
            {facts && (place ? ", " : " · ")}
          </span>
          {facts}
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
      {changesCode && (
        <Notice flush tone="warn" title="This changes a script." className="bg-warn-bg text-sm">
          {edit.whole === "removed"
            ? "Check that nothing in the skill still tells an agent to run it."
            : "Agents run it wherever the skill is installed, so read it as you would any code."}
        </Notice>
      )}
      <div className={clsx("space-y-2 px-4 py-3", !ticked && "grayscale")}>
        {remarks.length > 0 && <p className="wrap-anywhere text-sm text-text-2">{remarks.join(" ")}</p>}
        {script ? <CodeLines before={before} after={after} /> : <Lines before={before} after={after} />}
        {clipped && (
          <p className="text-sm text-text-2">
            This edit is too long to show here in full.{" "}
            {ticked && (
              <button type="button" className="link underline" onClick={() => setUrlState({ view: "file" })}>
                Read it in the whole file
              </button>
            )}
          </p>
        )}
      </div>
      {ticked && untick && (
        <Notice flush tone="warn" className="bg-warn-bg text-sm">
          {untick.by ?? "Someone"} unticked some of these lines earlier, and they are back in the text.
        </Notice>
      )}
      {ticked && undo && (
        <Notice flush tone="warn" className="bg-warn-bg text-sm">
          This takes back a change that went live in v{undo.version}. Untick it to keep that change.
        </Notice>
      )}
      <CopiedNotice copies={copies.filter(({ edits }) => edits.includes(number))} />
      <EditWorth review={review} number={number} />
      <Reasons review={review} edit={edit} />
      {(discussed || replying) && (
        <div className="bg-bg-subtle px-4 py-3">
          <Thread review={review} on={{ edit: number, print }} focus={replying} />
        </div>
      )}
    </Card>
  );
}
