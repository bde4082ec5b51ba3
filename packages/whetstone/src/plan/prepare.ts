import {
  assertAffordable,
  assertMeasurable,
  type Case,
  chooseHarness,
  defaultPromptChars,
  modelsOf,
  NO_CHECK,
  type PlannedRun,
  planRun,
  type RunSettings,
  readsFiles,
} from "@whetstone/core";

import { checkReportPath } from "../folder/report";
import { checkResultsFolder } from "../folder/results-folder";
import { countAgentFiles, withAgentFiles } from "../input/agent-inputs";
import type { GitFacts } from "../input/git";
import { documentPaths, type Inputs, readInputs, requiredPaths } from "../input/inputs";
import { withRivalQueries } from "../input/rival-queries";
import { checkDescription } from "../input/skill-files";
import type { RunCommand } from "../options/flags";
import type { Given, RunFlags } from "../options/read";
import type { Plugin } from "../options/types";
import { checkWritable } from "../run/write-back";
import { pricesFrom } from "./prices";
import { sandboxFor } from "./sandbox";
import { settingsOf, targetsOf } from "./settings";

/** A run's inputs and settings, checked as far as they can be without knowing where it is to run. */
export type RunRequest = { inputs: Inputs; settings: RunSettings };

/** Throws unless the run will be able to write all that it is asked to. */
export function checkOutputs(flags: RunFlags, { files, paths }: Inputs): void {
  if (flags.write) checkWritable(documentPaths(files));
  checkResultsFolder(flags, paths);
  checkReportPath(flags.report, paths);
}

/** Chooses the harness and the sandbox. The skill's other files are read only if they could matter to the run. */
async function inHarness(
  plain: Inputs,
  asked: RunSettings,
  flags: RunFlags,
  git?: GitFacts,
): Promise<RunRequest> {
  const { cases } = plain.reading;
  const readsWith = (agentFiles: number): boolean =>
    readsFiles({
      targets: asked.targets,
      abilities: asked.abilities ?? {},
      ...chooseHarness({ ...asked, agentFiles }, cases),
    });
  const whole = readsWith(1) ? await withAgentFiles(plain, flags, git) : plain;
  const settings = { ...asked, agentFiles: countAgentFiles(whole) };
  const sandbox = await sandboxFor(settings, chooseHarness(settings, cases).harness === "agent", cases);
  return { inputs: readsWith(settings.agentFiles) ? whole : plain, settings: { ...settings, sandbox } };
}

export function pricesOf(
  settings: RunSettings,
  cases: readonly Case[],
  flags: RunFlags,
): Promise<RunSettings["prices"]> {
  const { targets, optimizer, judge } = settings;
  const isAgent = chooseHarness(settings, cases).harness === "agent";
  const agents = targets.filter((name) => isAgent && name !== optimizer && name !== judge);
  // A script may give the price of a judge that this dataset does not need.
  return pricesFrom(flags, modelsOf({ targets, optimizer, judge: judge ?? flags.judgeModel }), agents);
}

/** `only` has the cases to keep, when the dataset also has some for other skills. Runs that share `git` ask Git less. */
export async function readRequest(
  command: RunCommand,
  given: Given,
  functions: Plugin,
  { only, git }: { only?: readonly Case[] | undefined; git?: GitFacts } = {},
): Promise<RunRequest> {
  const { flags } = given;
  requiredPaths(flags);
  targetsOf(flags, functions);
  const tunesHere = command === "optimize" && flags.server === undefined;
  const read = await withRivalQueries(await readInputs(given), tunesHere ? flags.rivals : undefined);
  const ids = new Set(only?.map(({ id }) => id));
  const cases = read.reading.cases.filter(({ id }) => !only || ids.has(id)) as Inputs["reading"]["cases"];
  const plain = { ...read, reading: { ...read.reading, cases } };
  const asked = settingsOf(command, flags, functions, plain);
  const { inputs, settings } =
    flags.server === undefined
      ? await inHarness(plain, asked, flags, git)
      : { inputs: plain, settings: asked };
  if (inputs.reading.kind === "trigger") checkDescription(inputs.files, command);
  checkOutputs(flags, inputs);
  // With graders of the user's own, a case that has no check is run like any other.
  const warnings = inputs.warnings.filter((text) => !(functions.graders?.length && text.includes(NO_CHECK)));
  return {
    inputs: { ...inputs, warnings },
    settings: { ...settings, prices: await pricesOf(settings, inputs.reading.cases, flags) },
  };
}

/** Plans a run in this process. It calls no model and writes nothing. */
export function planHere({ inputs, settings }: RunRequest): PlannedRun {
  const { files, reading, baseline } = inputs;
  const maxPromptChars = settings.maxPromptChars ?? defaultPromptChars(files.documents);
  const planned = planRun({ ...settings, maxPromptChars, rivalQueries: inputs.rivalQueries }, reading.cases);
  assertMeasurable(planned.config, files.documents);
  assertAffordable(planned, files.documents, baseline.documents);
  return planned;
}
