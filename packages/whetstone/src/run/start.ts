import { existsSync } from "node:fs";
import type { PlanResult, RunResult } from "@whetstone/formats";

import { withConfig } from "../config/merge";
import { configForSkill } from "../config/read";
import type { Teller } from "../events";
import { holdingRun, journalIn, journalling } from "../folder/open-journal";
import {
  makeDestination,
  openResultsFolder,
  type ResultsFolder,
  resultsAbout,
} from "../folder/results-folder";
import { newStateFolder } from "../folder/state-folder";
import { FolderStore } from "../folder/store";
import { withSuite } from "../input/suites";
import type { RunCommand } from "../options/flags";
import { type Functions, loadFunctions } from "../options/plugin";
import type { Given } from "../options/read";
import { idleFlagWarnings } from "../plan/idle-options";
import { openCallees } from "../plan/open";
import { planHere, type RunRequest, readRequest } from "../plan/prepare";
import { causeOf } from "../system-error";
import { resumeCommand } from "../words/next-step";
import { announce, type Caller, drive } from "./drive";
import { headerOf } from "./header";
import { localRunner } from "./local";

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

function holdsUnfinishedRun(folder: string): boolean {
  const reason = existsSync(journalIn(folder)) && (resultsAbout(folder)?.exit_reason ?? "killed");
  return reason !== false && /^(running|killed|interrupted|paused|failed)/.test(reason);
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
  const planned = planHere(request);
  const { config, cases } = planned;
  const callees = await openCallees(config, flags, functions);

  const now = new Date();
  const destination = flags.dryRun ? null : makeDestination(flags, now);
  const home = destination ?? (caller.commandLine && !flags.dryRun ? tryStateFolder(now, tell) : null);
  const store = new FolderStore(headerOf({ given, functions, inputs, planned, home, now }));
  const runner = localRunner({ inputs, cases, callees, store }, [
    ...inputs.warnings,
    ...idleFlagWarnings(config, flags),
  ]);
  if (flags.dryRun) return announce(runner, flags, tell);
  if (home === null) {
    announce(runner, flags, tell);
    return drive(runner, flags, { results: null, journal: null }, caller);
  }
  return holdingRun(home, () => {
    announce(runner, flags, tell);
    if (destination !== null && holdsUnfinishedRun(destination)) {
      const next = caller.commandLine ? resumeCommand(journalIn(destination)) : "resume";
      tell.warn(
        `${destination} holds a run that did not finish, which this one will replace. To keep what that has paid for, stop this one and use: ${next}`,
      );
    }
    const results = destination === null ? null : openResultsFolder(destination, now);
    const folder = results?.path ?? home;
    return journalling({ store, folder, kept: { bytes: 0, endsLine: true } }, tell, (journal) => {
      // A run that is killed cannot say this at its end.
      if (caller.commandLine) tell.say(`If it stops early, go on with: ${resumeCommand(folder)}`);
      return drive(runner, flags, { results, journal }, caller);
    });
  });
}

/** Checks, plans and runs an evaluation or an optimization. All bad input is found before any call or write. */
export async function startRun(
  command: RunCommand,
  asked: Given,
  caller: Caller,
): Promise<RunResult | PlanResult> {
  const typed = await withSuite(asked, caller.tell.say);
  const functions = typed.flags.server === undefined ? await loadFunctions(typed, caller.tell) : {};
  // A call of the library is settled by its options alone, wherever its process happens to run.
  const flags = caller.commandLine
    ? withConfig(typed.flags, configForSkill(typed.flags.skillPath), { command, functions }, caller.tell.say)
    : typed.flags;
  const given = { ...typed, flags };
  if (flags.server === undefined)
    return startHere(await readRequest(command, given, functions), given, functions, caller);
  const runner = await (await import("../remote/runner")).remoteRunner(command, given, flags.server, caller);
  if (flags.dryRun) return announce(runner, flags, caller.tell);
  const now = new Date();
  const destination = makeDestination(flags, now);
  const follow = (results: ResultsFolder | null): Promise<RunResult> => {
    announce(runner, flags, caller.tell);
    return drive(runner, flags, { results, journal: null }, caller);
  };
  return destination === null
    ? follow(null)
    : holdingRun(destination, () => follow(openResultsFolder(destination, now)));
}
