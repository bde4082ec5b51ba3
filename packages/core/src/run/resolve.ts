import type { CaseKind } from "../cases/case";
import { InputError, OptionError } from "../errors";
import { LIMITS } from "../limits";
import { methodOf, methodsFor } from "../methods/table";
import { counted } from "../numbers";
import type { Unbudgeted } from "../search/config";
import { distinctRivals, listedLibrary, slugOf } from "../skill/listing";
import { takesTurns } from "../trials/episode-size";
import { whyUnreliable } from "../trials/money/describe-prices";
import { FREE, runPriceSchema } from "../trials/money/price";
import { abilitiesOf } from "../trials/target";
import type { RunConfig, RunSettings } from "./config";
import type { HarnessChoice } from "./harness";
import { defaultsFor, tuningSchema } from "./options";

function assertWrites(settings: RunSettings, name: string, role: string, otherwise = ""): void {
  const { title, writes } = abilitiesOf(settings, name);
  if (!writes)
    throw new InputError(
      `${title} cannot write, so it cannot be the ${role}. Choose a language model${otherwise}.`,
    );
}

function checkModels(settings: RunSettings): void {
  const { method, targets, optimizer } = settings;
  if (targets.length === 0) throw new InputError("The run has no target model. Choose one.");
  if (targets.length > LIMITS.targetModels) {
    throw new InputError(`A run takes at most ${LIMITS.targetModels} target models. Choose fewer.`);
  }
  if (new Set(targets).size < targets.length) {
    throw new InputError("A target model is named twice. Name it once, and use repeats to ask it again.");
  }
  if (method === null) return;
  if (optimizer !== null)
    assertWrites(settings, optimizer, "optimizer", ", or use the mutations method with no optimizer");
  else if (methodOf(method).optimizer.required) {
    throw new InputError(`The ${method} method needs an optimizer model. Choose one.`);
  }
}

function checkMethod(config: Unbudgeted<RunConfig>): void {
  const { method: name, kind, holdout } = config;
  if (name === null) return;
  const method = methodOf(name);
  if (!method.kinds.includes(kind)) {
    throw new InputError(
      `The ${name} method does not work on a ${kind} set. Use ${methodsFor(kind).join(" or ")}.`,
    );
  }
  if (holdout === 0 && !method.worksWithoutValidation) {
    throw new InputError(`The ${name} method needs validation cases. Give a validation share above 0.`);
  }
  method.checkSettings?.(config);
}

function judgeOf(settings: RunSettings, judgedCases: number): string | null {
  if (judgedCases === 0) return null;
  const { judge = null } = settings;
  if (judge !== null) {
    assertWrites(settings, judge, "judge");
    return judge;
  }
  throw new InputError(
    `The dataset has written expectations in ${counted(judgedCases, "case")}, and the run has no judge to decide on them. Choose a language model as the judge.`,
  );
}

/** The name of each model that a run calls, once. */
export function modelsOf({
  targets,
  optimizer,
  judge,
}: Pick<RunSettings, "targets" | "optimizer" | "judge">): string[] {
  return [...new Set([...targets, optimizer ?? [], judge ?? []].flat())];
}

function pricesOf({ prices = {}, ...roles }: RunSettings): Unbudgeted<RunConfig>["prices"] {
  const priced = modelsOf(roles).flatMap((name) => {
    if (abilitiesOf(roles, name).free) return [[name, FREE] as const];
    if (!Object.hasOwn(prices, name)) return [];
    const parsed = runPriceSchema.safeParse(prices[name]);
    if (!parsed.success) throw new InputError(parsed.error.issues[0]?.message);
    return [[name, parsed.data] as const];
  });
  // Whetstone cannot see what a user's own grader spends, so its calls are priced as free.
  return Object.fromEntries([...priced, ...(roles.graders ?? []).map((name) => [name, FREE] as const)]);
}

