import type { ReactNode } from "react";

import { formatCount, formatNumber } from "@/lib/format";

import type { Kind, Preview } from "./targets";

const RUNS_NAMED = 10;

function nameRuns(numbers: number[]): string {
  const more = numbers.length > RUNS_NAMED ? ` and ${formatNumber(numbers.length - RUNS_NAMED)} more` : "";
  return `${numbers.length === 1 ? "run" : "runs"} ${numbers.slice(0, RUNS_NAMED).join(", ")}${more}`;
}

function whatGoes(kind: Kind, { versions, runNumbers, reviews }: Preview): (string | false)[] {
  if (kind === "run") return ["Its epochs, candidates, trials and model calls."];
  const use = kind === "skill" ? "tried it or compared with it" : "used it";
  return [
    kind === "skill"
      ? `Its ${formatCount(versions, "version")}. The API and "whetstone pull" will no longer find it.`
      : `Its ${formatCount(versions, "version")}, with every case and draft.`,
    runNumbers.length > 0 && `The results of ${nameRuns(runNumbers)}, which ${use}.`,
    reviews > 0 && `Its ${formatCount(reviews, "closed review")}, with the comments.`,
  ];
}

function whatStays(kind: Kind, { runNumbers, rivalRuns }: Preview): (string | false)[] {
  const ran = runNumbers.length > 0;
  return [
    ran &&
      kind !== "skill" &&
      `Any version of a skill that was saved from ${kind === "run" ? "it" : "a run"}.`,
    ran &&
      "The record of which cases were used for training or validation, so that they are never mistaken for unseen cases.",
    rivalRuns > 0 && `${formatCount(rivalRuns, "run")} that used it as a rival skill in a trigger test.`,
    "The audit log.",
  ];
}

function Items({ title, items }: { title: string; items: (string | false)[] }): ReactNode {
  return (
    <div>
      <h3 className="font-medium">{title}</h3>
      <ul className="mt-1 list-disc space-y-0.5 pl-5 text-text-2">
        {items.map((item) => item && <li key={item}>{item}</li>)}
      </ul>
    </div>
  );
}

export function Consequences({ kind, preview }: { kind: Kind; preview: Preview }): ReactNode {
  return (
    <>
      <Items title="What else is deleted" items={whatGoes(kind, preview)} />
      <Items title="What stays" items={whatStays(kind, preview)} />
    </>
  );
}
