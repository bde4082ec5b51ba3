import { createTRPCClient, httpLink, isNonJsonSerializable, splitLink } from "@trpc/client";
import { writeZip } from "@whetstone/formats/package";
import type { AppRouter } from "@whetstone/server";
import type { RoutingJob } from "@whetstone/testing";
import superjson from "superjson";

export const ADMIN = { name: "Admin", email: "admin@example.com", password: "a long password" };

/** Makes the first account or signs in to it, and gives the dashboard's API as that person. */
export async function adminApi(url: string, way: "sign-up" | "sign-in", person = ADMIN) {
  const response = await fetch(`${url}/api/auth/${way}/email`, {
    method: "POST",
    headers: { origin: url, "content-type": "application/json" },
    body: JSON.stringify(person),
  });
  if (!response.ok) throw new Error(`The ${way} failed: ${await response.text()}`);
  const cookie = response.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const options = { url: `${url}/api/trpc`, headers: { origin: url, cookie } };
  const asItIs = { serialize: (value: unknown) => value, deserialize: superjson.deserialize };
  return createTRPCClient<AppRouter>({
    links: [
      splitLink({
        condition: ({ input }) => isNonJsonSerializable(input),
        true: httpLink({ ...options, transformer: asItIs }),
        false: httpLink({ ...options, transformer: superjson }),
      }),
    ],
  });
}

export function zipOf(files: Record<string, string>): Uint8Array<ArrayBuffer> {
  return writeZip(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));
}

export function upload(name: string, content: string | Uint8Array<ArrayBuffer>): FormData {
  const form = new FormData();
  form.set("name", name);
  form.set("file", new File([content], name));
  return form;
}

/** Signs up and uploads the job. `start` begins a run of it, and gives a way to read that run. */
export async function setUpJob(url: string, job: RoutingJob, modelUrl: string, apiKey?: string) {
  const api = await adminApi(url, "sign-up");
  const { id: connectionId } = await api.connections.create.mutate({
    name: "local",
    provider: "compatible",
    baseUrl: modelUrl,
    apiKey,
    models: ["target", "optimizer"],
    concurrency: 8,
  });
  const { skillVersionId } = await api.skills.create.mutate(upload("router", job.skill));
  const { datasetVersionId } = await api.datasets.save.mutate(upload("messages", job.csv));
  return {
    api,
    async start(tuning: object = { preset: "classic" }) {
      const run = await api.runs.start.mutate({
        skillVersionId,
        datasetVersionId,
        method: "edits",
        targets: [{ connectionId, modelId: "target" }],
        optimizer: { connectionId, modelId: "optimizer" },
        tuning,
      });
      return () => api.runs.get.query(run);
    },
  };
}
