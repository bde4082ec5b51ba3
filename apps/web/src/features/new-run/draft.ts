import type { CaseKind, Catalog, OptionName, RunConfig, RunShape, Tuning } from "@whetstone/core";

import { AGENT_ONLY, methodsIn, presetsIn, shapeIn, toText } from "../runs/tuning";

/** The settings as they are typed. One that is blank or absent stands for its default, which the run's shape decides. */
export type Draft = RunShape &
  Pick<RunConfig, "openSealed"> &
  Pick<Tuning, "editScripts"> &
  Partial<Record<TypedOption | "baseline", string>>;

/** The options that a draft holds as text. */
export type TypedOption = Exclude<OptionName, "preset" | "openSealed" | "editScripts">;

/** Text that is no number gives NaN, which the server refuses with the setting's name and range. */
export function toNumber({ options }: Catalog, name: OptionName, text: string): number {
  const plain = /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? text.replaceAll(",", "") : text;
  const value = /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  const { unit } = options[name];
  return unit ? Math.round(value * unit) : value;
}

function typedOptionsOf(catalog: Catalog, shape: RunShape): TypedOption[] {
  return shapeIn(catalog, shape).options.filter(
    (name) => name !== "preset" && name !== "openSealed" && name !== "editScripts",
  );
}

export const blankDraft = (shape: RunShape): Draft => ({ ...shape, openSealed: false });

type EarlierConfig = RunConfig & {
  baselineVersionId?: string;
  asked?: Pick<Tuning, "harness" | "sandbox" | "repeats">;
};

/** The settings of an earlier run, with those that were defaults left blank. */
export function toDraft(catalog: Catalog, stored: EarlierConfig): Draft {
  // What a plan chose is chosen afresh, since the skill or the dataset may have gained files.
  const config = {
    ...stored,
    harness: stored.asked?.harness ?? "auto",
    sandbox: stored.asked?.sandbox ?? "auto",
  };
  const { kind, method, preset, openSealed } = config;
  const { defaults } = shapeIn(catalog, config);
  const draft: Draft = { kind, method, preset, openSealed };
  if (config.editScripts) draft.editScripts = true;
  if (config.baseline !== null) draft.baseline = config.baselineVersionId ?? config.baseline;
  for (const name of typedOptionsOf(catalog, config)) {
    const value = config[name];
    const wasChosen = name === "maxCalls" ? config.budgetSetByUser : value !== defaults[name];
    if (wasChosen) draft[name] = typeof value === "string" ? value : toText(catalog, name, value);
  }
  if (config.tooFewToValidate) delete draft.holdout;
  // In a comparison, set repeats mean one round, even at the default. Two rounds choose their own repeats.
  if (config.secondRound === "always") delete draft.repeats;
  else if (config.baseline !== null && stored.asked?.repeats) draft.repeats = String(stored.asked.repeats);
  return draft;
}

/**
 * Adapts the draft to a dataset of this kind. A method that does not work on it is replaced by that kind's default, and
 * a preset that the method lacks by `auto`.
 */
export function fitTo(catalog: Catalog, draft: Draft, kind: CaseKind): Draft {
  const fitting = methodsIn(catalog, kind);
  const fits = draft.method === null || fitting.includes(draft.method);
  const method = fits ? draft.method : (fitting[0] ?? null);
  const preset = presetsIn(catalog, { kind, method }).includes(draft.preset) ? draft.preset : "auto";
  return { ...draft, kind, method, preset };
}

/** Only the settings that the form shows, so that a hidden field can never be the reason why a run is refused. */
export function toTuning(catalog: Catalog, draft: Draft): Tuning {
  const { method, openSealed, preset } = draft;
  const { options, defaults } = shapeIn(catalog, draft);
  const isShown = (name: OptionName): boolean =>
    options.includes(name) && !(draft.harness === "chat" && AGENT_ONLY.includes(name));
  const typed = typedOptionsOf(catalog, draft)
    .filter(isShown)
    .flatMap((name) => {
      const text = draft[name]?.trim().replace(name === "maxCostUsd" ? /^\$/ : "", "") ?? "";
      if (text === "") return [];
      return [[name, typeof defaults[name] === "string" ? text : toNumber(catalog, name, text)]];
    });
  return {
    ...(method === null ? { openSealed } : { preset }),
    ...(draft.editScripts && isShown("editScripts") && { editScripts: true }),
    ...Object.fromEntries(typed),
  };
}
