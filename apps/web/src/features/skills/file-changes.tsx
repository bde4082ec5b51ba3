"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Minus, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { QueryState } from "@/components/query-state";
import { formatBytes, formatCount } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";

type Change = Outputs["skills"]["fileChanges"][number];

/** With more changed files than this, every diff starts collapsed. */
const OPEN_AT_FIRST = 10;

function KindBadge({ before, after }: Change): ReactNode {
  if (!before)
    return (
      <Badge tone="good" icon={Plus}>
        Added
      </Badge>
    );
  if (!after)
    return (
      <Badge tone="bad" icon={Minus}>
        Removed
      </Badge>
    );
  return <Badge icon={Pencil}>Changed</Badge>;
}

function Difference({ before, after, texts }: Change): ReactNode {
  if (texts && texts.before !== texts.after) return <DiffView {...texts} />;
  const note =
    before?.hash === after?.hash
      ? "Its content is the same."
      : texts
        ? "It is empty."
        : "It is not text, or is too large to show. Download the version's zip to look at it.";
  return <p className="px-4 py-3 text-text-3">{note}</p>;
}

function Row({ change, startsOpen }: { change: Change; startsOpen: boolean }): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const { path, before, after } = change;
  const sizes = new Set([before, after].flatMap((side) => (side ? formatBytes(side.size) : [])));
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)} className="group/file">
      <summary className="flex cursor-pointer list-none flex-wrap items-center gap-2 px-4 py-2 -outline-offset-2 hover:bg-bg-subtle">
        <ChevronRight className="text-text-3 group-open/file:rotate-90" />
        <code className="wrap-anywhere min-w-0 text-sm">{path}</code>
        <KindBadge {...change} />
        {after && after.executable !== (before?.executable ?? false) && (
          <Badge>{after.executable ? "Executable" : "No longer executable"}</Badge>
        )}
        <span className="ml-auto text-sm text-text-3 tabular-nums">{[...sizes].join(" to ")}</span>
      </summary>
      {open && (
        <div className="border-t">
          <Difference {...change} />
        </div>
      )}
    </details>
  );
}

/** The files beside SKILL.md that differ between two versions. It shows nothing when none does. */
export function FileChanges({ fromId, toId }: { fromId: string; toId: string }): ReactNode {
  const ids = { baselineVersionId: fromId, skillVersionId: toId };
  const query = useQuery(useTRPC().skills.fileChanges.queryOptions(ids, { staleTime: Infinity }));
  return (
    <QueryState query={query}>
      {(changes) =>
        changes.length > 0 && (
          <Card>
            <CardHeader title="Other files" note={formatCount(changes.length, "differs", "differ")} />
            {changes.map((change) => (
              <Row key={change.path} change={change} startsOpen={changes.length <= OPEN_AT_FIRST} />
            ))}
            <CardFooter>No run reads these files, so no score covers a change to them.</CardFooter>
          </Card>
        )
      }
    </QueryState>
  );
}
