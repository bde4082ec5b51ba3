export { queryOfCase, routingCases } from "./cases";
export { compareRouting, type RoutingTest, renamedTries } from "./compare";
export { routingBySkill, routingMatrix, type SuiteCase, suiteScore, suiteTrials } from "./figures";
export { listedName, mergeQueries, queryId } from "./merge";
export { routingTries } from "./tries";
export type * from "./types";
