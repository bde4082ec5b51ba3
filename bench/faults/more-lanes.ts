// The work that only the long fault test keeps going: runs in three folds, and batches.

import { AGENT_JOB } from "../../e2e/faults/episodes";
import type { Lane } from "../../e2e/faults/lane";
import type { FaultyModel } from "../../e2e/faults/model";
import { RunLane } from "../../e2e/faults/runs";
import type { Team } from "../../e2e/faults/team";
import { upload } from "../../e2e/support/api";
import { BatchLane } from "./batch-lane";

const THINGS =
  `desk lamp sofa rug vase clock chair shelf oven fan bed tent bike kite drum harp mug pan pot jug
  hat coat scarf belt ring comb pen map doll ball`.split(/\s+/);
const TOPICS = ["invoice,billing", "password,login", "parcel,shipping"];

/** Few enough for folds. None is a copy of another dataset's case, which may be sealed there. */
const SMALL_SET = `text,category\n${THINGS.map((thing, index) => `My ${thing} and its ${TOPICS[index % TOPICS.length]}\n`).join("")}`;

const QUERIES = `query,should_trigger\n${THINGS.slice(0, 8)
  .map((thing, index) =>
    index % 2 === 0 ? `Which team gets a ${thing}?,true\n` : `Draw a ${thing}.,false\n`,
  )
  .join("")}`;

/** A fold's search may use only a part of the limit, and that part has to cover one request to the optimizer. */
const FOLDS_LIMIT_USD = 2.6;

export async function moreLanes(team: Team, model: FaultyModel): Promise<Lane[]> {
  function link(skillId: string, name: string, text: string) {
    const form = upload(name, text);
    form.set("skillId", skillId);
    return team.apis[0].datasets.save.mutate(form);
  }
  const { router, converter } = team.skillIds;
  const { datasetVersionId } = await link(router, "small.csv", SMALL_SET);
  await link(router, "queries.csv", QUERIES);
  await link(converter, "suite.json", AGENT_JOB.json);
  const tuning = { preset: "auto", epochs: 3, maxCostUsd: FOLDS_LIMIT_USD } as const;
  return [
    new RunLane("folds", team, model, { ...team.plain, datasetVersionId, tuning }),
    new BatchLane(team, model),
  ];
}
