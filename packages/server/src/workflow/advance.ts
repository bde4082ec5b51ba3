import { currentEpoch, InputError, type Ports } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { codeRunner } from "@whetstone/targets";

import type { App } from "../app";
import { NotFoundError } from "../errors";
import { noteWritten } from "../planner";
import { stepOrRegrade } from "../releases/regrade";
import type { FoundRun } from "../runs/find";
import { openRunSandbox } from "../runs/sandboxes";
import { readStored } from "../runs/stored";
import { lossesOf } from "../runs/usage";
import { commitError, commitStep } from "./commit";
import { caseFileReader, loadSkillFolders } from "./files";
import { heartbeat } from "./heartbeat";
import { readSpent } from "./journal-rows";
import { type Lease, LeaseLostError, takeLease } from "./lease";
import { liveEpisodes } from "./live-episodes";
import { loadRunCases, loadVariants, openModels } from "./load";
import { readPastResults } from "./past";
import { type Storage, storageFor } from "./storage";
import { PostgresStore } from "./store";
import { openPrograms, openTargets } from "./targets";
import { countSetAside } from "./unread-replies";

export type StepOutcome = "more" | "busy" | "done";

/** How the caller ends a step early. */
export type StepControl = Pick<Ports, "stop" | "signal" | "shouldYield">;

type Means = Pick<Ports, "models" | "sandbox" | "runCode" | "filesOf" | "editableFolder" | "variants"> & {
  programs: Ports["targets"];
};

/** What a step works with. It is opened afresh each time, so a run that is resumed finds what was mended meanwhile. */
async function openMeans(app: App, db: Db, run: FoundRun): Promise<Means> {
  const { sandbox: name } = run.config;
  const sandbox = name === "auto" ? undefined : await openRunSandbox(app.settings, name);
  const models = await openModels(app, run, run.models);
  return {
    models,
    programs: await openPrograms(app, run, models),
    ...(sandbox && { sandbox, runCode: codeRunner(sandbox) }),
    ...(await loadSkillFolders(db, run)),
    variants: await loadVariants(db, run),
  };
}

/** A message for an error in opening those that a person can fix. */
function openingFault(error: unknown): string {
  if (error instanceof NotFoundError) return "A connection that this run uses was deleted. Start a new run.";
  if (error instanceof InputError) return error.message;
  throw error;
}

async function takeStep(
  app: App,
  storage: Storage,
  lease: Lease,
  control: StepControl & Pick<Ports, "onProgress">,
): Promise<StepOutcome> {
  const { runId: id, workspaceId } = lease;
  const run = readStored(await storage((db) => db.run.findUniqueOrThrow({ where: { id, workspaceId } })));
  const means = await storage((db) => openMeans(app, db, run).catch(openingFault));
  if (typeof means === "string")
    return storage((db) => commitStep(db, lease, { kind: "failed", reason: means }));

  const cases = await storage((db) => loadRunCases(db, lease, run.datasetVersionId));
  const setAside = run.config.judge === null ? 0 : await storage((db) => countSetAside(db, lease));
  const journal = await PostgresStore.open(storage, lease, {
    epoch: currentEpoch(run.state),
    callsMade: run.callsMade,
    // The default budget only means "enough for the plan", so it does not count judge calls that have to be repeated.
    forgiven: run.config.budgetSetByUser ? 0 : setAside,
    spent:
      run.config.maxCostUsd === null ? { usd: 0, overruns: [] } : await storage((db) => readSpent(db, lease)),
    lost: lossesOf(run),
  });
  const targets = openTargets(run, means, journal);
  const past: Ports["past"] = () => storage((db) => readPastResults(db, run));
  const spentBefore = journal.spent();
  const live = liveEpisodes(storage, lease, app.log);
  // How the sealed cases go is hidden until the run is done.
  const sealed = new Set(cases.sealed.map((each) => each.id));
  const ports: Ports = {
    ...{ ...means, ...control, cases, targets, journal, past },
    fileOf: caseFileReader(storage, run),
    onEpisode: (episode) => sealed.has(episode.caseId) || live.report(episode),
  };
  const result = await stepOrRegrade(storage, lease, run.state, ports).finally(async () => {
    await live.end();
    await journal.flush();
    await storage((db) => noteWritten(db, "journal", journal.spent() - spentBefore));
  });
  return journal.commit(result);
}

/** Takes a run's next step: the baseline, an epoch or the verdict. Any number of callers may try at once. */
export async function advance(app: App, runId: string, control: StepControl): Promise<StepOutcome> {
  const lease = await takeLease(app.db, runId);
  if (typeof lease === "string") return lease;
  const storage = storageFor(app.db, lease.workspaceId, control.signal);
  const beat = heartbeat(app, lease);
  try {
    const signal = AbortSignal.any([control.signal, beat.signal]);
    const stop = AbortSignal.any([control.stop ?? control.signal, beat.stop]);
    return await takeStep(app, storage, lease, {
      ...control,
      stop,
      signal,
      onProgress: beat.onProgress,
    });
  } catch (error) {
    if (error instanceof LeaseLostError) return "busy";
    app.log.error({ err: error, runId }, "A step failed.");
    // If this fails too, the lease expires by itself, and the step's own error is the one to report.
    await commitError(app.db, lease, error).catch(() => undefined);
    throw error;
  } finally {
    beat.end();
  }
}
