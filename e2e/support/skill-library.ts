import type { LibraryJob } from "@whetstone/testing";

import type { Api, RunInput } from "../faults/team";
import { until } from "../faults/until";
import { upload } from "./api";

/** A row of a routing run's dataset. Its tag says which skill it is for, or not for. */
const routed = (query: string, tag: string): string =>
  JSON.stringify({ query, should_trigger: tag.startsWith("for:"), tags: [tag] });

/**
 * Uploads the job's skills, each with a task suite and a trigger set. It measures each `runsEach` times, the last time
 * against no skill on both models, and then routes all the queries. Gives the number of the routing run.
 */
export async function measureLibrary(api: Api, { skills }: LibraryJob, modelUrl: string, runsEach: number) {
  const models = ["large", "small"];
  const { id: connectionId } = await api.connections.create.mutate({
    ...{ name: "local", provider: "compatible", baseUrl: modelUrl, models, concurrency: 16 },
  });
  const targets = models.map((modelId) => ({ connectionId, modelId }));

  async function save(name: string, text: string, skillId?: string): Promise<string> {
    const form = upload(name, text);
    form.set("name", name.replace(/\.\w+$/, ""));
    if (skillId) form.set("skillId", skillId);
    return (await api.datasets.save.mutate(form)).datasetVersionId;
  }

  async function run(input: Pick<RunInput, "skillVersionId" | "datasetVersionId"> & Partial<RunInput>) {
    const tuning = { repeats: 1, openSealed: true };
    const { runNumber } = await api.runs.start.mutate({
      method: null,
      optimizer: null,
      targets,
      tuning,
      ...input,
    });
    async function isDone(): Promise<boolean> {
      const { status, haltReason } = await api.runs.get.query({ runNumber });
      if (haltReason) throw new Error(`Run ${runNumber} is ${status}: ${haltReason}`);
      return status === "done";
    }
    await until(`run ${runNumber} to end`, isDone, { everyMs: 250, limitMs: 900_000 });
    return runNumber;
  }

  const waiting = [...skills];
  let carrier = "";
  async function measureNext(): Promise<void> {
    for (let skill = waiting.shift(); skill; skill = waiting.shift()) {
      const { skillId, skillVersionId } = await api.skills.create.mutate(upload("SKILL.md", skill.text));
      carrier ||= skillVersionId;
      await save(`${skill.name} queries.csv`, skill.triggersCsv, skillId);
      const on = {
        skillVersionId,
        datasetVersionId: await save(`${skill.name} tasks.csv`, skill.tasksCsv, skillId),
      };
      for (let made = 1; made < runsEach; made++) await run({ ...on, targets: targets.slice(0, 1) });
      await run({ ...on, withoutSkill: true });
    }
  }
  await Promise.all(Array.from({ length: 4 }, measureNext));

  const rows = skills.flatMap(({ name, queries, unwanted }) => [
    ...queries.map((query) => routed(query, `for:${name}`)),
    routed(unwanted, `not-for:${name}`),
  ]);
  return run({
    skillVersionId: carrier,
    datasetVersionId: await save("routing.jsonl", rows.join("\n")),
    library: skills.map(({ name, description }) => ({ name, description })),
  });
}
