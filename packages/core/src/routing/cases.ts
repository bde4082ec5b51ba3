// A routing pass is a measuring run on a trigger set. Each case's tags say which skills it is and is not for.

import type { Case, TriggerCase } from "../cases/case";
import type { RoutingQuery } from "./types";

const EXPECTS = "for:";
const NOT_FOR = "not-for:";
const WANTS_NONE = "for-no-skill";

export function caseOfQuery({ id, input, expected, notFor, wantsNone }: RoutingQuery): TriggerCase {
  const tags = [
    ...expected.map((name) => EXPECTS + name),
    ...notFor.map((name) => NOT_FOR + name),
    ...(wantsNone ? [WANTS_NONE] : []),
  ];
  return { id, input, shouldTrigger: expected.length > 0, tags };
}

/** The cases of a run that has the `library` setting. */
export const routingCases = (queries: readonly RoutingQuery[]): TriggerCase[] => queries.map(caseOfQuery);

export function queryOfCase({ id, input, tags = [] }: Pick<Case, "id" | "input" | "tags">): RoutingQuery {
  const named = (mark: string): string[] =>
    tags.flatMap((tag) => (tag.startsWith(mark) ? tag.slice(mark.length) : []));
  return {
    id,
    input,
    expected: named(EXPECTS),
    notFor: named(NOT_FOR),
    wantsNone: tags.includes(WANTS_NONE),
  };
}
