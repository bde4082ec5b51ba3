import { type ListedSkill, type PlannedRun, planRun, targetAbilities } from "@whetstone/core";
import { mergeQueries, type RoutingQuery, routingCases, type SourceQuery } from "@whetstone/core/routing";

import { pricesOf } from "../plan/prepare";
import { settingsOf } from "../plan/settings";
import type { FoundSkill, Repository } from "./repository";
import type { Scope } from "./scope";

/** Every query, asked with one version of the library on offer. */
export type Pass = { side: "before" | "after"; library: ListedSkill[]; planned: PlannedRun };

export type RoutingPlan = {
  queries: RoutingQuery[];
  /** The files that the queries come from. */
  paths: ReadonlySet<string>;
  /** Today's skills that are new, or whose name or description has changed. */
  relisted: FoundSkill[];
  passes: Pass[];
  /** Why the check's models cannot route. There is then no pass. */
  obstacle?: string;
};

const libraryOf = ({ skills }: Repository): ListedSkill[] =>
  skills.flatMap(({ name, description }) => (description?.trim() ? { name, description } : []));

async function passOf(
  { flags, functions }: Scope,
  side: Pass["side"],
  library: ListedSkill[],
  queries: RoutingQuery[],
): Promise<Pass> {
  const cases = routingCases(queries);
  const inputs = {
    files: { name: null, folderName: "library" },
    reading: { kind: "trigger" as const, cases },
    rivals: [],
  };
  const own = { ...flags, baseline: undefined, maxCalls: undefined };
  const settings = settingsOf("eval", own, { target: functions.target }, inputs);
  const money =
    flags.server === undefined ? { prices: await pricesOf(settings, cases, flags) } : { maxCostUsd: null };
  return { side, library, planned: planRun({ ...settings, ...money, sandbox: "auto", library }, cases) };
}

/** The queries of the files that have one which the merge base lacks. */
function changedQueries(today: readonly SourceQuery[], base: readonly SourceQuery[]): SourceQuery[] {
  const textOf = ({ path: _path, ...query }: SourceQuery): string => JSON.stringify(query);
  const known = new Set(base.map(textOf));
  const paths = new Set(today.flatMap((query) => (known.has(textOf(query)) ? [] : query.path)));
  return today.filter(({ path }) => paths.has(path));
}

/** Null when there is nothing to route, or no model to do it. */
export async function planRouting(scope: Scope): Promise<RoutingPlan | null> {
  const { repository, since, targets } = scope;
  const library = libraryOf(repository);
  if (targets.length === 0 || library.length === 0) return null;
  const relisted = repository.skills.filter(({ path }) => since?.changes.get(path)?.listingChanged);
  const isRelisted = since !== null && relisted.length + since.deletedSkills.length > 0;
  const sources =
    since && !isRelisted ? changedQueries(repository.queries, since.base.queries) : repository.queries;
  if (sources.length === 0) return null;

  const queries = mergeQueries(sources);
  const plan = { queries, paths: new Set(sources.map(({ path }) => path)), relisted };
  const after = await passOf(scope, "after", library, queries);
  const program = targetAbilities(after.planned.config).find(({ agentOnly }) => agentOnly);
  if (program) {
    const obstacle = `${program.title} works only as an agent, on task cases. Route with another model.`;
    return { ...plan, passes: [], obstacle };
  }
  const earlier = isRelisted ? libraryOf(since.base) : [];
  return {
    ...plan,
    passes: earlier.length > 0 ? [after, await passOf(scope, "before", earlier, queries)] : [after],
  };
}
