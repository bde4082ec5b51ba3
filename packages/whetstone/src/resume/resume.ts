import { copyFileSync } from "node:fs";

import { type Case, type CaseUse, caseOfRival, labelsOf, type RunCases, readsFiles } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { RunResult } from "@whetstone/formats";

import type { Header } from "../folder/journal-file";
import { holdingRun, journalIn, journalling } from "../folder/open-journal";
import { openResultsFolder } from "../folder/results-folder";
import { FolderStore } from "../folder/store";
import { transcriptLines } from "../folder/transcript";
import { withAgentFiles } from "../input/agent-inputs";
import { beforeWriting } from "../input/file-revisions";
import { readInputs } from "../input/inputs";
import { withRivalQueries } from "../input/rival-queries";
import { withoutHeaderValues } from "../options/headers";
import { loadFunctions } from "../options/plugin";
import { type Given, tuningOf } from "../options/read";
import { openCallees } from "../plan/open";
import { checkOutputs } from "../plan/prepare";
import { announce, type Caller, drive } from "../run/drive";
import { assertUnchanged, hashInputs } from "../run/input-hashes";
import { localRunner } from "../run/local";
import { assertHeadersGiven, assertSameFunctions, assertTrusted, flagsToResume } from "./checks";
import { findRun, homeOf, resultsFolderOf } from "./find";
import { stepToResume } from "./go-on";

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
  return holdingRun(homeOf(folder), async () => {
    const { store, kept } = FolderStore.read(journalIn(folder));
    const { header, standing } = store;
    const { config } = standing.state;
    let results = resultsFolderOf(folder, store);
    assertTrusted(store, homeOf(folder), given);
    const flags = flagsToResume(standing.flags, given);
    const functions = await loadFunctions({ ...given, flags }, tell);
    assertSameFunctions(config, functions);

    const own = await readInputs({ flags, inline: inlineInputs(header, given) }, header.dataset);
    const plain = standing.hashes.rivalQueries ? await withRivalQueries(own, flags.rivals) : own;
    const read = readsFiles(config) ? await withAgentFiles(plain, flags) : plain;
    const inputs = flags.write ? { ...read, files: beforeWriting(read.files, store.bests) } : read;
    const hashes = hashInputs(inputs, functions);
    assertUnchanged(store, inputs, hashes, flags);
    checkOutputs({ ...flags, out: results?.path, resultsDir: undefined }, inputs);
    const cases = casesOf(header, [...inputs.reading.cases, ...(config.rivalCases ?? []).map(caseOfRival)]);
    const step = stepToResume(store, cases, tuningOf(given.flags));
    if (step) assertHeadersGiven(standing.flags, given);
    const callees = step
      ? await openCallees(step.state.config, flags, functions)
      : { targets: new Map(), models: new Map() };

    // A finished run's results stay as they are until it has finished again, so it goes on in a copy of its journal.
    if (step && standing.state.phase === "done" && results && results.path === results.destination) {
      results = openResultsFolder(folder, new Date());
      copyFileSync(journalIn(folder), journalIn(results.path));
    }
    return journalling({ store, folder: results?.path ?? folder, kept }, tell, (journal) => {
      if (step) store.resume({ ...step, flags: withoutHeaderValues(flags), hashes });
      const reopens = store.earlierVerdicts > 0 ? [SECOND_VERDICT] : [];
      const runner = localRunner({ inputs, cases, callees, store }, reopens);
      if (step) {
        tell.say(`Resuming the run in ${folder}, which has made ${counted(store.spent(), "call")}.`);
        announce(runner, flags, tell);
      } else tell.say(`The run in ${folder} has finished, so no call is made. This is its result.`);
      const earlierCalls = transcriptLines(store, cases, false);
      return drive(runner, flags, { results, journal, earlierCalls, hasEnded: store.ended !== null }, caller);
    });
  });
}

const SECOND_VERDICT =
  "This run has already given a verdict on its sealed cases. Each further one makes a lucky result more likely.";
