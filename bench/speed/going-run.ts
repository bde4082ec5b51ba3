import { setTimeout as sleep } from "node:timers/promises";

import { routingJob, startModelServer } from "@whetstone/testing";

import { isGoing } from "../../e2e/faults/runs";
import type { Api } from "../../e2e/faults/team";
import { until } from "../../e2e/faults/until";
import { upload } from "../../e2e/support/api";

const WORKERS = 32;
/** The model answers this many of the last calls slowly, eight a second, so that the run outlasts the visits. */
const SLOW_CALLS = 2500;
const SLOW_MS = 4000;

/** Measures a skill on every case, and does `work` while the last few trials are still arriving. */
export async function withGoingRun(
  api: Api,
  { datasetVersionId, cases }: { datasetVersionId: string; cases: number },
  work: (runNumber: number) => Promise<void>,
): Promise<void> {
  const job = routingJob();
  let asked = 0;
  const isSlow = (): boolean => asked > cases - SLOW_CALLS;
  const model = await startModelServer(
    async (request) => {
      asked += 1;
      if (isSlow()) await sleep(SLOW_MS);
      return job.handler(request);
    },
    { keepsRequests: false },
  );
  try {
    const { id: connectionId } = await api.connections.create.mutate({
      ...{ name: "local", provider: "compatible", baseUrl: model.url },
      ...{ models: ["target"], concurrency: WORKERS },
    });
    const { skillVersionId } = await api.skills.create.mutate(upload("router", job.skill));
    const { runNumber } = await api.runs.start.mutate({
      ...{ skillVersionId, datasetVersionId, method: null, optimizer: null },
      targets: [{ connectionId, modelId: "target" }],
      tuning: { openSealed: true, workers: WORKERS },
    });
    await until("the run's last calls", isSlow, { everyMs: 500, limitMs: 1_800_000 });
    await work(runNumber);
    if (!(await isGoing(api, runNumber))) throw new Error(`Run ${runNumber} ended before the last visit.`);
    await api.runs.cancel.mutate({ runNumber });
  } finally {
    await model.close();
  }
}
