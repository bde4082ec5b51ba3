import { nameRules } from "@whetstone/core/rules";
import { counted, FOLDS_PLANNED } from "@whetstone/core/wording";

import type { RunOutcome } from "../results/outcome";
import { type Html, html } from "./html";
import { card, table } from "./parts";
import { USE_NAMES, USES } from "./subjects";

export function settingsSection({ source, state: { config, rules }, plan }: RunOutcome): Html {
  const { kind, method, optimizer, rivals } = config;
  const sizes = USES.filter((use) => plan.sizes[use] > 0).map((use) =>
    counted(plan.sizes[use], `${USE_NAMES[use]} case`),
  );
  const settings = {
    Skill: source.skillPath,
    Dataset: source.datasetPath,
    Split: `${sizes.join(", ")}, by seed ${config.seed}`,
    ...(config.folds && { Verdict: FOLDS_PLANNED }),
    Targets: config.targets.join(", "),
    ...(kind === "task" && { Harness: config.harness }),
    ...(config.sandbox !== "auto" && { Sandbox: config.sandbox }),
    ...(config.judge !== null && { Judge: config.judge }),
    "Grading rules": nameRules(rules),
    Repeats: config.repeats,
    ...(config.temperature !== null && { Temperature: config.temperature }),
    ...(kind === "trigger" && {
      Threshold: config.threshold,
      Rivals: rivals.map(({ name }) => name).join(", ") || "None",
    }),
    ...(method !== null && {
      Optimizer: optimizer === null ? "None" : `${optimizer}, effort ${config.effort}`,
      Objective: config.objective,
    }),
  };
  const rows = Object.entries(settings).map(([name, value]) => [
    name,
    html`<span class="text">${value}</span>`,
  ]);
  return card("Settings", null, table("Settings", ["Setting", "Value"], rows));
}
