import { randomUUID } from "node:crypto";

import { inputKey } from "@whetstone/core";

import type { TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";

/** A workspace with a skill and a dataset of `file`, and short ways to work on that dataset. */
export async function teamWith(server: TestApp, file: File) {
  const { actor, caller } = await server.signUp();
  const { workspaceId } = actor;
  const { skillVersionId } = await caller.skills.create(form({ text: "Route it.", name: "router" }));
  const first = await caller.datasets.save(form({ file, name: randomUUID() }));
  const { datasetId } = first;
  const latest = async () => (await caller.datasets.get({ datasetId })).latest;
  let runs = 0;

  return {
    ...{ actor, caller, datasetId, skillVersionId, first, latest },
    upload: (next: File) => caller.datasets.save(form({ file: next, datasetId })),
    save: (changes: Omit<Parameters<typeof caller.cases.save>[0], "datasetId">) =>
      caller.cases.save({ datasetId, ...changes }),
    follow: async (changes: Parameters<typeof caller.cases.follow>[0]["changes"]) =>
      caller.cases.follow({ datasetVersionId: (await latest()).id, changes }),
    async cases() {
      const { items } = await caller.datasets.cases({ datasetVersionId: (await latest()).id, limit: 200 });
      return items.map((item) => ({ ...item, caseId: item.id }));
    },
    /** Leaves the rows of a run that trained on these inputs. */
    async train(inputs: string[]) {
      const cases = inputs.map((input, position) => ({
        ...{ workspaceId, position, use: "train" },
        caseId: `${position}`,
        inputKey: inputKey({ input }),
      }));
      const ids = { workspaceId, number: ++runs, skillVersionId, datasetVersionId: first.datasetVersionId };
      const data = { ...ids, config: {}, plan: {}, models: {}, state: {}, cases: { create: cases } };
      return (await server.app.db.run.create({ data })).id;
    },
  };
}

export const labelled = (input: string, label = "topic_0") => ({
  input,
  checks: [{ grader: "label" as const, oneOf: [label] }],
});
