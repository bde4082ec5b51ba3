import { countQuestions, findCopies, isRunnable, type TaskCase, type TriggerCase } from "@whetstone/core";
import { looksLikeSkill, readSkill, readText } from "@whetstone/formats";
import type { DatasetOptions } from "@whetstone/library/flags";
import {
  describeWarning,
  holdsSuite,
  isFolder,
  type OpenSkill,
  openDataset,
  openSkill,
  openSkillFile,
  parseFile,
  readDatasetFile,
  treeAround,
  withoutAttached,
} from "@whetstone/library/input";

import type { InspectedCase, InspectedDataset, InspectedSkill } from "./json-types";
import { jsonPieces } from "./long-json";
import { printJson } from "./output";

export async function inspect(path: string, flags: DatasetOptions): Promise<void> {
  const isAFolder = await isFolder(path);
  if (isAFolder && !holdsSuite(path))
    return printJson(await skillJson(withoutAttached(await openSkill(path, { whole: true }))));
  const file = await readDatasetFile(path);
  if (!isAFolder && looksLikeSkill(file.path, file.bytes))
    return printJson(await skillJson(await openSkillFile(file)));
  const { reading, warnings } = openDataset(file, flags, treeAround(file.path), Number.POSITIVE_INFINITY);
  const { kind, detected, columns, grader } = reading;
  const cases = reading.kind === "task" ? reading.cases.map(taskJson) : reading.cases.map(triggerJson);
  const json: InspectedDataset = {
    kind,
    count: cases.length,
    distinct_questions: countQuestions(reading.cases, findCopies(reading.cases).questions),
    unsupported: reading.cases.filter((testCase) => !isRunnable(testCase)).length,
    format: detected.format,
    detected,
    columns,
    grader,
    cases,
    warnings,
  };
  for (const piece of jsonPieces(json, "cases")) process.stdout.write(piece);
}

async function skillJson(opened: OpenSkill): Promise<InspectedSkill> {
  const { skill, guidance, others = [], warnings: aboutPackage } = opened;
  const secrets = (await import("@whetstone/library/secrets")).secretsMessage(opened);
  const { name, description, warnings } = parseFile(skill, readSkill);
  const files = others.map(({ path, bytes, executable = false }) => ({
    path,
    size: bytes.length,
    executable,
  }));
  return {
    kind: "skill",
    name,
    description,
    ...(guidance && { guidance: parseFile(guidance, readText) }),
    ...(files.length > 0 && { files }),
    warnings: [...warnings.map(describeWarning), ...aboutPackage, ...(secrets ? [secrets] : [])],
  };
}

function taskJson(testCase: TaskCase): InspectedCase {
  const { id, input, context, checks, threshold, split, tags, writtenBy } = testCase;
  const unsupported = isRunnable(testCase) ? undefined : (testCase.unsupported ?? "It has no check.");
  const { files, setup, replies, tools, mocks, env, maxTurns, timeLimitMs } = testCase;
  return {
    ...{ id, input, context, files, setup, replies, allowed_tools: tools },
    mocks: mocks?.map(({ inputSchema, ...mock }) => ({ ...mock, input_schema: inputSchema })),
    ...{ env, max_turns: maxTurns, max_seconds: timeLimitMs && timeLimitMs / 1000 },
    ...{ checks, threshold, split, tags, written_by: writtenBy, unsupported },
  };
}

function triggerJson({ id, input, shouldTrigger, split, tags, writtenBy }: TriggerCase): InspectedCase {
  return { id, input, should_trigger: shouldTrigger, split, tags, written_by: writtenBy };
}
