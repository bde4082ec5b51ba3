import { excerpt, type Trial } from "@whetstone/core";

import { measurer, USES } from "./measured";
import type { RunOutcome } from "./outcome";
import type { RunKeys, TrialKeys } from "./types";

const TAKEN_CHARS = 200;

/** The trials of the original and of the best in the dataset's order, each with the keys that identify it. */
export function listedTrials(outcome: RunOutcome): { trial: Trial; keys: TrialKeys }[] {
  const { config, original, best } = outcome.state;
  const measure = measurer(outcome);
  const order = new Map(measure.cases(...USES).map(({ id }, index) => [id, index]));
  const sides: TrialKeys["documents"][] = best.hash === original.hash ? ["best"] : ["original", "best"];
  return sides.flatMap((documents) =>
    measure
      .on(outcome.state[documents].hash, ...USES)
      .trials.toSorted(
        (a, b) =>
          (order.get(a.caseId) ?? 0) - (order.get(b.caseId) ?? 0) ||
          config.targets.indexOf(a.model) - config.targets.indexOf(b.model) ||
          a.repeat - b.repeat,
      )
      .map((trial) => ({
        trial,
        keys: { case_id: trial.caseId, model: trial.model, repeat: trial.repeat, documents },
      })),
  );
}

/** What was taken as the answer of each trial in a task run. */
export function answersJson(outcome: RunOutcome): Pick<RunKeys, "answers"> {
  if (outcome.state.config.kind === "trigger") return {};
  const answers = listedTrials(outcome).map(({ trial: { answer, outcome: result }, keys }) => {
    const { score = null, taken, refused = false, cutOff = false } = result.kind === "judged" ? result : {};
    const text = taken && answer?.slice(taken.start, taken.end);
    return { ...keys, score, taken: text ? excerpt(text, TAKEN_CHARS) : null, refused, cut_off: cutOff };
  });
  return { answers };
}
