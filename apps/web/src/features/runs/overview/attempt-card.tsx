import type { Attempt, Edit } from "@whetstone/core";
import { attemptOutcome } from "@whetstone/core/result";
import { counted, signedPoints } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { InlineDiff } from "@/components/diff-view";

import { nameCandidate } from "../run/candidates";
import { TabLink } from "../run/tab-link";
import type { Run } from "../types";
import { OutcomeBadge } from "./outcome-badge";

const KINDS = { fixed: "Fixed", targeted: "Targeted", reflective: "Reflective" };
const EDITS_SHOWN = 2;

/** New rows are shown without the row that they follow. */
function changeOf({ op, find, text }: Edit): { before: string; after: string } {
  if (op === "replace" && text.startsWith(`${find}\n`))
    return { before: "", after: text.slice(find.length + 1) };
  return { before: op === "add" ? "" : find, after: op === "delete" ? "" : text };
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="mr-1.5 inline text-text-3">{label}</dt>{" "}
      <dd className="inline text-text-2">{children}</dd>
    </div>
  );
}

/** One of an epoch's mutations: where it came from, and why it was kept or rejected. */
export function AttemptCard({ run, attempt }: { run: Run; attempt: Attempt }): ReactNode {
  const { number, origin, parent, parentHash, edits, kept, reason, comparison } = attempt;
  return (
    <Card role="group" aria-label={nameCandidate(run, number)} className="flex flex-col">
      <div className="wrap-anywhere space-y-2 px-4 py-3">
        <div className="flex items-center gap-2 text-sm text-text-3">
          <OutcomeBadge outcome={attemptOutcome(attempt)} />
          {nameCandidate(run, number)}
          {comparison && (
            <span className="ml-auto tabular-nums">{signedPoints(comparison.after - comparison.before)}</span>
          )}
        </div>
        <h3 className="font-medium">{origin?.title}</h3>
        <dl className="space-y-1 text-sm">
          <Fact label="Mutation">{origin && `${KINDS[origin.kind]}, ${origin.mutation}`}</Fact>
          <Fact label="Parent">
            {nameCandidate(run, parent)} <code className="text-text-3">{parentHash.slice(0, 7)}</code>
          </Fact>
          <Fact label="Weakness">{origin?.weakness}</Fact>
          <Fact label={kept ? "Why kept" : attempt.notShown ? "Why not kept" : "Why rejected"}>{reason}</Fact>
        </dl>
      </div>
      <div className="grow space-y-1.5 px-4 py-3">
        {edits.slice(0, EDITS_SHOWN).map((edit) => (
          <div key={`${edit.line} ${edit.text}`} className="max-h-25 overflow-hidden">
            <InlineDiff {...changeOf(edit)} />
          </div>
        ))}
        <TabLink tab="changes" params={{ candidate: number }} className="block w-fit text-sm">
          See {edits.length === 1 ? "its edit" : `all ${counted(edits.length, "edit")}`}
        </TabLink>
      </div>
    </Card>
  );
}
