"use client";

import { useMutation } from "@tanstack/react-query";
import { Bot, Check, Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Failure } from "@/components/failure";
import { QueryState } from "@/components/query-state";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { Aside, CaseChecks, CaseInput } from "../browse/case-parts";
import type { Editing } from "../browse/case-rows";
import { ChangeBadge } from "../edit/change-badge";
import { accepting, draftKey } from "../edit/changes";
import type { WaitingDraft } from "../edit/types";
import { newKey } from "../new-key";
import { DraftingStatus } from "./drafting-status";
import { useImportDrafts } from "./import-drafts";
import type { Drafting } from "./use-drafting";

type DraftsCardProps = Editing & { datasetId: string; drafting: Drafting };

type DraftRowProps = DraftsCardProps & {
  draft: WaitingDraft;
  name: string;
  state: "undecided" | "accepted" | "discarded";
  onDiscard?(): void;
};

function DraftRow({
  datasetId,
  drafting,
  pending,
  onOpen,
  draft,
  name,
  state,
  onDiscard,
}: DraftRowProps): ReactNode {
  const canWrite = useCan("datasets:write");
  const { cases } = useTRPC();
  const options = { onSettled: drafting.refresh };
  const discard = useMutation(cases.discardDrafts.mutationOptions(options));
  const restore = useMutation(cases.restoreDrafts.mutationOptions(options));
  const { id: draftId, content, digest } = draft;
  const [accepted, discarded] = [state === "accepted", state === "discarded"];
  const toggle = discarded ? restore : discard;

  function toggleDiscard(): void {
    onDiscard?.();
    (discarded ? discard : restore).reset();
    toggle.mutate({ datasetId, draftIds: [draftId] });
  }

  return (
    <li className="flex flex-wrap items-start gap-x-6 gap-y-2 px-4 py-3">
      <div className="min-w-0 grow basis-72 space-y-1">
        <div>
          <CaseInput item={content}>
            {accepted && <ChangeBadge op="accept" />}
            {discarded && <Badge icon={Trash2}>Discarded</Badge>}
          </CaseInput>
        </div>
        <div>
          <CaseChecks item={content} />
        </div>
        <Aside label={draft.source ? "Why" : "Covers"} text={draft.reason} />
        <Aside label="From" text={draft.source} />
      </div>
      {canWrite && (
        <div className="flex w-56 justify-end gap-1.5">
          {!discarded && (
            <>
              <Button
                size="sm"
                className="w-20"
                icon={accepted ? Undo2 : Check}
                busy={false}
                aria-label={`${accepted ? "Undo accepting" : "Accept"} ${name}`}
                onClick={() => (accepted ? pending.undo(draftKey(draftId)) : pending.put(accepting(draft)))}
              >
                {accepted ? "Undo" : "Accept"}
              </Button>
              <Button
                size="sm"
                variant="ghost"
                busy={false}
                aria-label={`Edit ${name}`}
                onClick={() =>
                  onOpen({ kind: "draft", key: newKey(), start: content, name, draftId, digest })
                }
              >
                Edit
              </Button>
            </>
          )}
          <Button
            size="sm"
            className="w-20"
            variant={discarded ? "secondary" : "ghost"}
            icon={discarded ? Undo2 : undefined}
            busy={toggle.isPending}
            aria-label={`${discarded ? "Undo discarding" : "Discard"} ${name}`}
            onClick={toggleDiscard}
          >
            {discarded ? "Undo" : "Discard"}
          </Button>
        </div>
      )}
      <Failure error={toggle.error} title={discarded ? "Not undone." : "Not discarded."} className="w-full" />
    </li>
  );
}

export function DraftsCard(props: DraftsCardProps): ReactNode {
  const { datasetId, drafting, pending } = props;
  const canWrite = useCan("datasets:write");
  const discard = useMutation(useTRPC().cases.discardDrafts.mutationOptions({ onSettled: drafting.refresh }));
  const importing = useImportDrafts(datasetId, drafting.refresh);
  // A draft discarded on this page keeps its row, so that another row does not slide under the pointer.
  const [inPlace, setInPlace] = useState<string[]>([]);
  const keepInPlace = (ids: string[]): void => setInPlace((all) => [...all, ...ids]);

  const { items = [], discarded = [] } = drafting.drafts.data ?? {};
  const keys = new Set(pending.changes.map(({ key }) => key));
  const undecided = items.filter(({ id }) => !keys.has(draftKey(id)));
  const earlier = discarded.filter(({ id }) => !inPlace.includes(id));
  // Sorting by id puts the drafts in order of creation.
  const rows = [...items, ...discarded.filter(({ id }) => inPlace.includes(id))].sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );

  function stateOf(draft: WaitingDraft): DraftRowProps["state"] {
    if (discarded.includes(draft)) return "discarded";
    return undecided.includes(draft) ? "undecided" : "accepted";
  }

  function discardRest(): void {
    if (!confirm(`Discard ${formatCount(undecided.length, "draft")}?`)) return;
    const draftIds = undecided.map(({ id }) => id);
    keepInPlace(draftIds);
    discard.mutate({ datasetId, draftIds });
  }

  const which = undecided.length === items.length ? "all" : "the rest";
  const actions = rows.length > 1 && (
    <>
      <Button
        size="sm"
        disabled={undecided.length === 0}
        onClick={() => pending.put(...undecided.map(accepting))}
      >
        Accept {which}
      </Button>
      <Button
        size="sm"
        variant="ghost"
        disabled={undecided.length === 0}
        busy={discard.isPending}
        onClick={discardRest}
      >
        Discard {which}
      </Button>
    </>
  );
  return (
    <Card>
      <CardHeader
        title="Drafts"
        note="Read each one: a wrong case teaches a skill the wrong thing."
        actions={
          canWrite && (
            <>
              {importing.button}
              {actions}
            </>
          )
        }
      />
      <div role="status" className="empty:hidden">
        <DraftingStatus datasetId={datasetId} drafting={drafting} />
        {importing.notice}
      </div>
      <Failure error={discard.error} title="Not discarded." flush />
      <QueryState query={drafting.drafts}>
        {() =>
          rows.length > 0 ? (
            <ul aria-label="Drafts" className="divide-y">
              {rows.map((draft, index) => (
                <DraftRow
                  key={draft.id}
                  {...props}
                  draft={draft}
                  name={`draft ${index + 1}`}
                  state={stateOf(draft)}
                  onDiscard={() => keepInPlace([draft.id])}
                />
              ))}
            </ul>
          ) : (
            !drafting.underWay && (
              <EmptyState icon={Bot} title="No drafts are waiting">
                Choose “Draft more cases” to have a model write cases from a skill and this dataset. Or import
                a file that <code>whetstone draft</code> or <code>whetstone harvest</code> wrote. An editor
                then accepts, edits or discards each draft.
              </EmptyState>
            )
          )
        }
      </QueryState>
      {earlier.length > 0 && (
        <details>
          <summary className="mx-4 my-3 w-fit rounded-xs text-text-2">
            {formatCount(earlier.length, "discarded draft")}
          </summary>
          <ul aria-label="Discarded earlier" className="divide-y border-t">
            {earlier.map((draft, index) => (
              <DraftRow
                key={draft.id}
                {...props}
                draft={draft}
                name={`earlier draft ${index + 1}`}
                state="discarded"
              />
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}
