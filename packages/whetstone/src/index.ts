// The public API, which the root package exports as "whetstone". Importing it starts nothing.

export type { Episode, Skill } from "@whetstone/core";
export { InputError, OptionError } from "@whetstone/core";
export type {
  AcceptResult,
  DraftedCase,
  DraftResult,
  EvalResult,
  HarvestResult,
  OptimizeResult,
  PlanResult,
  RunResult,
} from "@whetstone/formats";
export type {
  GraderFunction,
  GraderInput,
  GraderResult,
  OptimizerFunction,
  OptimizerInput,
  ReturnedEpisode,
  TargetFunction,
  TargetInput,
} from "@whetstone/targets";
export { FunctionError } from "@whetstone/targets";

export { check, evaluate, optimize, resume } from "./api";
export type { CheckEvent, CheckOptions } from "./check/options";
export type { CheckedSkill, CheckedSuite, CheckReport, ShownCase } from "./check/report-types";
export type { RunEvent } from "./events";
export { accept, draft, harvest } from "./grow/api";
export type { AcceptOptions, DraftOptions, GrowEvent, HarvestOptions } from "./grow/options";
export type { EvaluateOptions, OptimizeOptions, Plugin, ResumeOptions } from "./options/types";
export { ServerError } from "./remote/server-error";
