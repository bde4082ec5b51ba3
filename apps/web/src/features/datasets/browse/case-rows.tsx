"use client";

import { Pencil, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Td, Tr } from "@/components/table";

import { ChangeBadge } from "../edit/change-badge";
import { type Change, changeOf } from "../edit/changes";
import { type OpenCase, openStored } from "../edit/open-case";
import type { Shown } from "../edit/types";
import type { Pending } from "../edit/use-pending";
import { newKey } from "../new-key";
import type { StoredCase } from "../types";
import { CaseChecks, CaseInput } from "./case-parts";

export type Editing = { pending: Pending; onOpen(target: OpenCase): void };

type RowProps = { id: string; item: Shown; sealed?: boolean; badge?: ReactNode; children?: ReactNode };

function Row({ id, item, sealed, badge, children }: RowProps): ReactNode {
  return (
    <Tr className="align-baseline *:py-2 max-sm:relative max-sm:block max-sm:py-1.5 max-sm:*:block max-sm:*:h-auto max-sm:*:px-4 max-sm:*:py-1">
      <Td className="font-mono text-sm text-text-3">
        <span className="block max-w-36 truncate" title={id}>
          {id}
        </span>
      </Td>
      <Td>
        <CaseInput item={item} sealed={sealed}>
          {badge}
        </CaseInput>
      </Td>
      <Td>
        <CaseChecks item={item} />
      </Td>
      {children && (
        <Td className="py-1! align-top max-sm:absolute max-sm:top-0 max-sm:right-0">
          <div className="flex">{children}</div>
        </Td>
      )}
    </Tr>
  );
}

/** With `busy` set, a button ignores the second click of a double click, which could land on another row. */
const ICON_BUTTON = { variant: "ghost", size: "icon", busy: false } as const;

type NewRowProps = Editing & { change: Change & { op: "add" }; number: number };

/** A case that has been added, and not saved. */
export function NewRow({
  change: { key, content, versionId },
  number,
  pending,
  onOpen,
}: NewRowProps): ReactNode {
  const name = `new case ${number}`;
  return (
    <Row id="New" item={content} badge={<ChangeBadge op="add" />}>
      <Button
        {...ICON_BUTTON}
        icon={Pencil}
        aria-label={`Edit ${name}`}
        onClick={() => onOpen({ kind: "added", key, versionId, start: content })}
      />
      <Button
        {...ICON_BUTTON}
        icon={Trash2}
        aria-label={`Delete ${name}`}
        onClick={() => pending.undo(key)}
      />
    </Row>
  );
}

type StoredRowProps = { item: StoredCase; versionId: string; editing: Editing | undefined };

/** With `editing`, it shows the case as it will be saved. */
export function StoredRow({ item, versionId, editing }: StoredRowProps): ReactNode {
  if (!editing) return <Row id={item.id} item={item} sealed={item.sealed} />;

  const { pending, onOpen } = editing;
  const change = changeOf(pending.changes, item, versionId);
  const shown = change?.op === "edit" && !change.clash ? change.content : item;
  const badge = change?.clash ? (
    <Badge tone="warn" icon={TriangleAlert}>
      Changed since your edit
    </Badge>
  ) : (
    change && <ChangeBadge op={change.op} />
  );
  const remove = (): void =>
    pending.put({
      op: "remove",
      key: newKey(),
      content: item,
      versionId,
      caseId: item.id,
      digest: item.digest,
    });
  return (
    <Row id={item.id} item={shown} sealed={item.sealed} badge={badge}>
      <Button
        {...ICON_BUTTON}
        icon={Pencil}
        aria-label={`Edit case ${item.id}`}
        onClick={() => onOpen(openStored(item, versionId, change))}
      />
      <Button
        {...ICON_BUTTON}
        icon={change ? Undo2 : Trash2}
        aria-label={`${change ? "Undo the change to" : "Delete"} case ${item.id}`}
        onClick={() => (change ? pending.undo(change.key) : remove())}
      />
    </Row>
  );
}
