import type { SourceQuery } from "@whetstone/core/routing";
import type { RoutedQuery } from "@whetstone/formats";

import type { FoundSkill, Problem } from "../repository";
import type { Owners } from "./owners";
import type { Site } from "./site";

export function triggerQueries({ name: skill, suites }: FoundSkill): SourceQuery[] {
  return suites.flatMap(({ path, cases }) =>
    cases.flatMap(({ input, shouldTrigger }) =>
      shouldTrigger === undefined ? [] : { input, path, skill, shouldTrigger },
    ),
  );
}

/** The queries of a dataset with an `expected_skill` column, under the names that the skills are listed by. */
export function routedQueries(
  site: Site,
  owners: Owners,
  file: string,
  rows: readonly RoutedQuery[],
): { queries: SourceQuery[]; problems: Problem[] } {
  const path = site.shown(file);
  const queries: SourceQuery[] = [];
  const unknown = new Map<string, Problem>();
  for (const { input, skills, line } of rows) {
    if (skills?.length === 0) queries.push({ input, path, expectedSkill: null });
    for (const name of skills ?? []) {
      const [skill] = owners.named(name, file);
      queries.push({ input, path, expectedSkill: skill?.found.name ?? name });
      if (skill || unknown.has(name)) continue;
      const message = `A query expects the skill “${name}”, and no skill here has that name. Correct the name, or write “none”.`;
      unknown.set(name, site.problem("warning", "unknown-skill", file, message, line));
    }
  }
  return { queries, problems: [...unknown.values()] };
}
