"use client";

import { useMutation } from "@tanstack/react-query";
import { dollars } from "@whetstone/core/wording";
import { Bot, Check, LoaderCircle, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { errorMessage } from "@/lib/errors";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { Aside, CaseChecks, CaseInput } from "../browse/case-parts";
import type { Editing } from "../browse/case-rows";
import { CaseDialog } from "../edit/case-dialog";
import { ChangeBadge } from "../edit/change-badge";
import type { WaitingDraft } from "../edit/types";
import { type Change, draftKey } from "../edit/use-pending";
import type { Drafting } from "./use-drafting";

const accepting = ({ id, content }: WaitingDraft): Change => ({
  op: "accept",
  key: draftKey(id),
  draftId: id,
  content,
});

function describe({
  drafted,
  repeats,
  unreadable,
  calls,
  costUsd,
}: NonNullable<Drafting["outcome"]>): string {
  const dropped = [
    repeats > 0 && formatCount(repeats, "repeat or close copy", "repeats or close copies"),
    unreadable > 0 && formatCount(unreadable, "unreadable case"),
  ].filter(Boolean);
  const left = dropped.length > 0 ? ` Dropped: ${dropped.join(", and ")}.` : "";
  return `${formatCount(drafted, "case")} drafted in ${formatCount(calls, "call")}.${left} Cost: ${dollars(costUsd)}.`;
}

function Status({ underWay, outcome, error }: Drafting): ReactNode {
  if (underWay) {
    return (
      <p className="flex gap-2.5 px-4 py-3 text-text-2">
        <LoaderCircle className="mt-0.5 motion-safe:animate-spin" />
        The model is writing, which can take a few minutes. You can leave this page: the drafts will wait
        here.
      </p>
    );
  }
  if (error) {
    return (
      <Notice tone="bad" title="No cases were drafted." flush>
        {errorMessage(error)}
      </Notice>
    );
  }
  return outcome && <Notice flush>{describe(outcome)}</Notice>;
}

type DraftRowProps = Editing & {
  draft: WaitingDraft;
  name: string;
  accepted: boolean;
  onEdited(): Promise<void>;
  onDiscard(): void;
};

function DraftRow({ draft, name, accepted, pending, facets, onEdited, onDiscard }: DraftRowProps): ReactNode {
  const canWrite = useCan("datasets:write");
  const [open, setOpen] = useState(false);
  const edit = useMutation(useTRPC().cases.editDraft.mutationOptions({ onSettled: onEdited }));
  return (
    <li className="flex flex-wrap items-start gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 grow basis-72 space-y-1">
        <div>
          <CaseInput item={{ ...draft.content, writtenBy: undefined }}>
            {accepted && <ChangeBadge op="accept" />}
          </CaseInput>
        </div>
        <div>
          <CaseChecks item={draft.content} />
        </div>
        <Aside label="Covers" text={draft.reason} />
      </div>
      {canWrite && (
        <div className="flex gap-1.5">
          <Button
            size="sm"
            className="w-20"
            icon={accepted ? Undo2 : Check}
            aria-label={`${accepted ? "Undo accepting" : "Accept"} ${name}`}
            onClick={() => (accepted ? pending.undo(draftKey(draft.id)) : pending.put(accepting(draft)))}
          >
            {accepted ? "Undo" : "Accept"}
          </Button>
          <Button size="sm" variant="ghost" aria-label={`Edit ${name}`} onClick={() => setOpen(true)}>
            Edit
          </Button>
          <Button size="sm" variant="ghost" aria-label={`Discard ${name}`} onClick={onDiscard}>
            Discard
          </Button>
        </div>
      )}
      {open && (
        <CaseDialog
          title={`Edit ${name}`}
          action="Accept"
          start={draft.content}
          facets={facets}
          onDone={async (content) => {
            await edit.mutateAsync({ draftId: draft.id, content });
            pending.put(accepting(draft));
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </li>
  );
}

type DraftsCardProps = Editing & { datasetId: string; drafting: Drafting };

export function DraftsCard({ datasetId, drafting, pending, facets }: DraftsCardProps): ReactNode {
  const canWrite = useCan("datasets:write");
  const discard = useMutation(useTRPC().cases.discardDrafts.mutationOptions({ onSettled: drafting.refresh }));
  const keys = new Set(pending.changes.map(({ key }) => key));
  const undecided = drafting.drafts.data?.items.filter(({ id }) => !keys.has(draftKey(id))) ?? [];

  function discardAll(drafts: WaitingDraft[]): void {
    if (
      discard.isPending ||
      (drafts.length > 1 && !confirm(`Discard ${formatCount(drafts.length, "draft")}?`))
    )
      return;
    discard.mutate({ datasetId, draftIds: drafts.map(({ id }) => id) });
  }

  const which = undecided.length === drafting.drafts.data?.items.length ? "all" : "the rest";
  const actions = canWrite && undecided.length > 1 && (
    <>
      <Button size="sm" onClick={() => pending.put(...undecided.map(accepting))}>
        Accept {which}
      </Button>
      <Button size="sm" variant="ghost" onClick={() => discardAll(undecided)}>
        Discard {which}
      </Button>
    </>
  );
  return (
    <Card>
      <CardHeader
        title="Drafts"
        note="Read each one: a wrong case teaches a skill the wrong thing."
        actions={actions}
      />
      <div role="status" className="empty:hidden">
        <Status {...drafting} />
      </div>
      {discard.error && (
        <Notice tone="bad" title="Not discarded." flush>
          {errorMessage(discard.error)}
        </Notice>
      )}
      <QueryState query={drafting.drafts}>
        {({ items }) =>
          items.length > 0 ? (
            <ul aria-label="Drafts" className="divide-y">
              {items.map((draft, index) => (
                <DraftRow
                  key={draft.id}
                  {...{ draft, pending, facets }}
                  name={`draft ${index + 1}`}
                  accepted={keys.has(draftKey(draft.id))}
                  onEdited={drafting.refresh}
                  onDiscard={() => discardAll([draft])}
                />
              ))}
            </ul>
          ) : (
            !drafting.underWay && (
              <EmptyState icon={Bot} title="No drafts are waiting">
                With Draft more cases, a model writes them from a skill and the cases here. An editor accepts
                or edits each, and they stay marked as model-written.
              </EmptyState>
            )
          )
        }
      </QueryState>
    </Card>
  );
}
