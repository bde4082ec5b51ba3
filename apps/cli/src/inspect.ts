import { isRunnable, LIMITS, type TaskCase, type TriggerCase } from "@whetstone/core";
import { looksLikeSkill, readSkill } from "@whetstone/formats";

import type { DatasetFlags } from "./flags/dataset-flags";
import { openDataset } from "./input/dataset";
import { describeWarning, parseFile, readInputFile, skillFileOf } from "./input/file";
import { printJson } from "./output";

export async function inspect(path: string, flags: DatasetFlags): Promise<void> {
  const file = await readInputFile(await skillFileOf(path), LIMITS.datasetBytes);
  if (looksLikeSkill(file.path, file.bytes)) {
    const { name, description, warnings } = parseFile(file, readSkill);
    printJson({ kind: "skill", name, description, warnings: warnings.map(describeWarning) });
    return;
  }
  const { reading, warnings } = openDataset(file, flags);
  const { kind, detected, columns, grader } = reading;
  const cases = reading.kind === "task" ? reading.cases.map(taskJson) : reading.cases.map(triggerJson);
  printJson({ kind, count: cases.length, format: detected.format, columns, grader, cases, warnings });
}

function taskJson(testCase: TaskCase): object {
  const { id, input, context, checks, split } = testCase;
  const unsupported = isRunnable(testCase) ? undefined : (testCase.unsupported ?? "It has no check.");
  return { id, input, context, checks, split, unsupported };
}

function triggerJson({ id, input, shouldTrigger, split }: TriggerCase): object {
  return { id, input, should_trigger: shouldTrigger, split };
}
