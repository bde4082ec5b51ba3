export { queryOfCase, routingCases } from "./cases";
export { compareRouting, type RoutingTest, renamedTries } from "./compare";
export {
  matrixKey,
  routingBySkill,
  routingMatrix,
  type SuiteCase,
  suiteScore,
  suiteTrials,
} from "./figures";
export { listedName, mergeQueries, queryId } from "./merge";
export { NONE } from "./none";
export { type PlacedQuery, placeQueries } from "./places";
export { routingTries } from "./tries";
export type * from "./types";
