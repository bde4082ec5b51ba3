import type { AbilitiesByName } from "@whetstone/core";

import { chat } from "./chat";
import { functionTarget } from "./functions/target";
import { keywordRouter } from "./keyword-router";
import type { BuiltInTarget, TargetKind } from "./kind";

/** Every kind of target except `chat`, which handles any name that none of these matches. */
const TARGETS: (TargetKind | BuiltInTarget)[] = [keywordRouter, functionTarget];

export const BUILT_IN_TARGETS = TARGETS.filter((kind) => "label" in kind);

export function kindOfTarget(name: string): TargetKind {
  return (
    TARGETS.find((kind) => (kind.name.endsWith("/") ? name.startsWith(kind.name) : name === kind.name)) ??
    chat
  );
}

/** The abilities of the named targets, for a run's settings. Language models need no entry. */
export function abilitiesByName(names: readonly string[]): AbilitiesByName {
  const others = names.filter((name) => !isModelName(name));
  return Object.fromEntries(others.map((name) => [name, kindOfTarget(name).abilities]));
}

export const isModelName = (name: string): boolean => kindOfTarget(name) === chat;
