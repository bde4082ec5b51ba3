"use client";

import { useMutation } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { Failure } from "@/components/failure";
import { Notice } from "@/components/notice";
import { Segments } from "@/components/segments";
import { useTRPC } from "@/lib/trpc";
import { useUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";
import { CopiedNotice } from "../checks/copy-list";
import { type RevisingProps, useRevising } from "../revising";
import { isMeasurable, mayEdit, type ReviewEdit, SKILL } from "../types";
import { useTouchUp } from "../unsaved";
import { MeasureEditsButton, WorthNotice } from "../worth/worth-notice";
import { changedFilesOf, describeTicks, FileList, FileSection } from "./changed-files";
import { EarlierCard } from "./earlier-card";
import { EditCard } from "./edit-card";
import { TouchUpDialog } from "./touch-up-dialog";
import { useUnfolded } from "./use-unfolded";
import { WholeFiles } from "./whole-files";

const VIEWS = [
  { value: "edits", text: "By edit" },
  { value: "file", text: "Whole file" },
];

export function Changes(props: RevisingProps): ReactNode {
  const { review } = props;
  const { edits } = review;
  const [view, setView] = useUrlState("view", "edits");
  const { hidden, next, isUnfolded, showMore, showFewer } = useUnfolded(review);
  const [unsaved] = useTouchUp(review);
  // The path of the file that the touch-up dialog opens on.
  const [touching, setTouching] = useState(unsaved[0]?.path);
  const { seen, options } = useRevising(props);
  const tick = useMutation(useTRPC().reviews.tick.mutationOptions(options));
  const canMeasure = useCan("reviews:write") && isMeasurable(review);
  const files = changedFilesOf(review);
  const folded = new Set(hidden);
  // An edit that has just been ticked again stays where the person is looking.
  const isListed = (edit: ReviewEdit): boolean => !folded.has(edit) || edit.number === tick.variables?.edit;
  // A card keeps its key when the edits above it change, and so keeps a comment that is being typed on it.
  const keyOf = ({ print, number }: ReviewEdit): string =>
    `${print}:${edits.slice(0, number).filter((edit) => edit.print === print).length}`;
  function cardOf(edit: ReviewEdit): ReactNode {
    const mine = tick.variables?.edit === edit.number;
    return (
      <EditCard
        key={keyOf(edit)}
        review={review}
        edit={edit}
        checked={mine && tick.isPending ? tick.variables.ticked : edit.ticked}
        saving={tick.isPending ? (mine ? "this" : "another") : null}
        onTick={(ticked) => tick.isPending || tick.mutate({ ...seen, edit: edit.number, ticked })}
      >
        {mine && <Failure flush error={tick.error} />}
      </EditCard>
    );
  }
  return (
    <>
      <Card>
        <CardHeader
          title="Changes"
          note={describeTicks(edits) + (files.length > 1 ? `, in ${counted(files.length, "file")}` : "")}
          actions={
            <>
              <span aria-hidden className="font-mono text-sm max-sm:hidden">
                <del>removed</del>
                <ins>added</ins>
              </span>
              <Segments
                label="Show the changes"
                options={VIEWS}
                value={view === "file" ? view : "edits"}
                onChange={setView}
              />
              {canMeasure && <MeasureEditsButton review={review} />}
              {mayEdit(review) && (
                <Button size="sm" icon={Pencil} onClick={() => setTouching(SKILL)}>
                  Touch up
                </Button>
              )}
            </>
          }
        />
        {view !== "file" && files.length > 1 && <FileList review={review} files={files} />}
        {mayEdit(review) && edits.length > 0 && (
          <Notice flush className="bg-bg-subtle text-sm">
            The verdict applies to all the ticked edits together. If you untick an edit or touch up the text,
            the result is untested until it is measured again, and earlier approvals no longer count.
          </Notice>
        )}
        <WorthNotice review={review} />
        {edits.length === 0 && (
          <p className="px-4 py-3 text-text-3">Every file is the same as in v{review.base.number}.</p>
        )}
        {view === "file" && <CopiedNotice copies={review.checks.copiedText.copies} />}
      </Card>
      {view === "file" ? (
        <WholeFiles review={review} />
      ) : (
        files.map((file) => {
          const listed = file.edits.filter(isListed);
          return (
            listed.length > 0 && (
              <FileSection
                key={file.path}
                review={review}
                file={file}
                folded={file.edits.length - listed.length}
                onTouchUp={() => setTouching(file.path)}
              >
                {listed.map(cardOf)}
              </FileSection>
            )
          );
        })
      )}
      {view !== "file" && (next > 0 || isUnfolded) && (
        <Button aria-expanded={next === 0} onClick={next > 0 ? showMore : showFewer}>
          {next > 0
            ? `Show ${counted(next, "more edit")}${next < hidden.length ? ` of ${hidden.length}` : ""}`
            : "Show fewer edits"}
        </Button>
      )}
      <EarlierCard review={review} />
      {touching && mayEdit(review) && (
        <TouchUpDialog {...props} firstPath={touching} onClose={() => setTouching(undefined)} />
      )}
    </>
  );
}