function checkSpendingLimit({ maxCostUsd, prices, ...roles }: Unbudgeted<RunConfig>): void {
  if (maxCostUsd === null) return;
  const [unreliable] = modelsOf(roles).flatMap((name) => whyUnreliable(name, prices[name]) ?? []);
  if (unreliable) throw new OptionError("maxCost", unreliable);
  const unpriced = modelsOf(roles).find((name) => !prices[name]);
  if (!unpriced) return;
  // Only a language model, or a program whose turns are counted, can be given a price.
  const next =
    Object.hasOwn(roles.abilities, unpriced) && !takesTurns(roles, unpriced)
      ? "Limit the calls instead."
      : "Give its price, or limit the calls instead.";
  throw new OptionError(
    "maxCost",
    `A spending limit needs the price of every model, and that of ${unpriced} is unknown. ${next}`,
  );
}

/** Only a language model that Whetstone calls itself can be given a temperature. */
function checkTemperature({ temperature, targets, abilities }: Unbudgeted<RunConfig>): void {
  const other = targets.find((name) => Object.hasOwn(abilities, name));
  if (temperature === null || other === undefined) return;
  throw new OptionError(
    "temperature",
    `${abilitiesOf({ abilities }, other).title} takes no temperature. Leave the temperature out, or choose a provider's model as the target.`,
  );
}

/** What a routing pass sets, whatever else was asked for. */
function routingOf({ library, method }: RunSettings, kind: CaseKind): Partial<Unbudgeted<RunConfig>> {
  if (library === undefined) return {};
  if (method !== null || kind !== "trigger" || library.length === 0)
    throw new InputError("A routing pass only measures. It needs trigger queries and at least one skill.");
  return { routes: true, rivals: listedLibrary(library), baseline: null };
}

function claimOf({
  method,
  baseline,
  noWorseWithin: margin,
}: RunSettings): Pick<RunConfig, "claim"> & { margin?: number } {
  if (method !== null) return { claim: methodOf(method).claim };
  return baseline && margin !== undefined ? { claim: "no_worse", margin } : { claim: "better" };
}

/** Checks the settings and fills in the defaults. */
export function resolveSettings(
  settings: RunSettings,
  kind: CaseKind,
  judgedCases: number,
  harness: HarnessChoice,
): Unbudgeted<RunConfig> {
  checkModels(settings);
  const judge = judgeOf(settings, judgedCases);
  const parsed = tuningSchema.safeParse(settings);
  if (!parsed.success) throw new InputError(parsed.error.issues[0]?.message);
  const { method, targets } = settings;
  const skillName = slugOf(settings.skillName ?? "skill");
  const rivals = kind === "trigger" ? distinctRivals(skillName, settings.rivals ?? []) : [];
  if (rivals.length > LIMITS.rivals) {
    throw new InputError(
      `A run takes at most ${LIMITS.rivals} rivals, and this has ${rivals.length}. Choose fewer.`,
    );
  }
  const given = Object.entries(parsed.data).filter(([, value]) => value !== undefined);
  const config = {
    ...defaultsFor({ kind, method, preset: parsed.data.preset }),
    ...Object.fromEntries(given),
    ...{ kind, method, targets, skillName, rivals, budgetSetByUser: settings.maxCalls !== undefined },
    ...(method === null
      ? { optimizer: null, epochs: 0, baseline: settings.baseline ?? null }
      : { optimizer: settings.optimizer, openSealed: false, baseline: null }),
    ...harness,
    judge,
    ...claimOf(settings),
    abilities: settings.abilities ?? {},
    graders: settings.graders ?? [],
    prices: pricesOf({ ...settings, judge }),
    secondRound: "none" as const,
    needsScore: settings.needsScore ?? false,
    ...routingOf(settings, kind),
  };
  if (kind === "trigger" && config.graders.length > 0) {
    throw new InputError(
      "A trigger set is graded by whether the skill loads, so it takes no graders. Leave them out.",
    );
  }
  checkMethod(config);
  checkSpendingLimit(config);
  checkTemperature(config);
  if (config.baseline === "no-skill" && kind === "trigger") {
    throw new InputError(
      "With no skill, nothing can trigger. Compare with another version, or use a task set.",
    );
  }
  return config;
}
