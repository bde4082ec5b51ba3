import { ADMIN, adminApi, upload, zipOf } from "../support/api";
import { PRICES_BY_MODEL } from "./bill";
import { AGENT_JOB } from "./episodes";
import type { Site } from "./site";

/** The connection's limit, which two runs together would exceed. */
export const CALLS_AT_ONCE = 8;

export type Api = Awaited<ReturnType<typeof adminApi>>;
export type RunInput = Parameters<Api["runs"]["start"]["mutate"]>[0];

export type Team = {
  /** One for each server. */
  apis: [Api, Api];
  connectionId: string;
  skillIds: Record<"router" | "converter", string>;
  /** A run of the job, without its tuning. */
  plain: RunInput;
  /** The same, on cases that need a judge too. */
  judged: RunInput;
  /** A run in which an agent works on files, and the optimizer mends a reference. */
  agent: RunInput;
  /** A measurement of a model that never answers. */
  stuck: RunInput;
};

/** A new workspace with the site's job, and a connection to its model. */
export async function setUpTeam({ job, model, servers }: Site, name: string): Promise<Team> {
  const person = { ...ADMIN, email: `${name}@example.com` };
  const api = await adminApi(servers[0].url, "sign-up", person);
  const { id: connectionId } = await api.connections.create.mutate({
    name: "local",
    provider: "compatible",
    baseUrl: model.url,
    models: ["target", "optimizer", "silent", ...Object.keys(PRICES_BY_MODEL)],
    prices: PRICES_BY_MODEL,
    concurrency: CALLS_AT_ONCE,
  });
  const { skillId, skillVersionId } = await api.skills.create.mutate(upload("router", job.skill));
  const save = async (file: string, text: string) => {
    const { datasetVersionId } = await api.datasets.save.mutate(upload(file, text));
    return { datasetVersionId };
  };
  const converter = await api.skills.create.mutate(upload("converter", zipOf(AGENT_JOB.files)));
  const choice = (modelId: string) => ({ connectionId, modelId });
  const plain: RunInput = {
    skillVersionId,
    ...(await save("messages", job.csv)),
    method: "edits",
    targets: [choice("target")],
    optimizer: choice("optimizer"),
  };
  return {
    apis: [api, await adminApi(servers[1].url, "sign-in", person)],
    connectionId,
    skillIds: { router: skillId, converter: converter.skillId },
    plain,
    judged: { ...plain, ...(await save("judged.json", job.judgedJson)) },
    agent: {
      ...plain,
      skillVersionId: converter.skillVersionId,
      ...(await save("invoices.json", AGENT_JOB.json)),
    },
    stuck: { ...plain, method: null, targets: [choice("silent")], optimizer: null },
  };
}
