import { Check, CircleDashed, X } from "lucide-react";
import type { ReactNode } from "react";

import type { Tally } from "../types";

function Mark({ pass }: Pick<Tally, "pass">): ReactNode {
  if (pass === null)
    return <CircleDashed role="img" aria-label="Unjudged" className="size-3.5 text-text-3" />;
  return pass ? (
    <Check role="img" aria-label="Passed" className="size-3.5 text-good" />
  ) : (
    <X role="img" aria-label="Failed" className="size-3.5 text-bad" />
  );
}

/** How often a query loaded the skill, the models that it failed on, and the rival that loaded instead. */
export function TallyFigure({ tally }: { tally: Tally }): ReactNode {
  const { pass, triggers, undecided, runs, errors, shouldTrigger, models, rivals } = tally;
  const failedOn = models.filter((on) => on.pass === false).map(({ model }) => model);
  const missed = pass === false && shouldTrigger;
  const notes = [
    errors > 0 && `+${errors} unjudged`,
    undecided > 0 && `${undecided} refused, empty or cut off`,
    missed &&
      (rivals.length > 0 ? `Taken by ${rivals.map(({ name }) => name).join(", ")}` : "No skill loaded"),
    failedOn.length > 0 && failedOn.length < models.length && `Failed on ${failedOn.join(", ")}`,
  ].filter((note) => typeof note === "string");
  return (
    <div className="text-sm">
      <span className="flex items-center gap-1 whitespace-nowrap tabular-nums">
        <Mark pass={pass} /> {runs > 0 ? `${triggers}/${runs}` : "No answer"}
      </span>
      {notes.map((note) => (
        <span key={note} className="wrap-anywhere block text-text-3">
          {" "}
          {note}
        </span>
      ))}
    </div>
  );
}

/** For a routing run: how often a query went where it should, and the skills that it loaded. */
export function RoutedFigure({ tally }: { tally: Tally }): ReactNode {
  const { pass, triggers, undecided, runs, errors, shouldTrigger, rivals } = tally;
  const right = shouldTrigger ? triggers : runs - triggers - undecided;
  const loaded = rivals.map(({ name, count }) => `${name} (${count})`).join("; ");
  return (
    <div className="text-sm">
      <span className="flex items-center gap-1 whitespace-nowrap tabular-nums">
        <Mark pass={pass} /> {runs > 0 ? `${right}/${runs}` : "No answer"}
        {errors > 0 && `, +${errors} unjudged`}
      </span>{" "}
      {runs > 0 && <span className="wrap-anywhere block min-w-48 text-text-3">{loaded || "No skill"}</span>}
    </div>
  );
}
