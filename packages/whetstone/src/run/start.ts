import { realpathSync, statSync } from "node:fs";

import type { CaseUse } from "@whetstone/core";
import { start } from "@whetstone/core";
import type { PlanResult, RunResult } from "@whetstone/formats";
import type { Teller } from "../events";
import type { Header } from "../folder/journal-file";
import { JOURNAL_VERSION } from "../folder/journal-file";
import { holdingRun, journalling } from "../folder/open-journal";
import { openResultsFolder } from "../folder/results-folder";
import { newStateFolder } from "../folder/state-folder";
import { FolderStore } from "../folder/store";
import type { InputFile } from "../input/file";
import type { Inputs } from "../input/inputs";
import { casesToKeep } from "../input/kept-cases";
import type { SkillFiles } from "../input/skill-files";
import { zipOfSkill } from "../input/skill-files";
import type { RunCommand } from "../options/flags";
import type { Functions } from "../options/plugin";
import { loadFunctions } from "../options/plugin";
import type { Given } from "../options/read";
import { withAbsolutePaths } from "../options/read";
import { idleFlagWarnings } from "../plan/idle-options";
import { openCallees } from "../plan/open";
import type { RunRequest } from "../plan/prepare";
import { planHere, readRequest } from "../plan/prepare";
import { causeOf } from "../system-error";
import { resumeCommand } from "../words/next-step";
import type { Caller } from "./drive";
import { announce, drive } from "./drive";
import { hashInputs } from "./input-hashes";
import { localRunner } from "./local";

/** A path that can be read only once, such as a pipe's. */
const isPipe = (path: string): boolean => {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
};

/** The inputs that a resume could not read from their paths. Of a skill, only the files that the run uses are kept. */
function inputsToKeep({ inline }: Given, { files, baseline, dataset }: Inputs): Header["inline"] {
  const isLost = (name: keyof Given["inline"], { path }: InputFile): boolean =>
    name in inline || isPipe(path);
  const zipOfUsed = (skill: SkillFiles): Uint8Array =>
    zipOfSkill(skill.documents.otherFiles === undefined ? { ...skill, others: [] } : skill);
  const kept = {
    skillPath: isLost("skillPath", files.skill) && zipOfUsed(files),
    baseline: baseline.files && isLost("baseline", baseline.files.skill) && zipOfUsed(baseline.files),
    evalSet: isLost("evalSet", dataset) && dataset.bytes,
  };
  return Object.fromEntries(
    Object.entries(kept).flatMap(([name, bytes]) =>
      bytes ? [[name, Buffer.from(bytes).toString("base64")]] : [],
    ),
  );
}

/** The user's state folder is a convenience, so a machine that has none still runs. */
function tryStateFolder(now: Date, tell: Teller): string | null {
  try {
    return newStateFolder(now);
  } catch (error) {
    tell.warn(
      `Cannot keep a journal in your state folder: ${causeOf(error)}. To be able to resume a run, give it --out.`,
    );
    return null;
  }
}

async function startHere(
  request: RunRequest,
  given: Given,
  functions: Functions,
  caller: Caller,
): Promise<RunResult | PlanResult> {
  const { flags } = given;
  const { inputs } = request;
  const { tell } = caller;
  const { config, cases, plan } = planHere(request);
  const callees = await openCallees(config, flags, functions);

  const now = new Date();
  const results = flags.dryRun ? null : openResultsFolder(flags, now);
  const folder = results?.path ?? (caller.commandLine && !flags.dryRun ? tryStateFolder(now, tell) : null);
  const idsOf = (use: CaseUse): string[] => cases[use].map(({ id }) => id);
  const store = new FolderStore({
    journal: JOURNAL_VERSION,
    createdAt: now.toISOString(),
    flags: withAbsolutePaths(given),
    inline: inputsToKeep(given, inputs),
    source: inputs.source,
    home: folder === null ? "" : realpathSync(results?.destination ?? folder),
    hashes: hashInputs(inputs, functions),
    dataset:
      folder === null || inputs.refersToFiles ? undefined : casesToKeep(inputs.dataset, inputs.reading),
    split: {
      train: idsOf("train"),
      validation: idsOf("validation"),
      sealed: idsOf("sealed"),
      measured: idsOf("measured"),
    },
    questions: [...cases.questions],
    plan,
    state: start(config, inputs.files.documents, inputs.baseline.documents),
  });
  const runner = localRunner({ inputs, cases, callees, store }, [
    ...inputs.warnings,
    ...idleFlagWarnings(config, flags),
  ]);
  const planResult = announce(runner, flags, tell);
  if (flags.dryRun) return planResult;
  if (folder === null) return drive(runner, flags, { results, journal: null }, caller);
  const kept = { bytes: 0, endsLine: true };
  return holdingRun(folder, () =>
    journalling({ store, folder, kept }, tell, (journal) => {
      // A run that is killed cannot say this at its end.
      if (caller.commandLine) tell.say(`If it stops early, go on with: ${resumeCommand(folder)}`);
      return drive(runner, flags, { results, journal }, caller);
    }),
  );
}

/** Checks, plans and runs an evaluation or an optimization. All bad input is found before any call or write. */
export async function startRun(
  command: RunCommand,
  given: Given,
  caller: Caller,
): Promise<RunResult | PlanResult> {
  const { flags } = given;
  if (flags.server === undefined) {
    const functions = await loadFunctions(given, caller.tell);
    return startHere(await readRequest(command, given, functions), given, functions, caller);
  }
  const runner = await (await import("../remote/runner")).remoteRunner(command, given, flags.server, caller);
  const results = flags.dryRun ? null : openResultsFolder(flags, new Date());
  const plan = announce(runner, flags, caller.tell);
  return flags.dryRun ? plan : drive(runner, flags, { results, journal: null }, caller);
}
