import { LAST_SEARCH, samplesCases } from "@whetstone/core/result";
import type { ReactNode } from "react";

import { describeStep, stepsDone } from "./status";
import type { RunHeading } from "./types";

/** `auto` has no set number of steps, so its bar shows the share of its calls, epochs or searches, whichever is largest. */
function shareOfAuto({ calls, epoch, mostEpochs, progress }: RunHeading): number {
  const searched = ((progress?.search ?? 1) - 1) / LAST_SEARCH;
  return Math.max(
    calls.budget === null ? 0 : calls.made / calls.budget,
    epoch / Math.max(mostEpochs, 1),
    searched,
  );
}

/** A progress bar with one segment for the starting score, and one for each epoch that the run may take. */
export function RunProgress({ run }: { run: RunHeading }): ReactNode {
  const auto = samplesCases(run);
  const steps = Array.from({ length: auto ? 1 : run.mostEpochs + 1 }, (_, step) => step);
  const done = auto ? shareOfAuto(run) : stepsDone(run);
  return (
    <div
      role="progressbar"
      aria-label={`Progress of run ${run.number}`}
      aria-valuenow={Math.round((100 * done) / steps.length)}
      aria-valuetext={describeStep(run)}
      className={steps.length > 20 ? "flex h-2 gap-px" : "flex h-2 gap-1"}
    >
      {steps.map((step) => (
        <div key={step} className="flex-1 overflow-hidden rounded-xs bg-border">
          <div
            className="h-full bg-accent motion-safe:transition-[width] motion-safe:duration-500"
            style={{ width: `${100 * Math.min(Math.max(done - step, 0), 1)}%` }}
          />
        </div>
      ))}
    </div>
  );
}
