import type { CaseKind } from "../cases/case";
import { edits } from "./edits";
import type { Method } from "./method";
import { mutations } from "./mutations";
import type { MutationOptions } from "./mutations/options";
import { rewrite } from "./rewrite";
import { shrink } from "./shrink";
import type { ShrinkOptions } from "./shrink/options";

/** Every method, by its name. The first one that works on a kind of dataset is the default for that kind. */
export const METHODS = { edits, rewrite, mutations, shrink };

/** The options that only some methods have. */
export type MethodOptions = MutationOptions & ShrinkOptions;

export type MethodName = keyof typeof METHODS;

export const METHOD_NAMES = Object.keys(METHODS) as [MethodName, ...MethodName[]];

export const methodOf = (name: MethodName): Method => METHODS[name];

export const methodsFor = (kind: CaseKind): MethodName[] =>
  METHOD_NAMES.filter((name) => methodOf(name).kinds.includes(kind));

export const defaultMethod = (kind: CaseKind): MethodName => methodsFor(kind)[0] ?? METHOD_NAMES[0];
