import type { ReactNode } from "react";

import { describeStep, stepsDone } from "./status";
import type { RunHeading } from "./types";

/** One piece for the starting score, and one for each epoch that the run may take. */
export function RunProgress({ run }: { run: RunHeading }): ReactNode {
  const steps = Array.from({ length: run.mostEpochs + 1 }, (_, step) => step);
  const done = stepsDone(run);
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
