import type { ReactNode } from "react";

import { InlineDiff } from "@/components/diff-view";
import { Evidence } from "@/features/runs/overview/evidence";

import type { NoteSource, Review } from "../types";
import { describeGate } from "../wording";

/** The lines that a change takes away and puts in, with the words that differ marked. */
export function Lines({ before, after }: { before: string; after: string }): ReactNode {
  if ((before + after).trim() !== "") return <InlineDiff before={before} after={after} />;
  return before !== after && <p className="text-sm text-text-3">Only blank lines or spaces change here.</p>;
}

/** The same for code. Marks within a line are easy to misread there, so the old lines stand whole above the new. */
export function CodeLines({ before, after }: { before: string; after: string }): ReactNode {
  if ((before + after).trim() === "") return <Lines before={before} after={after} />;
  return (
    <div>
      {before !== "" && <InlineDiff before={before} after="" />}
      {after !== "" && <InlineDiff before="" after={after} />}
    </div>
  );
}

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-3">
      <dt className="w-14 shrink-0 text-text-3">{name}</dt>
      <dd className="wrap-anywhere min-w-0 text-text-2">{children}</dd>
    </div>
  );
}

export function originOf(source: NoteSource): string {
  switch (source.kind) {
    case "run":
      return `Run ${source.runNumber}, epoch ${source.epoch}`;
    case "touch-up":
      return `Touched up by ${source.by}`;
    case "untick":
      return source.by ? `Unticked by ${source.by}` : "Unticked";
    case "undo":
      return `Undoes v${source.version}`;
    case "comment":
      return "Discussed";
  }
}

type RunNoteProps = { review: Review; source: Extract<NoteSource, { kind: "run" }>; alsoIn: number[] };

/** Why a run made one of its edits, and the cases that prompted it. */
export function RunNote({ review, source, alsoIn }: RunNoteProps): ReactNode {
  const { reason, runNumber, epoch, caseIds } = source;
  return (
    <div>
      <dl className="space-y-1 px-4 py-3 text-sm">
        {reason && <Fact name="Reason">{reason}</Fact>}
        <Fact name="Why kept">{describeGate(source, review.edits)}</Fact>
        {alsoIn.length > 0 && (
          <Fact name="Goes with">
            {alsoIn.length > 1 ? "Edits" : "Edit"} {alsoIn.join(", ")}. The run made them as one change.
          </Fact>
        )}
      </dl>
      {caseIds.length > 0 && runNumber === review.runNumber && (
        <div className="-mt-3">
          <Evidence runNumber={runNumber} epoch={epoch} caseIds={caseIds} />
        </div>
      )}
    </div>
  );
}
