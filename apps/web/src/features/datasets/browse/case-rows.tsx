"use client";

import { Pencil, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { Td, Tr } from "@/components/table";

import { CaseDialog } from "../edit/case-dialog";
import { ChangeBadge } from "../edit/change-badge";
import type { Facets, Shown } from "../edit/types";
import { type Change, caseKey, type Pending } from "../edit/use-pending";
import type { StoredCase } from "../types";
import { CaseChecks, CaseInput } from "./case-parts";

export type Editing = { pending: Pending; facets: Facets | undefined };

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

const ICON_BUTTON = { variant: "ghost", size: "icon" } as const;

/** A case that has been added, and not saved. */
export function NewRow({
  change,
  number,
  pending,
  facets,
}: Editing & { change: Change; number: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const name = `new case ${number}`;
  return (
    <Row id="New" item={change.content} badge={<ChangeBadge op="add" />}>
      <Button {...ICON_BUTTON} icon={Pencil} aria-label={`Edit ${name}`} onClick={() => setOpen(true)} />
      <Button
        {...ICON_BUTTON}
        icon={Trash2}
        aria-label={`Delete ${name}`}
        onClick={() => pending.undo(change.key)}
      />
      {open && (
        <CaseDialog
          title="Edit a new case"
          action="Done"
          start={change.content}
          facets={facets}
          onDone={(content) => pending.put({ ...change, content })}
          onClose={() => setOpen(false)}
        />
      )}
    </Row>
  );
}

/** With `editing`, it shows the case as it will be saved. */
export function StoredRow({ item, editing }: { item: StoredCase; editing: Editing | undefined }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!editing) return <Row id={item.id} item={item} sealed={item.sealed} />;

  const { pending, facets } = editing;
  const seen = { key: caseKey(item.id), caseId: item.id, digest: item.digest };
  const change = pending.changes.find(({ key }) => key === seen.key);
  const outdated = change !== undefined && "digest" in change && change.digest !== item.digest;
  const typed = change?.op === "edit" ? change.content : item;
  const badge = outdated ? (
    <Badge tone="warn" icon={TriangleAlert}>
      Changed since your edit
    </Badge>
  ) : (
    change && <ChangeBadge op={change.op} />
  );
  return (
    <Row id={item.id} item={outdated ? item : typed} sealed={item.sealed} badge={badge}>
      <Button
        {...ICON_BUTTON}
        icon={Pencil}
        aria-label={`Edit case ${item.id}`}
        onClick={() => setOpen(true)}
      />
      <Button
        {...ICON_BUTTON}
        icon={change ? Undo2 : Trash2}
        aria-label={`${change ? "Undo the change to" : "Delete"} case ${item.id}`}
        onClick={() =>
          change ? pending.undo(seen.key) : pending.put({ ...seen, op: "remove", content: item })
        }
      />
      {open && (
        <CaseDialog
          title={`Edit case ${item.id}`}
          action="Done"
          start={typed}
          sealed={item.sealed}
          facets={facets}
          onDone={(content) => pending.put({ ...seen, op: "edit", content })}
          onClose={() => setOpen(false)}
        >
          {outdated && (
            <Notice tone="warn" title="Someone has saved this since your edit, which would replace it:">
              <div className="mt-1">
                <CaseInput item={item} />
                <CaseChecks item={item} />
              </div>
            </Notice>
          )}
        </CaseDialog>
      )}
    </Row>
  );
}
