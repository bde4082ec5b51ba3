// Opens the model that drafts, and plans what it may spend.

import { InputError, OptionError } from "@whetstone/core";
import {
  type Asking,
  type Drafter,
  type MostSpent,
  mostCostOfCall,
  mostSpentOn,
  type SkillToShow,
} from "@whetstone/core/drafting";
import { counted, describeDrafting, dollars, whyUnreliable } from "@whetstone/core/wording";
import { referencesIn } from "@whetstone/formats/drafts";
import { isModelName } from "@whetstone/targets";

import { withConfig } from "../config/merge";
import { configForSkill } from "../config/read";
import type { Teller } from "../events";
import type { SkillFiles } from "../input/skill-files";
import { openModels } from "../plan/open";
import { pricesFrom } from "../plan/prices";
import type { DraftsOptions, GrowEvent } from "./options";

export type Caller = { tell: Teller<GrowEvent>; signal?: AbortSignal | undefined; commandLine?: unknown };

export const skillToShow = ({ name, folderName, documents, others = [] }: SkillFiles): SkillToShow => ({
  skillName: name ?? folderName,
  documents,
  references: referencesIn(others),
});

/** The command line also takes the model, the limits and the prices of whetstone.yaml. */
export async function openDrafter(
  options: DraftsOptions,
  { tell, signal, commandLine }: Caller,
): Promise<Drafter> {
  const { model, baseUrl, header = [], maxCalls, maxCost, price = [] } = options;
  const given = { model, baseUrl, header: [header].flat(), maxCalls, maxCost, price: [price].flat() };
  const config = commandLine ? configForSkill(options.skill) : null;
  const offered = {
    model: config?.flags.improverModel ?? config?.flags.model,
    maxCalls: config?.flags.maxCalls,
    maxCost: config?.flags.maxCost,
  };
  const taken = Object.fromEntries(Object.entries(offered).filter(([, value]) => value !== undefined));
  const flags: Parameters<typeof withConfig>[0] = config
    ? withConfig(given, { ...config, flags: taken }, { command: "optimize", functions: {} }, tell.say)
    : given;
  const name = flags.model;
  if (name === undefined) throw new OptionError("model", "Drafting needs a model. Give --model.");
  const opened =
    isModelName(name) &&
    (await openModels({ targets: [name], optimizer: null, judge: null }, flags)).get(name);
  if (!opened) throw new OptionError("model", `${name} cannot write cases. Choose a language model.`);
  return {
    ...{ name, model: opened, signal, maxCalls: flags.maxCalls, maxCostUsd: flags.maxCost },
    price: (await pricesFrom(flags, [name], []))[name],
  };
}

/** The most that these prompts can take. Throws unless the limits cover the first of them. */
export function planSpending(askings: readonly Asking[], drafter: Drafter): MostSpent & { text: string } {
  const { name, price, maxCostUsd } = drafter;
  const [first] = askings;
  const unreliable = maxCostUsd !== undefined && whyUnreliable(name, price);
  if (unreliable) throw new InputError(unreliable);
  if (maxCostUsd !== undefined && !price)
    throw new InputError(
      `--max-cost needs the price of ${name}. Give --price, or limit it with --max-calls.`,
    );
  if (maxCostUsd !== undefined && price && first && mostCostOfCall(first, price) > maxCostUsd) {
    const most = dollars(mostCostOfCall(first, price));
    throw new InputError(
      `One call can cost ${most}, which is over --max-cost. Raise that, or lower --count.`,
    );
  }
  const most = mostSpentOn(askings, price, drafter);
  const cost = describeDrafting(most, "The cost is unknown without --price.");
  const usual = Math.min(askings.length, most.mostCalls);
  const retries = most.mostCalls > usual ? `, or up to ${most.mostCalls} if a reply is unusable` : "";
  return { ...most, text: `That takes ${counted(usual, "call")} to ${name}${retries}. ${cost}` };
}
