"use client";

import { useIsMutating, useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Checkbox } from "@/components/checkbox";
import { Dialog, DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import { Field, Textarea } from "@/components/field";
import { RadioCard } from "@/components/radio-card";
import { useTRPC } from "@/lib/trpc";
import { useCloseWarning } from "@/lib/use-close-warning";
import { useKept } from "@/lib/use-kept";

import { filled, withoutBlanks } from "./check-kinds";
import { ChecksEditor } from "./checks-editor";
import { ATTACHING } from "./files-editor";
import { withChecks } from "./listed-options";
import { MoreFields } from "./more-fields";
import { sameContent } from "./same-content";
import type { Content, Facets, Shown } from "./types";
import { WorkFields } from "./work-fields";

const OUTCOMES = [
  { shouldTrigger: true, label: "Should trigger", description: "The skill should load for it." },
  {
    shouldTrigger: false,
    label: "Should not trigger",
    description: "The skill should not load. Near misses are the most useful.",
  },
];

type CaseDialogProps = {
  /** What is typed is kept under this name, through Back and a reload. */
  name: string;
  title: string;
  action: string;
  start: Shown;
  sealed?: boolean;
  facets: Facets | undefined;
  /** If this throws, the dialog shows the error and keeps what was typed. */
  onDone(content: Shown): unknown;
  onClose(): void;
  children?: ReactNode;
};

export function CaseDialog(props: CaseDialogProps): ReactNode {
  const { name, title, action, start, sealed = false, facets, onDone, onClose, children } = props;
  const { writtenBy, unsupported } = start;
  // A case that was left out only because it had no check can be run once it has one.
  const hasOtherCause = unsupported !== undefined && (start.checks?.length ?? 0) > 0;
  const [content, setContent, forget] = useKept<Content>(`text of case ${name}`, {
    ...start,
    leftOut: hasOtherCause,
  });
  const change = (changes: Partial<Content>): void => setContent((now) => ({ ...now, ...changes }));
  const unchecked = content.checks?.length === 0;
  const leftOut = content.leftOut || unchecked;
  const fromStart = { writtenBy, unsupported: leftOut ? unsupported : undefined };
  const untouched = sameContent({ ...content, ...fromStart }, start);
  useCloseWarning(!untouched);

  function leave(): void {
    onClose();
    forget();
  }

  const check = useMutation(useTRPC().cases.check.mutationOptions());
  const submit = useMutation({
    async mutationFn() {
      if (unchecked && !unsupported)
        throw new Error("The case has no check, so no run could score it. Add one.");
      const tidy = {
        ...content,
        leftOut,
        checks: content.checks?.map(withoutBlanks),
        tags: filled(content.tags ?? []),
      };
      // An untouched case is already valid, unless it is the blank form, so it needs no check by the server.
      const checked = untouched && start.input !== "" ? tidy : await check.mutateAsync(tidy);
      await onDone({ ...checked, ...fromStart });
    },
    onSuccess: leave,
  });
  const attaching = useIsMutating(ATTACHING) > 0;
  const close = (): unknown => (untouched || confirm("Discard what you have typed?")) && leave();
  const marks = [sealed && "It stays sealed.", writtenBy && `It stays marked as written by ${writtenBy}.`];

  return (
    <Dialog wide title={title} description={marks.filter(Boolean).join(" ")} onClose={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!submit.isPending && !attaching) submit.mutate();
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
          {content.checks && <WorkFields work={content} onChange={change} />}
          {content.checks ? (
            <ChecksEditor
              checks={content.checks}
              threshold={content.threshold}
              onThreshold={(threshold) => change({ threshold })}
              labels={facets?.labels.map(({ value }) => value) ?? []}
              onChange={(checks) => setContent((now) => withChecks(now, checks))}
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
          <Failure error={submit.error} className="w-full" />
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" busy={submit.isPending || attaching}>
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
