import type { CaseKind } from "../cases/case";
import { InputError } from "../errors";
import { distinctRivals, slugOf } from "../evaluators/listing";
import { LIMITS } from "../limits";
import { KEYWORD_ROUTER } from "../model";
import { FREE, priceSchema } from "../money/price";
import { counted } from "../wording";
import { type MethodName, type Resolved, type RunSettings, tuningSchema } from "./config";
import { defaultsFor, METHODS_FOR } from "./defaults";

function checkModels({ method, targets, optimizer }: RunSettings): void {
  if (targets.length === 0) throw new InputError("The run has no target model. Choose one.");
  if (targets.length > LIMITS.targetModels) {
    throw new InputError(`A run takes at most ${LIMITS.targetModels} target models. Choose fewer.`);
  }
  if (new Set(targets).size < targets.length) {
    throw new InputError("A target model is named twice. Name it once, and use repeats to ask it again.");
  }
  if (method !== null && optimizer === KEYWORD_ROUTER) {
    throw new InputError(
      "The keyword router cannot write, so it cannot be the optimizer. Choose a language model, or use the mutations method with no optimizer.",
    );
  }
  if (method !== null && method !== "mutations" && optimizer === null) {
    throw new InputError(`The ${method} method needs an optimizer model. Choose one.`);
  }
}

function checkMethod({ method, kind, holdout, surface, targets }: Resolved): void {
  if (method === null) return;
  const fitting: readonly MethodName[] = METHODS_FOR[kind];
  if (!fitting.includes(method)) {
    throw new InputError(`The ${method} method does not work on a ${kind} set. Use ${fitting.join(" or ")}.`);
  }
  if (holdout === 0 && method !== "rewrite") {
    throw new InputError(`The ${method} method needs validation cases. Give a validation share above 0.`);
  }
  if (method !== "mutations" || surface === "both") return;
  if (kind === "trigger") {
    throw new InputError(
      "A probe sees only the description, so a trigger set has no surface to choose. Leave it out.",
    );
  }
  if (surface === "body" && targets.every((target) => target === KEYWORD_ROUTER)) {
    throw new InputError(
      "The keyword router reads only the routing table. Choose the routing surface, or a language model.",
    );
  }
}

function judgeOf({ judge = null }: RunSettings, judgedCases: number): string | null {
  if (judgedCases === 0) return null;
  if (judge === KEYWORD_ROUTER) {
    throw new InputError(
      "The keyword router cannot read, so it cannot be the judge. Choose a language model.",
    );
  }
  if (judge !== null) return judge;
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

function pricesOf({ prices = {}, ...roles }: RunSettings): Resolved["prices"] {
  const priced = modelsOf(roles).flatMap((name) => {
    if (name === KEYWORD_ROUTER) return [[name, FREE] as const];
    if (!Object.hasOwn(prices, name)) return [];
    const parsed = priceSchema.safeParse(prices[name]);
    if (!parsed.success) throw new InputError(parsed.error.issues[0]?.message);
    return [[name, parsed.data] as const];
  });
  return Object.fromEntries(priced);
}

function checkSpendingLimit({ maxCostUsd, prices, ...roles }: Resolved): void {
  const unpriced = modelsOf(roles).find((name) => !prices[name]);
  if (maxCostUsd === null || !unpriced) return;
  throw new InputError(
    `A spending limit needs the price of every model, and that of ${unpriced} is unknown. Give its price, or limit the calls instead.`,
  );
}

/** Checks the settings and fills in the defaults. */
export function resolveSettings(settings: RunSettings, kind: CaseKind, judgedCases: number): Resolved {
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
    judge,
    prices: pricesOf({ ...settings, judge }),
    needsScore: settings.needsScore ?? false,
  };
  checkMethod(config);
  checkSpendingLimit(config);
  if (config.baseline === "no-skill" && kind === "trigger") {
    throw new InputError(
      "With no skill, nothing can trigger. Compare with another version, or use a task set.",
    );
  }
  return config;
}
