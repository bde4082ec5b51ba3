import {
  afterGrace,
  type Ports,
  planCost,
  type RunCases,
  type RunStore,
  readsFiles,
  runToEnd,
  startingCandidates,
} from "@whetstone/core";
import type { RunOutcome } from "@whetstone/formats";

import type { FolderStore } from "../folder/store";
import { liveTranscript, transcriptLines } from "../folder/transcript";
import { folderToEdit } from "../input/editable-folder";
import type { Inputs } from "../input/inputs";
import { folderMaker } from "../input/visible-files";
import type { Callees } from "../plan/open";
import { epochTeller, progressEvent, trialTeller } from "../words/progress";
import type { Finished, Following, Runner } from "./runner";

/** All that a run needs to take its steps in this process. */
export type LocalRun = {
  inputs: Inputs;
  cases: RunCases;
  callees: Callees;
  store: FolderStore;
  share?: Ports["share"];
};

async function execute(
  { inputs, cases, callees, store, share }: LocalRun,
  following: Following,
): Promise<Finished> {
  const { verbose, signal, tell, onEpoch, onCall, onProgress } = following;
  const { header } = store;
  const { config } = store.standing.state;
  const caseOrder = [...inputs.reading.cases, ...(config.rivalCases ?? [])].map(({ id }) => id);
  const soFar = (halt: RunOutcome["halt"]): RunOutcome => ({
    ...{
      source: header.source,
      state: store.standing.state,
      plan: store.standing.plan,
      cases,
      caseOrder,
      halt,
    },
    epochs: store.steps.flatMap(({ record }) => record ?? []),
    candidates: [...startingCandidates(header.state), ...store.steps.flatMap(({ candidates }) => candidates)],
    trials: store.allTrials(),
    skillFiles: inputs.files.others?.map(({ path }) => path),
    episodeOf({ callKey }) {
      const result = store.call(callKey)?.result;
      return result?.kind === "answered" ? result : undefined;
    },
    usage: store.usage(),
    applied: store.ended?.applied ?? false,
    createdAt: new Date(header.createdAt),
  });

  const live = onCall && liveTranscript(cases, onCall);
  const tellEpoch = epochTeller(tell, config, verbose);
  const tellTrial = verbose ? trialTeller(tell, config, cases) : undefined;
  store.observer = {
    onCall: (call) => live?.addCall(call),
    onTrial(trial) {
      live?.addTrial(trial);
      tellTrial?.(trial);
    },
  };
  const skills = [inputs.files, inputs.baseline.files ?? []].flat();
  const ports: Ports & { journal: RunStore } = {
    ...{ ...callees, cases, share, journal: store, stop: signal, signal: afterGrace(signal) },
    filesOf: readsFiles(config) ? folderMaker(skills) : undefined,
    editableFolder: config.harness === "agent" ? folderToEdit(inputs.files) : undefined,
    async fileOf(hash) {
      const bytes = inputs.reading.files.get(hash);
      if (!bytes) throw new Error(`The dataset has no file with the hash ${hash}.`);
      return bytes;
    },
    onProgress(progress) {
      tell.emit(progressEvent(progress, config));
      onProgress(() => soFar(null));
    },
  };

  const transcript: Finished["transcript"] = async () =>
    transcriptLines(store, cases, store.standing.state.phase === "done");
  try {
    const { halt } = await runToEnd(store.standing.state, ports, ({ record }) => {
      if (record === null) return;
      tellEpoch(record);
      onEpoch(soFar(null));
    });
    return { outcome: soFar(halt), transcript };
  } catch (fault) {
    const reason = fault instanceof Error ? fault.message : String(fault);
    await store.commit({ kind: "failed", reason });
    return { outcome: soFar({ kind: "failed", reason }), transcript, fault };
  } finally {
    live?.end();
  }
}

export function localRunner(run: LocalRun, warnings: readonly string[]): Runner {
  const { inputs, cases, store } = run;
  const {
    state: { config },
    plan,
  } = store.standing;
  const cost = planCost({ config, cases, plan }, inputs.files.documents);
  return {
    ...{ config, plan, cost, files: inputs.files, source: store.header.source },
    warnings: [...warnings, ...plan.warnings, ...cost.warnings],
    execute: (following) => execute(run, following),
    close: () => store.close(),
  };
}
