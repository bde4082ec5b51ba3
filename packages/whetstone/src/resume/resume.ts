import { realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

import type { Case, CaseUse, RunCases, RunConfig } from "@whetstone/core";
import { InputError, labelsOf, OptionError } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { RunResult } from "@whetstone/formats";
import type { Header } from "../folder/journal-file";
import { holdingRun, journalIn, journalling } from "../folder/open-journal";
import { FolderStore } from "../folder/store";
import { transcriptLines } from "../folder/transcript";
import { readInputs } from "../input/inputs";
import { FLAGS, optionNameOf } from "../options/flags";
import { loadFunctions } from "../options/plugin";
import type { Given, RunFlags } from "../options/read";
import { tuningOf, withAbsolutePaths } from "../options/read";
import type { Plugin } from "../options/types";
import { openCallees } from "../plan/open";
import { checkOutputs } from "../plan/prepare";
import { OPTIMIZER_FUNCTION, readsFiles, TARGET_FUNCTION } from "../plan/settings";
import { LOOPBACK } from "../remote/server";
import type { Caller } from "../run/drive";
import { announce, drive } from "../run/drive";
import { assertUnchanged, hashInputs } from "../run/input-hashes";
import { localRunner } from "../run/local";
import { findRun, homeOf, resultsFolderOf } from "./find";
import { stepToResume } from "./go-on";

/** The run's flags, with the new values of those that may change. Any other must have the value that it had. */
function flagsToResume(saved: RunFlags, given: Given): RunFlags {
  const before: Record<string, unknown> = saved;
  const again: Record<string, unknown> = withAbsolutePaths(given);
  for (const { flag, onResume } of FLAGS) {
    const name = optionNameOf(flag);
    if (onResume || again[name] === undefined || isDeepStrictEqual(again[name], before[name])) continue;
    throw new OptionError(
      name,
      `${flag.replace(/ .*/, "")} cannot change when a run is resumed. Leave it out, or start a new run.`,
    );
  }
  return { ...saved, ...again };
}

/** A journal names code to run and an address to send keys to, so one that came from elsewhere is not obeyed unasked. */
function assertTrusted({ header, standing }: FolderStore, home: string, { flags }: Given): void {
  if (realpathSync(home) === header.home) return;
  const { plugin, baseUrl } = standing.flags;
  const unconfirmed = [
    plugin !== undefined && flags.plugin === undefined && `--plugin ${plugin}`,
    baseUrl !== undefined && flags.baseUrl === undefined && !isLoopback(baseUrl) && `--base-url ${baseUrl}`,
  ].filter(Boolean);
  if (unconfirmed.length === 0) return;
  throw new InputError(
    `This run was moved here from ${header.home}. If you trust it, confirm what it uses by giving ${unconfirmed.join(" ")}`,
  );
}

const isLoopback = (address: string): boolean =>
  URL.canParse(address) && LOOPBACK.test(new URL(address).hostname);

function assertSameFunctions({ targets, optimizer, graders }: RunConfig, functions: Plugin): void {
  const count = functions.graders?.length ?? 0;
  if (count !== graders.length) {
    throw new OptionError(
      "graders",
      `The run has ${counted(graders.length, "grader")} of your own, and was now given ${count}. Give the same ones.`,
    );
  }
  if (functions.target && !targets.includes(TARGET_FUNCTION)) {
    throw new OptionError(
      "target",
      `The run's target is ${targets.join(", ")}, which cannot change. Leave it out.`,
    );
  }
  if (functions.optimizer && optimizer !== null && optimizer !== OPTIMIZER_FUNCTION) {
    throw new OptionError(
      "optimizer",
      `The run's optimizer is ${optimizer}, which cannot change. Leave it out.`,
    );
  }
}

/** The run's cases, split as they were when it began. */
function casesOf({ split, questions }: Header, all: readonly Case[]): RunCases {
  const byId = new Map(all.map((testCase) => [testCase.id, testCase]));
  const used = (use: CaseUse): Case[] => split[use].flatMap((id) => byId.get(id) ?? []);
  return {
    ...{
      train: used("train"),
      validation: used("validation"),
      sealed: used("sealed"),
      measured: used("measured"),
    },
    labels: labelsOf(all),
    questions: new Map(questions),
  };
}

/** The inputs that the journal holds, unless the caller has given that input again. */
function inlineInputs({ inline }: Header, given: Given): Given["inline"] {
  const kept = Object.entries(inline).filter(([name]) => !(name in given.flags));
  return {
    ...Object.fromEntries(kept.map(([name, text]) => [name, Buffer.from(text, "base64")])),
    ...given.inline,
  };
}

/** Goes on with the run in a folder. It writes nothing until all of its inputs have been checked. */
export function resumeRun(dir: string | undefined, given: Given, caller: Caller): Promise<RunResult> {
  const { tell } = caller;
  const folder = findRun(dir);
  return holdingRun(folder, async () => {
    const { store, kept } = FolderStore.read(journalIn(folder));
    const { header, standing } = store;
    const { config } = standing.state;
    const results = resultsFolderOf(folder, store);
    assertTrusted(store, homeOf(folder), given);
    const flags = flagsToResume(standing.flags, given);
    const functions = await loadFunctions({ ...given, flags }, tell);
    assertSameFunctions(config, functions);

    const inputs = await readInputs(
      { flags, inline: inlineInputs(header, given) },
      readsFiles(config.targets),
      header.dataset,
    );
    const hashes = hashInputs(inputs, functions);
    assertUnchanged(store, inputs, hashes, flags);
    checkOutputs({ ...flags, out: results?.path, resultsDir: undefined }, inputs);
    const cases = casesOf(header, inputs.reading.cases);
    const step = stepToResume(store, cases, tuningOf(given.flags));
    const callees = step
      ? await openCallees(step.state.config, flags, functions)
      : { targets: new Map(), models: new Map() };

    return journalling({ store, folder, kept }, tell, (journal) => {
      if (step) store.resume({ ...step, flags, hashes });
      const reopens = store.earlierVerdicts > 0 ? [SECOND_VERDICT] : [];
      const runner = localRunner({ inputs, cases, callees, store }, reopens);
      if (step) {
        tell.say(`Resuming the run in ${folder}, which has made ${counted(store.spent(), "call")}.`);
        announce(runner, flags, tell);
      } else tell.say(`The run in ${folder} has finished, so no call is made. This is its result.`);
      const earlierCalls = transcriptLines(store, cases, false);
      return drive(runner, flags, { results, journal, earlierCalls }, caller);
    });
  });
}

const SECOND_VERDICT =
  "This run has already given a verdict on its sealed cases. Each further one makes a lucky result more likely.";
