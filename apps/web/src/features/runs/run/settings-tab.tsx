import type { OptionName } from "@whetstone/core";
import { nameRules } from "@whetstone/core/rules";
import { dollars } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { Columns } from "@/components/columns";
import { type Catalog, useCatalog } from "@/lib/catalog";
import { formatNumber } from "@/lib/format";
import { PlanDetails } from "../plan-details";
import { describeMethod, nameSubject } from "../status";
import { AGENT_ONLY, advancedOptionsOf, harnessOptionsOf, toText } from "../tuning";
import type { Run } from "../types";
import { nameCandidate } from "./candidates";

type Row = [label: string, value: string];

function searchRows({ config }: Run): Row[] {
  return [
    ["Optimizer", config.optimizer ?? "None"],
    ["Epochs", `${config.epochs} at most${config.folds ? ", in each of four searches" : ""}`],
  ];
}

/** The token limit on each target's replies. Setting a spending limit also sets one for each model that has a price. */
function describeReplyLimits(catalog: Catalog, { config, replyLimits }: Run): string {
  const limits = replyLimits.map((limit) => toText(catalog, "maxOutputTokens", limit));
  if (new Set(limits).size === 1) return limits[0] ?? "";
  return config.targets.map((model, at) => `${limits[at]} for ${model}`).join("\n");
}

function describeOption(catalog: Catalog, run: Run, name: OptionName): string {
  const value = run.config[name];
  if (name === "maxOutputTokens") return describeReplyLimits(catalog, run);
  if (name === "effort" && run.config.optimizer === null) return "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value === null && AGENT_ONLY.includes(name)) return catalog.options[name].describeDefault ?? "";
  if (typeof value === "number" || value === null) return toText(catalog, name, value);
  return catalog.options[name].choices?.[String(value)] ?? String(value);
}

export function rowsOf(catalog: Catalog, run: Run): Row[] {
  const { config, skill, dataset, startedBy, createdAt } = run;
  const sealed: Row = ["Sealed cases", run.plan.opensSealed ? "Measured too" : "None measured"];
  const rivals: Row = [
    run.routed ? "Skills on offer" : "Rivals",
    config.rivals.map(({ name }) => name).join("\n") || "None",
  ];
  const compared: Row = ["Compared with", config.baseline === null ? "Nothing" : nameCandidate(run, 0)];
  const started = createdAt.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });
  return [
    ["Skill", run.routed ? nameSubject(run) : `${skill.name}, version ${skill.version}`],
    ["Dataset", `${dataset.name}, version ${dataset.version}`],
    ["What to do", describeMethod(catalog, run)],
    ["Target", config.targets.join("\n")],
    ...(config.judge === null ? [] : [["Judge", config.judge] satisfies Row]),
    ...(run.kind === "trigger" ? [rivals] : []),
    ...(run.method === null ? [sealed, compared] : searchRows(run)),
    ["Grading rules", nameRules(run.rules)],
    ["Call budget", formatNumber(config.maxCalls) + (config.budgetSetByUser ? "" : ", the default")],
    ["Spending limit", config.maxCostUsd === null ? "None" : dollars(config.maxCostUsd)],
    ...[...harnessOptionsOf(catalog, config), ...advancedOptionsOf(catalog, config)].map(
      (name): Row => [catalog.options[name].label, describeOption(catalog, run, name)],
    ),
    ["Started", startedBy ? `${started}, by ${startedBy}` : started],
  ];
}

export function SettingsTab({ run }: { run: Run }): ReactNode {
  const catalog = useCatalog();
  const plan = (
    <Card>
      <CardHeader title="Plan" />
      <PlanDetails plan={run.plan} config={run.config} />
    </Card>
  );
  return (
    <Columns side={plan}>
      <Card>
        <CardHeader title="Settings" note="Fixed when the run started" />
        <dl className="divide-y">
          {rowsOf(catalog, run).map(([label, value]) => (
            <div key={label} className="grid gap-x-4 px-4 py-2 sm:grid-cols-[11rem_minmax(0,1fr)]">
              <dt className="text-text-3">{label}</dt>
              <dd className="wrap-anywhere whitespace-pre-wrap">{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Columns>
  );
}
