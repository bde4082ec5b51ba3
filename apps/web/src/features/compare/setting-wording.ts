import type { SettingName } from "@whetstone/server/setting";

import { formatCount, formatDuration } from "@/lib/format";

import type { Run } from "../runs/types";

const LOADS = { auto: "as each case needs", always: "always", "on-demand": "on demand" };

function describeLimits({ maxTurns, timeLimitMs }: Run["config"]): string {
  const limits = [maxTurns && formatCount(maxTurns, "turn"), timeLimitMs && formatDuration(timeLimitMs)];
  return limits.filter(Boolean).join(" and ") || "the defaults";
}

const SETTINGS: Record<SettingName, [lead: string, valueIn: (config: Run["config"]) => string, why: string]> =
  {
    harness: [
      "The harness differs",
      ({ harness }) => harness,
      "Only an agent has tools and the skill's other files.",
    ],
    sandbox: ["The sandbox differs", ({ sandbox }) => sandbox, "They do not have the same programs."],
    load: [
      "The skill was loaded differently",
      ({ load }) => LOADS[load],
      "An agent may not load a skill that is on demand.",
    ],
    limits: ["An episode's limits differ", describeLimits, "An agent that is stopped sooner may leave less."],
    temperature: [
      "The temperature differs",
      ({ temperature }) => String(temperature ?? "the provider's own"),
      "It changes a model's answers, whatever the skill.",
    ],
  };

/** Says how two runs differ in the setting that their models worked in, and why that matters. */
export function describeSetting(name: SettingName, one: Run, other: Run): string {
  const [lead, valueIn, why] = SETTINGS[name];
  return `${lead}: ${valueIn(one.config)} in Run ${one.number}, and ${valueIn(other.config)} in Run ${other.number}. ${why}`;
}
