import { inputKey } from "../cases/case";
import { compareText } from "../hash";
import { slugOf } from "../skill/listing";
import type { RoutingQuery, SourceQuery } from "./types";

/** The name that a model sees for a skill. Queries, tries and figures all use it. */
export const listedName = slugOf;

/** Equal for queries that differ only in spacing or letter case, whatever file or commit they are in. */
export const queryId = (input: string): string => inputKey({ input });

/** One query for each distinct input, in the order of their first mention. A file that wants a skill overrules one that does not. */
export function mergeQueries(sources: readonly SourceQuery[]): RoutingQuery[] {
  const byId = new Map<string, RoutingQuery>();
  for (const source of sources) {
    const id = queryId(source.input);
    const query = byId.get(id) ?? { id, input: source.input, expected: [], notFor: [], wantsNone: false };
    byId.set(id, query);
    if ("skill" in source) query[source.shouldTrigger ? "expected" : "notFor"].push(listedName(source.skill));
    else if (source.expectedSkill === null) query.wantsNone = true;
    else query.expected.push(listedName(source.expectedSkill));
  }
  const distinct = (names: readonly string[]): string[] => [...new Set(names)].sort(compareText);
  return [...byId.values()].map(({ expected, notFor, ...query }) => ({
    ...query,
    expected: distinct(expected),
    notFor: distinct(notFor).filter((name) => !expected.includes(name)),
  }));
}

/** Whether loading this skill is a false trigger. A query that only one skill turns down may rightly load another. */
export function isUnwanted({ expected, notFor, wantsNone }: RoutingQuery, skill: string): boolean {
  return expected.length > 0 ? !expected.includes(skill) : wantsNone || notFor.includes(skill);
}
