import { percent } from "@whetstone/core/wording";
import { clsx } from "clsx";
import { Check, CircleDashed, X } from "lucide-react";
import type { ReactNode } from "react";

import { visible } from "@/features/episodes/visible";
import type { Run } from "@/features/runs/types";

import type { CaseRow } from "./types";

type Cell = CaseRow["cells"][number];

/** Stands in for the answers of a run that has none to show. */
export function NoAnswer({ run, caseId }: { run: Run; caseId: string | null }): ReactNode {
  const untried = run.status === "done" ? "Not tried" : "No result yet";
  return <span className="text-sm text-text-3">{caseId === null ? "Not in its dataset" : untried}</span>;
}

function notesOn({ passed, judged, unjudged, change, sample }: Cell): string[] {
  const score = sample?.score ?? 0;
  return [
    change !== null && change !== 0 && (change > 0 ? "Better" : "Worse"),
    judged > 1 && `${passed} of ${judged} passed`,
    judged === 1 && score > 0 && score < 1 && `Scored ${percent(score)}`,
    unjudged > 0 && (judged > 0 ? `${unjudged} unjudged` : sample?.leftOut ? "Left out" : "Unjudged"),
  ].filter((note) => typeof note === "string");
}

/** Shows a run's lowest-scoring answer to a case, with a summary of all its trials. */
export function AnswerCell({
  run,
  cell,
  children,
}: {
  run: Run;
  cell: Cell;
  children?: ReactNode;
}): ReactNode {
  if (!cell.sample) return <NoAnswer run={run} caseId={cell.caseId} />;
  const { score, answer, note } = cell.sample;
  const failed = score !== null && score < 1;
  const [Icon, label] =
    score === null ? [CircleDashed, "Unjudged"] : failed ? [X, "Failed"] : [Check, "Passed"];
  // For a trigger run, show the note on which skill was loaded, since that matters more than the reply's text.
  // The same goes for the checks that an agent failed.
  const told =
    run.kind === "trigger" || score === null || answer === null || (failed && run.config.harness === "agent");
  return (
    <div className="text-sm">
      <div
        className={clsx(
          "-ml-1.5 inline-flex gap-1.5 rounded-sm px-1.5 py-0.5",
          failed ? "bg-bad-bg text-bad" : "text-text-2",
        )}
      >
        <Icon role="img" aria-label={label} className={clsx("mt-0.5 size-3.5", score === 1 && "text-good")} />
        <span className={clsx("line-clamp-3", !told && "font-mono")}>
          {visible(told ? note : answer.trim() || "(empty answer)")}
        </span>
      </div>
      <p className="text-text-3">{notesOn(cell).join(" · ")}</p>
      {children}
    </div>
  );
}
