import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";

import { WholeCase } from "../browse/case-parts";
import type { Editing } from "../browse/case-rows";
import { type CaseChange, isOfCase, overTheirs } from "./changes";
import { openStored } from "./open-case";
import type { Shown } from "./types";

function Side({ label, item, absent }: { label: string; item: Shown | null; absent: string }): ReactNode {
  return (
    <div className="min-w-0">
      <p className="font-medium text-sm text-text-3">{label}</p>
      {item ? <WholeCase item={item} /> : <p className="text-text-2">{absent}</p>}
    </div>
  );
}

function Clash({ change, pending, onOpen }: Editing & { change: CaseChange }): ReactNode {
  const { op, content, clash, key } = change;
  if (!clash) return null;
  const { present, checkedIn } = clash;
  const keepMine = (): void => {
    pending.undo(key);
    pending.put(overTheirs(change, clash));
  };
  return (
    <li className="space-y-3 px-4 py-3">
      <div className="grid gap-x-6 gap-y-2 sm:grid-cols-2">
        <Side label="Yours" item={op === "edit" ? content : null} absent={`You deleted “${content.input}”`} />
        <Side
          label={present ? `Theirs, now case ${present.id}` : "Theirs"}
          item={present}
          absent="It was deleted, or reworded in a new file."
        />
      </div>
      <div className="flex flex-wrap gap-2">
        {(present || op === "edit") && (
          <Button size="sm" busy={false} onClick={keepMine}>
            {present ? "Keep mine" : "Add mine as a new case"}
          </Button>
        )}
        <Button size="sm" busy={false} onClick={() => pending.undo(key)}>
          {present ? "Keep theirs" : "Drop my change"}
        </Button>
        {present && op === "edit" && (
          <Button
            size="sm"
            variant="ghost"
            busy={false}
            onClick={() => onOpen(openStored(present, checkedIn, change))}
          >
            Combine the two
          </Button>
        )}
      </div>
    </li>
  );
}

/** Lists the unsaved changes to cases that someone else has also changed, with both versions side by side. */
export function ClashesCard(props: Editing): ReactNode {
  const clashes = props.pending.changes.filter(isOfCase).filter(({ clash }) => clash);
  if (clashes.length === 0) return null;
  return (
    <Card>
      <CardHeader
        title="Changed since your edit"
        note="Someone else changed these cases too. Choose what to keep before you save."
      />
      <ul aria-label="Clashes" className="divide-y">
        {clashes.map((change) => (
          <Clash key={change.key} change={change} {...props} />
        ))}
      </ul>
    </Card>
  );
}
