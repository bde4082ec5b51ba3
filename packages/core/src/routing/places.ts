import { groupBy } from "../group-by";
import { columnsOf, rowsOf } from "./figures";
import { judgedByQuery } from "./tries";
import type { RoutingQuery, RoutingTry } from "./types";

/** A query with the columns of the routing matrix that each of its tries counts in. Tries that count in none are left out. */
export type PlacedQuery = { id: string; tries: string[][] };

/** The rows of `routingMatrix`, each with the queries behind its counts. */
export function placeQueries(
  queries: readonly RoutingQuery[],
  tries: readonly RoutingTry[],
): { expected: string; queries: PlacedQuery[] }[] {
  const byQuery = judgedByQuery(tries);
  const placed = queries.flatMap((query) => {
    const columns = (byQuery.get(query.id) ?? []).map((each) => columnsOf(query, each));
    const own = { id: query.id, tries: columns.filter(({ length }) => length > 0) };
    return rowsOf(query).map((expected) => ({ expected, own }));
  });
  return [...groupBy(placed, ({ expected }) => expected)].map(([expected, row]) => ({
    expected,
    queries: row.map(({ own }) => own),
  }));
}
