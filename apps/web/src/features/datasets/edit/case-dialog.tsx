"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Checkbox } from "@/components/checkbox";
import { Dialog, DialogActions } from "@/components/dialog";
import { Field, Textarea } from "@/components/field";
import { Notice } from "@/components/notice";
import { RadioCard } from "@/components/radio-card";
import { errorMessage } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import { filled, withoutBlanks } from "./check-kinds";
import { ChecksEditor } from "./checks-editor";
import { MoreFields } from "./more-fields";
import type { Content, Facets, Shown } from "./types";

const OUTCOMES = [
  { shouldTrigger: true, label: "Should trigger", description: "The skill should load for it." },
  { shouldTrigger: false, label: "Should not trigger", description: "Best when it is a near miss." },
];

type CaseDialogProps = {
  title: string;
  action: string;
  start: Shown;
  sealed?: boolean;
  facets: Facets | undefined;
  /** A refusal is shown in the dialog, which keeps what was typed. */
  onDone(content: Shown): unknown;
  onClose(): void;
  children?: ReactNode;
};

export function CaseDialog(props: CaseDialogProps): ReactNode {
  const { title, action, start, sealed = false, facets, onDone, onClose, children } = props;
  const { writtenBy, unsupported } = start;
  // A case that was left out only for want of a check can be run once it has one.
  const hasOtherCause = unsupported !== undefined && (start.checks?.length ?? 0) > 0;
  const [content, setContent] = useState<Content>({ ...start, leftOut: hasOtherCause });
  const change = (changes: Partial<Content>): void => setContent({ ...content, ...changes });
  const check = useMutation(useTRPC().cases.check.mutationOptions());
  const submit = useMutation({
    async mutationFn() {
      const checks = content.checks?.map(withoutBlanks);
      const unchecked = checks?.length === 0;
      if (unchecked && !unsupported)
        throw new Error("The case has no check, so no run could score it. Add one.");
      const leftOut = content.leftOut || unchecked;
      const checked = await check.mutateAsync({
        ...content,
        checks,
        leftOut,
        tags: filled(content.tags ?? []),
      });
      await onDone({ ...checked, writtenBy, unsupported: leftOut ? unsupported : undefined });
    },
    onSuccess: onClose,
  });
  const [first] = useState(content);
  const close = (): unknown => (content === first || confirm("Discard what you have typed?")) && onClose();
  const marks = [sealed && "It stays sealed.", writtenBy && `It stays marked as written by ${writtenBy}.`];

  return (
    <Dialog wide title={title} description={marks.filter(Boolean).join(" ")} onClose={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!submit.isPending) submit.mutate();
        }}
      >
        <div className="space-y-4">
          {children}
          <Field label={content.checks ? "Input" : "Query"}>
            <Textarea
              className="field-sizing-content max-h-96 min-h-20"
              value={content.input}
              onChange={({ target }) => change({ input: target.value })}
            />
          </Field>
          {content.checks ? (
            <ChecksEditor
              checks={content.checks}
              threshold={content.threshold}
              onThreshold={(threshold) => change({ threshold })}
              labels={facets?.labels.map(({ value }) => value) ?? []}
              onChange={(checks) => change({ checks })}
            />
          ) : (
            <fieldset aria-label="Expected outcome" className="grid gap-3 sm:grid-cols-2">
              {OUTCOMES.map(({ shouldTrigger, ...words }) => (
                <RadioCard
                  key={words.label}
                  {...words}
                  name="shouldTrigger"
                  checked={content.shouldTrigger === shouldTrigger}
                  onChange={() => change({ shouldTrigger })}
                />
              ))}
            </fieldset>
          )}
          {hasOtherCause && (
            <Checkbox
              label={`Leave it out of runs. ${unsupported}`}
              checked={content.leftOut}
              onChange={({ target }) => change({ leftOut: target.checked })}
            />
          )}
          <MoreFields
            content={content}
            sealed={sealed}
            tags={facets?.tags.map(({ value }) => value) ?? []}
            onChange={change}
          />
        </div>
        <DialogActions>
          {submit.error && (
            <Notice tone="bad" className="w-full">
              {errorMessage(submit.error)}
            </Notice>
          )}
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" busy={submit.isPending}>
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
