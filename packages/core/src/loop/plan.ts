import { type Case, inputKey, kindOf } from "../cases/case";
import type { PlanLine, SplitSizes } from "../presets/procedure";
import { counted } from "../wording";
import { assignCases } from "./assign";
import type { RunConfig, RunSettings } from "./config";
import { procedureFor } from "./methods";
import type { RunCases } from "./ports";
import { resolveSettings } from "./resolve";

/** What a run may do, worked out before its first call. */
export type Plan = {
  sizes: SplitSizes;
  /** Cases that cannot be run. */
  leftOut: number;
  /** Whether it tries sealed cases, which counts as an opening. */
  opensSealed: boolean;
  lines: PlanLine[];
  /** The calls that the run makes if it never stops early and no budget holds it back. */
  mostCalls: { target: number; optimizer: number; total: number };
  warnings: string[];
};

export type PlannedRun = { config: RunConfig; cases: RunCases; plan: Plan };

const FEW_VALIDATION_CASES = 10;

function controlCalls({ kind, targets }: Pick<RunConfig, "kind" | "targets">): number {
  return kind === "trigger" ? targets.length : 0;
}

function warningsFor(config: RunConfig, plan: Omit<Plan, "warnings">): string[] {
  const { sizes, leftOut, mostCalls } = plan;
  const least = controlCalls(config) + procedureFor(config).leastCalls(config, sizes);
  const budget = `A budget of ${counted(config.maxCalls, "call")}`;
  const tooSmall = config.method === null ? "gives no score" : "cannot improve anything";
  const short = config.method === null ? "leaves some cases unjudged" : "may end the run early";
  const warnings = [
    config.maxCalls < least && `${budget} ${tooSmall}. That takes at least ${counted(least, "call")}.`,
    config.maxCalls >= least && config.maxCalls < mostCalls.total && `${budget} ${short}.`,
    leftOut > 0 && `The run leaves out ${counted(leftOut, "case")} with no usable check.`,
    config.method !== null &&
      sizes.validation === 0 &&
      "With no validation cases, the run selects on the queries that the optimizer sees, so its score runs high.",
    sizes.validation > 0 &&
      sizes.validation < FEW_VALIDATION_CASES &&
      `With ${counted(sizes.validation, "validation case")}, an edit can easily be kept by chance.`,
  ];
  return warnings.filter((warning) => warning !== false);
}

/** Checks the settings, fills in defaults and splits the cases. `marks` are the input keys that are sealed. */
export function planRun(
  settings: RunSettings,
  all: readonly Case[],
  marks: ReadonlySet<string> = new Set(),
): PlannedRun {
  const resolved = resolveSettings(settings, kindOf(all));
  const cases = assignCases(all, resolved, marks);
  const sizes = {
    train: cases.train.length,
    validation: cases.validation.length,
    sealed: cases.sealed.length,
    measured: cases.measured.length,
  };
  const control: PlanLine = {
    label: "Control query",
    role: "target",
    times: controlCalls(resolved),
    each: 1,
  };
  const lines = [control, ...procedureFor(resolved).plan(resolved, sizes)].filter(
    ({ times, each }) => times * each > 0,
  );
  const mostCalls = { target: 0, optimizer: 0, total: 0 };
  for (const { role, times, each } of lines) {
    mostCalls[role] += times * each;
    mostCalls.total += times * each;
  }
  const config = { ...resolved, maxCalls: settings.maxCalls ?? mostCalls.total };
  const leftOut = all.length - Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const opensSealed = cases.measured.some((each) => each.split === "sealed" || marks.has(inputKey(each)));
  const plan = { sizes, leftOut, opensSealed, lines, mostCalls };
  return { config, cases, plan: { ...plan, warnings: warningsFor(config, plan) } };
}
