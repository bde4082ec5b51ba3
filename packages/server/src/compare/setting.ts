import type { AgentOptions, TrialOptions } from "@whetstone/core";

/** A part of the setting in which a model works. Each can change a score as much as the skill can. */
export type SettingName = "harness" | "sandbox" | "load" | "limits" | "temperature";

type Setting = AgentOptions & Pick<TrialOptions, "temperature">;

/** The parts in which two runs differ. A browser can load this file. */
export function changedSetting(one: Setting, other: Setting): SettingName[] {
  const changed: SettingName[] = one.temperature === other.temperature ? [] : ["temperature"];
  if (one.harness !== other.harness) return ["harness", ...changed];
  // A run whose sandbox is still `auto` had no command to run.
  if (one.sandbox !== other.sandbox && one.sandbox !== "auto" && other.sandbox !== "auto")
    changed.push("sandbox");
  if (one.harness === "chat") return changed;
  if (one.load !== other.load) changed.push("load");
  if (one.maxTurns !== other.maxTurns || one.timeLimitMs !== other.timeLimitMs) changed.push("limits");
  return changed;
}
