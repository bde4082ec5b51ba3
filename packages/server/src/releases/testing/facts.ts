import { createHash } from "node:crypto";

import { handleApi } from "../../api/http";
import type { App } from "../../app";
import { createAuth } from "../../auth/auth";
import { createRunner } from "../../workflow/runner";
import type { Caller } from "./server";

// When a procedure changes its shape, change how these are read, and never what a release recorded.

const digest = (text: string) => createHash("sha256").update(text).digest("hex");

/** How a run went. It has no id and no time, so two runs of one job give the same. */
async function factsOfRun(caller: Caller, runNumber: number) {
  const { status, stop, verdict, best, paired, measurement, agreement, usage, ...run } =
    await caller.runs.get({
      runNumber,
    });
  const { documents } = await caller.runs.candidate({ runNumber, candidate: best });
  return {
    ...{ status, stop, verdict, paired, measurement, agreement },
    epochs: run.epochs.map(({ outcome }) => outcome),
    best: documents.skill,
    calls: usage.calls,
    trials: usage.trials,
  };
}

/** A later release may word its prompts differently, so only calls that were already made have a known cost. */
async function factsOfStoredRun(caller: Caller, runNumber: number) {
  const { tokens, costUsd } = (await caller.runs.get({ runNumber })).usage;
  return { ...(await factsOfRun(caller, runNumber)), tokens, costUsd: costUsd?.toFixed(6) };
}

async function factsOfDataset(caller: Caller, datasetId: string) {
  const { name, versions } = await caller.datasets.get({ datasetId });
  const { text } = await caller.cases.export({ datasetVersionId: versions[0].id, format: "csv" });
  const drafts = (await caller.cases.drafts({ datasetId })).items.map(({ reason }) => reason);
  return { name, cases: versions[0].caseCount, sealed: versions[0].sealedCount, csv: digest(text), drafts };
}

async function factsOfReview(caller: Caller, reviewNumber: number) {
  const { state, contentHash, approvals, comments, happenings } = await caller.reviews.get({ reviewNumber });
  return {
    ...{ state, contentHash, approvedBy: approvals.given },
    comments: comments.map(({ userName, edit, text }) => ({ userName, edit, text })),
    evidence: happenings.flatMap(({ runs }) => runs ?? []),
  };
}

/** What a team sees of its workspace. */
export async function factsOfWorkspace(caller: Caller) {
  const datasets = (await caller.datasets.list({})).items;
  const runs = (await caller.runs.list({})).items;
  return {
    members: (await caller.members.list()).map(({ email, role }) => ({ email, role })),
    connections: (await caller.connections.list()).map(({ name, hasKey, prices }) => ({
      name,
      hasKey,
      prices,
    })),
    datasets: await Promise.all(datasets.map(({ id }) => factsOfDataset(caller, id))),
    runs: await Promise.all(runs.map(({ number }) => factsOfStoredRun(caller, number))),
    review: await factsOfReview(caller, 1),
    audit: (await caller.audit.list({})).items.map(({ actor, action }) => `${actor.name}: ${action}`),
  };
}

/** The live skill and its files, as a script with `apiKey` gets them. */
export async function fetchLiveSkill(app: App, apiKey: string) {
  const request = new Request("http://127.0.0.1/api/v1/skills/support-router", {
    headers: { authorization: `Bearer ${apiKey}` },
  });
  const response = await handleApi(
    { app, auth: createAuth(app, app.db), runner: createRunner(app) },
    request,
  );
  if (!response.ok) throw new Error(await response.text());
  return { etag: response.headers.get("etag"), body: await response.json() };
}
