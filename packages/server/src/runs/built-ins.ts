import { BUILT_IN_TARGETS, type BuiltInTarget, keywordRouter } from "@whetstone/targets";

import type { ModelChoice } from "./stored";

/** The connection id used for built-in targets. Real connection ids are UUIDs, so none can clash with it. */
const BUILT_IN = "builtin";

export const choiceOf = ({ name }: BuiltInTarget): ModelChoice => ({
  connectionId: BUILT_IN,
  modelId: name.slice(BUILT_IN.length + 1),
});

/** The built-in target of this name, if there is one. */
export const builtInNamed = (name: string): BuiltInTarget | undefined =>
  BUILT_IN_TARGETS.find((target) => target.name === name);

export const builtInOf = ({ connectionId, modelId }: ModelChoice): BuiltInTarget | undefined =>
  connectionId === BUILT_IN ? builtInNamed(`${BUILT_IN}/${modelId}`) : undefined;

/** The targets that every workspace has, as plain data for the dashboard's forms. */
export const BUILT_IN_CHOICES = BUILT_IN_TARGETS.map((target) => ({
  model: choiceOf(target),
  label: target.label,
  abilities: target.abilities,
}));

export const ROUTER_CHOICE = choiceOf(keywordRouter);
