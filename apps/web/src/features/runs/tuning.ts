import type {
  CaseKind,
  Catalog,
  MethodName,
  OptionName,
  PresetName,
  RunConfig,
  RunShape,
} from "@whetstone/core";

/** The options that can affect a run of this shape, and their defaults. */
export function shapeIn({ shapes }: Catalog, { kind, method, preset }: RunShape): Catalog["shapes"][number] {
  const shape = shapes.find((each) => each.kind === kind && each.method === method && each.preset === preset);
  if (!shape) throw new Error(`The ${method} method does not work on a ${kind} set.`);
  return shape;
}

/** The methods that work on a kind of dataset. The first is the default. */
export function methodsIn({ shapes }: Catalog, kind: CaseKind): MethodName[] {
  return [...new Set(shapes.flatMap((shape) => (shape.kind === kind && shape.method) || []))];
}

/** The presets that a method has. The first is the default. */
export function presetsIn({ shapes }: Catalog, { kind, method }: Omit<RunShape, "preset">): PresetName[] {
  return shapes.flatMap((shape) => (shape.kind === kind && shape.method === method ? shape.preset : []));
}

/** These have fields of their own, outside the form's Advanced section. */
const PROMINENT: OptionName[] = ["maxCalls", "maxCostUsd", "epochs", "openSealed"];

/** The options that can affect a run only when its harness is `agent`. */
export const AGENT_ONLY: OptionName[] = ["load", "maxTurns", "timeLimitMs", "editScripts"];

/** These have a row of their own in the form. */
const HARNESS_OPTIONS: OptionName[] = ["harness", "sandbox", ...AGENT_ONLY];

/** The options of the harness that affected this run. */
export function harnessOptionsOf(catalog: Catalog, config: RunConfig): OptionName[] {
  const { options } = shapeIn(catalog, config);
  const idle = [...(config.harness === "agent" ? [] : AGENT_ONLY), config.sandbox === "auto" && "sandbox"];
  return HARNESS_OPTIONS.filter((name) => options.includes(name) && !idle.includes(name));
}

export function advancedOptionsOf(catalog: Catalog, shape: RunShape): OptionName[] {
  const fixed = presetsIn(catalog, shape).length > 1 ? [] : ["preset"];
  const elsewhere = [...PROMINENT, ...HARNESS_OPTIONS, ...fixed];
  return shapeIn(catalog, shape).options.filter((name) => !elsewhere.includes(name));
}

/** A number as people type it, in the option's own unit. */
export function toText({ options }: Catalog, name: OptionName, value: number | null): string {
  if (value === null) return name === "temperature" ? "The provider's own" : "None";
  return (value / (options[name].unit ?? 1)).toLocaleString("en-US", {
    useGrouping: name !== "seed",
    maximumFractionDigits: 20,
  });
}
