"use client";

import { useMutation } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Dialog, DialogActions } from "@/components/dialog";
import { Field, Textarea } from "@/components/field";
import { Skeleton } from "@/components/skeleton";
import { useTRPC } from "@/lib/trpc";

import { Failure } from "../failure";
import { type RevisingProps, useRevising } from "../revising";

const Editor = dynamic(async () => (await import("@/features/skills/editor")).Editor, {
  ssr: false,
  loading: () => <Skeleton />,
});

export function TouchUpDialog({ onClose, ...revising }: RevisingProps & { onClose(): void }): ReactNode {
  const { seen, options } = useRevising(revising);
  // The revision that was opened: saving over a later one would silently undo it.
  const [opened] = useState({ ...seen, ...revising.review.texts });
  const [draft, setDraft] = useState(opened);
  const save = useMutation(useTRPC().reviews.touchUp.mutationOptions(options));
  const changed = draft.skill !== opened.skill || draft.guidance !== opened.guidance;
  function close(): void {
    if (!changed || confirm("Close without saving? What you have typed is lost.")) onClose();
  }
  return (
    <Dialog
      wide
      title="Touch up the text"
      description="Each change becomes an edit under your name. The text is then untested until it is measured."
      onClose={close}
    >
      <div className="space-y-3">
        <Card>
          <Editor
            autoFocus
            value={draft.skill}
            onChange={(skill) => setDraft((last) => ({ ...last, skill }))}
          />
        </Card>
        {(opened.guidance || revising.review.base.texts.guidance) && (
          <Field label="Guidance">
            <Textarea
              rows={6}
              className="font-mono text-sm"
              value={draft.guidance}
              onChange={({ target }) => setDraft({ ...draft, guidance: target.value })}
            />
          </Field>
        )}
        <Failure error={save.error} />
      </div>
      <DialogActions>
        <Button onClick={close}>Cancel</Button>
        <Button
          variant="primary"
          disabled={!changed}
          busy={save.isPending}
          onClick={() => save.mutate(draft, { onSuccess: onClose })}
        >
          Save changes
        </Button>
      </DialogActions>
    </Dialog>
  );
}
