import type { Abilities, Model, Target } from "@whetstone/core";
import type { RelaySpec } from "@whetstone/models";

import type { TargetFunction } from "./functions/target";
import type { ProgramAccess, ProgramTarget } from "./programs/access";

/**
 * What a target may be made from. The code that opens a run supplies these, since only it has the
 * keys and the functions.
 */
export type TargetSources = {
  model(name: string): Model;
  userFunction(name: string): TargetFunction;
  /** Without it, no program can be the agent. A server never gives it. */
  programs?: ProgramAccess & {
    disablePlugins?: string[];
    /** Where the relay sends a program's requests. */
    routeOf?(name: string): Pick<RelaySpec, "baseUrl" | "headers">;
  };
};

/** A kind of target: one row of the table. */
export type TargetKind = {
  /** The target's name. If it ends with a slash, it is a prefix that matches many names. */
  name: string;
  abilities: Abilities;
  open(name: string, sources: TargetSources): Target & Partial<Pick<ProgramTarget, "check">>;
};

/** A target that needs no key and no set-up, so every workspace can offer it. */
export type BuiltInTarget = Omit<TargetKind, "open"> & {
  /** How a list of models shows it. */
  label: string;
  open(): Target;
};
