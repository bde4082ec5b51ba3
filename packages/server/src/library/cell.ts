import { excerpt } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { countSchema, runSchema } from "../runs/inputs";
import type { ModelChoice } from "../runs/stored";
import { SHOWN_CHARS } from "../runs/trials";
import { lookupField } from "../uploads/fields";
import { isElsewhere } from "./heat-map";
import { liveSkills } from "./live-skills";
import { keyOfSkill } from "./routing-figures";
import { countChoices, findRoutingRun, type RoutingRow, routingOn } from "./routing-run";

const PAGE_SIZE = 10;

export const cellSchema = runSchema.extend({
  model: lookupField,
  expected: lookupField,
  /** A column of the matrix, or all the skills but those that the heat map gave a column. */
  chosen: z.union([lookupField, z.object({ except: z.array(lookupField).max(100) })]),
  /** How many queries come before the page. */
  cursor: countSchema.default(0),
});

type Cell = {
  items: ({ id: string; input: string } & Pick<RoutingRow, "tries" | "chosen">)[];
  total: number;
  nextCursor: number | null;
  /** The cell's live skills, each with the trigger sets that its description can be tuned on. */
  skills: { id: string; name: string; suites: { id: string; name: string }[] }[];
  target: ModelChoice | undefined;
};

/** A page of the queries behind one cell of the heat map. Those that went there most often come first. */
export async function cellQueries(
  db: Db,
  { workspaceId }: Actor,
  { runNumber, model, expected, chosen, cursor }: z.infer<typeof cellSchema>,
): Promise<Cell> {
  const run = await findRoutingRun(db, workspaceId, runNumber);
  const isChosen = (name: string): boolean =>
    typeof chosen === "string" ? name === chosen : isElsewhere(name, expected, chosen.except);
  const row = routingOn(run, model).rows.find((each) => each.expected === expected);
  const queries = (row?.queries ?? [])
    .map((query) => ({ query, count: query.tries.filter((names) => names.some(isChosen)).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const page = queries.slice(cursor, cursor + PAGE_SIZE).map(({ query }) => query);
  const [cases, live] = await Promise.all([
    db.case.findMany({
      where: { workspaceId, versionId: run.datasetVersionId, caseId: { in: page.map(({ id }) => id) } },
      select: { caseId: true, input: true },
    }),
    liveSkills(db, workspaceId),
  ]);
  const inputs = new Map(cases.map(({ caseId, input }) => [caseId, excerpt(input, SHOWN_CHARS)]));
  const skills = [...new Set([expected, chosen])].flatMap((key) =>
    live.filter((skill) => keyOfSkill(skill) === key),
  );
  return {
    items: page.map((query) => ({
      id: query.id,
      input: inputs.get(query.id) ?? "",
      ...countChoices([query]),
    })),
    total: queries.length,
    nextCursor: cursor + PAGE_SIZE < queries.length ? cursor + PAGE_SIZE : null,
    skills: skills.map(({ id, name, suites }) => ({
      id,
      name,
      suites: suites.filter(({ kind }) => kind === "trigger"),
    })),
    target: run.connections[model],
  };
}
