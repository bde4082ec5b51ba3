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
import { CopiedNotice } from "../checks/copy-list";
import { type RevisingProps, useRevising } from "../revising";
import { mayEdit } from "../types";
import { useTouchUp } from "../unsaved";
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
  const [touching, setTouching] = useState(unsaved.length > 0);
  const { seen, options } = useRevising(props);
  const tick = useMutation(useTRPC().reviews.tick.mutationOptions(options));
  const folded = new Set(hidden);
  // An edit that has just been ticked again stays where the person is looking.
  const listed = edits.filter((edit) => !folded.has(edit) || edit.number === tick.variables?.edit);
  // A card keeps its key when the edits above it change, and so keeps a comment that is being typed on it.
  const keyOf = ({ print, number }: (typeof edits)[number]): string =>
    `${print}:${edits.slice(0, number).filter((edit) => edit.print === print).length}`;
  return (
    <>
      <Card>
        <CardHeader
          title="Changes"
          note={`${edits.filter(({ ticked }) => ticked).length} of ${counted(edits.length, "edit")} ticked`}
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
              {mayEdit(review) && (
                <Button size="sm" icon={Pencil} onClick={() => setTouching(true)}>
                  Touch up
                </Button>
              )}
            </>
          }
        />
        {mayEdit(review) && edits.length > 0 && (
          <Notice flush className="bg-bg-subtle text-sm">
            The verdict applies to all the ticked edits together. If you untick an edit or touch up the text,
            the result is untested until it is measured again, and earlier approvals no longer count.
          </Notice>
        )}
        {edits.length === 0 && (
          <p className="px-4 py-3 text-text-3">Every file is the same as in v{review.base.number}.</p>
        )}
        {view === "file" && <CopiedNotice copies={review.checks.copiedText.copies} />}
      </Card>
      {view === "file" ? (
        <WholeFiles review={review} />
      ) : (
        listed.map((edit) => {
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
      {touching && mayEdit(review) && <TouchUpDialog {...props} onClose={() => setTouching(false)} />}
    </>
  );
}
