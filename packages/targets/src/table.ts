import type { AbilitiesByName } from "@whetstone/core";
import { isBareClaudeName } from "@whetstone/models";

import { chat } from "./chat";
import { functionTarget } from "./functions/target";
import { keywordRouter } from "./keyword-router";
import type { BuiltInTarget, TargetKind } from "./kind";
import { claudeCode, codex, command } from "./programs/kinds";

/** Every kind of target except `chat`, which handles any name that none of these matches. */
const TARGETS: (TargetKind | BuiltInTarget)[] = [keywordRouter, functionTarget, claudeCode, codex, command];

export const BUILT_IN_TARGETS = TARGETS.filter((kind) => "label" in kind);

export function kindOfTarget(name: string): TargetKind {
  if (isBareClaudeName(name)) return claudeCode;
  return (
    TARGETS.find((kind) => (kind.name.endsWith("/") ? name.startsWith(kind.name) : name === kind.name)) ??
    chat
  );
}

/** The abilities of the named targets, for a run's settings. A provider's model needs no entry. */
export function abilitiesByName(names: readonly string[]): AbilitiesByName {
  const others = names.filter((name) => kindOfTarget(name) !== chat);
  return Object.fromEntries(others.map((name) => [name, kindOfTarget(name).abilities]));
}

/** Whether a `Model` is opened for the name, which can then also be the optimizer or the judge. */
export const isModelName = (name: string): boolean => kindOfTarget(name).abilities.writes;
