import type { WantedQuery } from "@whetstone/core";

import { discover } from "../check/discover/discover";
import { readConfig } from "../config/read";
import type { Inputs } from "./inputs";

/** Adds the queries that the skills under `--rivals` are for, from the suites that `check` would pair with them. */
export async function withRivalQueries(inputs: Inputs, folder: string | undefined): Promise<Inputs> {
  if (folder === undefined || inputs.rivals.length === 0) return inputs;
  const { skills, queries } = await discover(folder, readConfig(folder).discovery);
  const ofSuites = skills.flatMap(({ name: skill, suites }) =>
    suites.flatMap(({ cases }) =>
      cases.flatMap(({ input, shouldTrigger, split }) =>
        shouldTrigger && split !== "sealed" ? { skill, input } : [],
      ),
    ),
  );
  const ofLibrary = queries.flatMap((query): WantedQuery[] =>
    "expectedSkill" in query && query.expectedSkill
      ? [{ skill: query.expectedSkill, input: query.input }]
      : [],
  );
  const warnings = skills.flatMap(({ name, unreadSuites }) =>
    unreadSuites.map(
      (path) =>
        `The suite ${path} cannot be read, so any queries in it are not kept for ${name}. Run whetstone check on ${folder} to see why.`,
    ),
  );
  return {
    ...inputs,
    rivalQueries: [...ofSuites, ...ofLibrary],
    warnings: [...inputs.warnings, ...warnings],
  };
}
