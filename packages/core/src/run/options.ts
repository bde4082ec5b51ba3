import { z } from "zod";

import { METHOD_NAMES, methodOf, methodsFor } from "../methods/table";
import type { Option, OptionTable } from "../option";
import { PRESET_NAMES, SEARCH_OPTIONS } from "../search/config";
import { PRESETS } from "../search/presets";
import { TRIAL_OPTIONS } from "../trials/config";
import type { OptionName, RunShape, Tuning } from "./config";

/** Every setting that has a default: those of all searches, each method's own, and those of all runs. */
export const OPTIONS: OptionTable<Required<Tuning>> = Object.assign(
  { ...SEARCH_OPTIONS },
  ...METHOD_NAMES.map((name) => methodOf(name).options),
  TRIAL_OPTIONS,
  {
    openSealed: {
      schema: z.boolean(),
      default: false,
      flag: null,
      label: "Measure the sealed cases too",
      help: "Each time that the sealed cases are opened, a later verdict on them is less sure.",
    },
  },
);

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

function byOption<Value>(read: (option: Option<unknown>) => Value): Record<OptionName, Value> {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, read(OPTIONS[name])])) as Record<
    OptionName,
    Value
  >;
}

const optionsSchema = z.object(
  byOption(({ schema }) => schema) as { [Name in OptionName]: (typeof OPTIONS)[Name]["schema"] },
);

const OWN_OPTIONS = new Set<unknown>(METHOD_NAMES.flatMap((name) => Object.values(methodOf(name).options)));

/**
 * The options as a stored run has them. A run from before a method existed lacks that method's own options. They cannot
 * have affected it, so it is read with their defaults.
 */
export const storedOptions = byOption((option) =>
  OWN_OPTIONS.has(option) ? option.schema.default(option.default) : option.schema,
) as typeof optionsSchema.shape;

export const tuningSchema = optionsSchema.partial();

/** The default of each option. The plan computes the real default of `maxCalls`. */
export function defaultsFor({
  kind,
  method,
  preset = OPTIONS.preset.default,
}: Omit<RunShape, "preset"> & Tuning): Required<Tuning> {
  const usual = byOption(
    (option) => (kind === "trigger" ? option.triggerDefault : undefined) ?? option.default,
  );
  return {
    ...(usual as Required<Tuning>),
    ...(method && methodOf(method).defaults),
    ...PRESETS[preset].defaults,
    ...(method && methodOf(method).defaultsUnder?.[preset]),
    preset,
  };
}

/** Whether only a run that improves a skill has this option. */
export const isSearchOption = (name: OptionName): boolean =>
  !(name in TRIAL_OPTIONS) && name !== "openSealed";

/** Why an option cannot affect a run of this shape, as the start of a sentence. Null when it can. */
export function whyIdle(name: OptionName, { kind, method, preset }: RunShape): string | null {
  if (method === null)
    return isSearchOption(name) ? "This run only measures" : (OPTIONS[name].idleOn?.[kind] ?? null);
  if (name === "openSealed") return "Only the verdict opens sealed cases";
  const owners = METHOD_NAMES.filter((each) => name in methodOf(each).options);
  if (owners.length > 0 && !owners.includes(method))
    return `This run does not use the ${owners.join(" or ")} method`;
  const ignored: Record<string, string | false> = methodOf(method).ignores(preset);
  return OPTIONS[name].idleOn?.[kind] ?? (ignored[name] || null);
}

/** Every shape that a run can have. */
export const RUN_SHAPES: RunShape[] = (["task", "trigger"] as const).flatMap((kind) =>
  [...methodsFor(kind), null].flatMap((method) =>
    PRESET_NAMES.filter((preset) => method === null || preset in methodOf(method).procedures).map(
      (preset) => ({ kind, method, preset }),
    ),
  ),
);
