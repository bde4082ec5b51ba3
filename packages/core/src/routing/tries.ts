import type { Scored } from "../stats/scores";
import { BETWEEN_NAMES } from "./grader";
import type { RoutingTry } from "./types";

/** The models that loaded no skill in any of these trials. */
export function silentModels(trials: readonly Scored[]): string[] {
  const models = new Set(trials.map(({ model }) => model));
  for (const { model, outcome } of trials)
    if (outcome.kind === "judged" && outcome.rival) models.delete(model);
  return [...models];
}

/**
 * The trials of a routing pass as tries. `finished` says that the run stopped as `measured`. Until then, a model that has
 * loaded nothing may be unable to call tools, so its tries are unjudged.
 */
export function routingTries(
  trials: readonly (Scored & { repeat: number })[],
  finished: boolean,
): RoutingTry[] {
  const doubted = finished ? [] : silentModels(trials);
  return trials.map(({ caseId: queryId, model, repeat, outcome }) => {
    if (outcome.kind === "unjudged" || doubted.includes(model))
      return { queryId, model, repeat, loaded: null };
    const loaded = outcome.rival ? outcome.rival.split(BETWEEN_NAMES) : [];
    return {
      queryId,
      model,
      repeat,
      loaded,
      ...((outcome.refused || outcome.cutOff) && { undecided: true }),
    };
  });
}

export type JudgedTry = RoutingTry & { loaded: string[] };

/** The judged tries, by their query's id. */
export function judgedByQuery(tries: readonly RoutingTry[]): Map<string, JudgedTry[]> {
  const byQuery = new Map<string, JudgedTry[]>();
  for (const { loaded, ...each } of tries)
    if (loaded) byQuery.set(each.queryId, [...(byQuery.get(each.queryId) ?? []), { ...each, loaded }]);
  return byQuery;
}
