"use client";

import { useMutation } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { Notice } from "@/components/notice";
import { Segments } from "@/components/segments";
import { FileChanges } from "@/features/skills/file-changes";
import { useTRPC } from "@/lib/trpc";
import { useUrlState } from "@/lib/use-url-state";

import { CopiedNotice } from "../checks/copy-list";
import { Failure } from "../failure";
import { type RevisingProps, useRevising } from "../revising";
import { FILE_NAMES, type Review, type ReviewEdit } from "../types";
import { EditCard } from "./edit-card";
import { TouchUpDialog } from "./touch-up-dialog";

const VIEWS = [
  { value: "edits", text: "By edit" },
  { value: "file", text: "Whole file" },
];

const EDITS_AT_FIRST = 10;

function WholeFiles({ review: { base, texts } }: { review: Review }): ReactNode {
  const files =
    base.texts.guidance || texts.guidance ? (["skill", "guidance"] as const) : (["skill"] as const);
  return files.map((file) => (
    <Card key={file} role="region" aria-label={`Changes to ${FILE_NAMES[file]}`}>
      <CardHeader title={FILE_NAMES[file]} note={`Against v${base.number}`} />
      <DiffView key={texts[file]} before={base.texts[file]} after={texts[file]} />
    </Card>
  ));
}

export function Changes(props: RevisingProps): ReactNode {
  const { review } = props;
  const { edits, me, comments } = review;
  const [view, setView] = useUrlState("view", "edits");
  const [shown, setShown] = useUrlState("edits", "first");
  const [touching, setTouching] = useState(false);
  const { seen, options } = useRevising(props);
  const tick = useMutation(useTRPC().reviews.tick.mutationOptions(options));
  const present = edits.filter(({ dropped }) => !dropped);
  const isDiscussed = ({ number }: ReviewEdit): boolean => comments.some(({ edit }) => edit === number);
  const listed = [...present, ...edits.filter((edit) => edit.dropped && isDiscussed(edit))];
  // A run can make hundreds. One that a person has had a hand in is never folded away.
  const first = listed.filter(
    (edit, index) =>
      index < EDITS_AT_FIRST ||
      !edit.ticked ||
      edit.source.kind === "touch-up" ||
      edit.number === tick.variables?.edit ||
      isDiscussed(edit),
  );
  const all = shown === "all";
  const dropped = edits.length - present.length;
  return (
    <>
      <Card>
        <CardHeader
          title="Changes"
          note={`${present.filter(({ ticked }) => ticked).length} of ${counted(present.length, "edit")} ticked`}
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
              {me.mayChange && (
                <Button size="sm" icon={Pencil} onClick={() => setTouching(true)}>
                  Touch up
                </Button>
              )}
            </>
          }
        />
        {me.mayChange && present.length > 0 && (
          <Notice flush className="bg-bg-subtle text-sm">
            A verdict covers the ticked edits together. Untick one or touch up the text, and it is untested
            until it is measured again. Any change voids the approvals so far.
          </Notice>
        )}
        {dropped > 0 && (
          <Notice flush className="bg-bg-subtle text-sm">
            {counted(dropped, "earlier edit is", "earlier edits are")} no longer part of this review.
          </Notice>
        )}
        {present.length === 0 && (
          <p className="px-4 py-3 text-text-3">
            The text of SKILL.md and the guidance is the same as in v{review.base.number}.
            {!review.hasFileChanges &&
              review.checks.verdict.verdict !== "unchanged" &&
              " Only the line endings or the encoding differ."}
          </p>
        )}
        {view === "file" && (
          <CopiedNotice copies={review.checks.copiedText.copies.filter(({ file }) => !file)} />
        )}
      </Card>
      {view === "file" ? (
        <WholeFiles review={review} />
      ) : (
        (all ? listed : first).map((edit) => {
          const mine = tick.variables?.edit === edit.number;
          return (
            <EditCard
              key={edit.number}
              review={review}
              edit={mine && tick.isPending ? { ...edit, ticked: tick.variables.ticked } : edit}
              onTick={(ticked) => tick.isPending || tick.mutate({ ...seen, edit: edit.number, ticked })}
            >
              {mine && <Failure flush error={tick.error} />}
            </EditCard>
          );
        })
      )}
      {view !== "file" && first.length < listed.length && (
        <Button aria-expanded={all} onClick={() => setShown(all ? "first" : "all")}>
          {all ? "Show fewer edits" : `Show ${counted(listed.length - first.length, "more edit")}`}
        </Button>
      )}
      {review.hasFileChanges && <FileChanges fromId={review.base.id} toId={review.proposedVersionId} />}
      {touching && <TouchUpDialog {...props} onClose={() => setTouching(false)} />}
    </>
  );
}
