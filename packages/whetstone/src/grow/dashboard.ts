// The datasets on a dashboard that drafts are sent to.

import { type CaseKind, InputError } from "@whetstone/core";
import type { SentDrafts } from "@whetstone/formats";

import { type Ask, clientOf, dashboardOf, toForm } from "../remote/client";
import { openServer } from "../remote/server";
import type { Caller } from "./drafter";
import type { DraftsOptions } from "./options";

export type Dashboard = {
  ask: Ask;
  datasets: { id: string; name: string; kind: CaseKind }[];
  send(dataset: Dashboard["datasets"][number], file: string): Promise<SentDrafts>;
};

/** Finds the datasets before any work is done. Null without a server. */
export async function openDashboard(
  { server: address, dataset }: DraftsOptions,
  skill: string,
  { tell }: Caller,
): Promise<Dashboard | null> {
  if (address === undefined) {
    if (dataset === undefined) return null;
    throw new InputError("--dataset names a dataset on a dashboard. Give --server too, or leave it out.");
  }
  const server = openServer(address, tell.warn);
  const ask = clientOf(server);
  const home = await dashboardOf(server);
  return {
    ask,
    datasets: await ask((api) => api.cases.draftTargets.query({ skill, names: [dataset ?? []].flat() })),
    async send({ id, name }, text) {
      const form = toForm({ datasetId: id, file: new File([text], "drafts.yaml") });
      const { added, copies } = await ask((api) => api.cases.importDrafts.mutate(form));
      return { dataset: name, url: `${home}/datasets/${id}?tab=drafts`, added, copies };
    },
  };
}
