import { join } from "node:path";

import {
  type Case,
  canRun,
  checksLoading,
  chooseHarness,
  describeLeftOut,
  type Harness,
  InputError,
  OptionError,
  type PlannedRun,
  planRun,
  readsFiles,
} from "@whetstone/core";
import { abilitiesByName } from "@whetstone/targets";

import { type GitFacts, gitFacts } from "../input/git";
import type { RunFlags } from "../options/read";
import { pricesOf } from "../plan/prepare";
import { graderName, settingsOf } from "../plan/settings";
import { countFiles } from "./agent-files";
import type { FoundSkill, FoundSuite } from "./repository";
import { isFloorRaised, type Scope } from "./scope";

/** One task suite that is to be measured, as an ordinary run. */
export type Job = {
  skill: FoundSkill;
  suite: FoundSuite;
  /** The flags of that run, but for the call budget, which all runs share. */
  flags: RunFlags;
  planned: PlannedRun;
};

/** What is known of a suite before any call. */
export type SuitePlan = {
  harness: Harness;
  cases: number;
  /** The cases that could not be run even with no baseline, which count as 0 against a floor. */
  unrunnable: number;
  /** Whether the check should measure it, given a model. */
  due: boolean;
  baseline: "version" | "no-skill" | null;
  job?: Job;
  /** Why a suite that is due cannot be measured. */
  obstacle?: string;
};

export type SuitePlans = ReadonlyMap<FoundSuite, SuitePlan>;

/** With no model, a plan is made as for a language model. */
const modelsIn = ({ targets }: Scope): Parameters<typeof chooseHarness>[0] & { abilities: object } => ({
  targets: targets.length > 0 ? targets : ["a model"],
  abilities: abilitiesByName(targets),
});

/** The folder of the skill's version at the merge base, if it has one that can be read. */
function baseFolderOf({ since }: Scope, { path }: FoundSkill): string | null {
  const before = since?.changes.get(path)?.before;
  return since && before && before.description !== null ? join(since.base.root, before.path) : null;
}

/** The harness that a run of these versions chooses. Their files are read only if those decide it. */
async function harnessOf(
  scope: Scope,
  suite: FoundSuite,
  folders: readonly string[],
  git: GitFacts,
): Promise<Harness> {
  const withFiles = (agentFiles: number): Harness =>
    chooseHarness({ ...modelsIn(scope), harness: scope.flags.harness, agentFiles }, suite.cases).harness;
  if (withFiles(0) === withFiles(1)) return withFiles(0);
  for (const folder of folders) if ((await countFiles(folder, suite, git)) > 0) return withFiles(1);
  return withFiles(0);
}

/** Whether a skill's name or description can change how a task suite goes. */
function seesListing(
  { flags: { load = "auto" }, functions, targets }: Scope,
  suite: FoundSuite,
  harness: Harness,
): boolean {
  if (functions.target || readsFiles({ targets, abilities: abilitiesByName(targets), harness: "chat" }))
    return true;
  if (harness === "chat" || load === "always") return false;
  return load === "on-demand" || suite.cases.some(({ checks = [] }) => checks.some(checksLoading));
}

function dutyOf(
  scope: Scope,
  skill: FoundSkill,
  suite: FoundSuite,
  harness: Harness,
): Pick<SuitePlan, "due" | "baseline"> {
  const asked = scope.flags.baseline === "none" ? "no-skill" : null;
  const change = scope.since?.changes.get(skill.path);
  if (!change) return { due: true, baseline: asked };
  if (change.filesChanged || (change.listingChanged && seesListing(scope, suite, harness)))
    return { due: true, baseline: asked ?? (baseFolderOf(scope, skill) ? "version" : "no-skill") };
  const due = change.changedSuites.includes(suite.path) || isFloorRaised(scope, skill);
  return { due, baseline: due ? asked : null };
}

async function jobOf(
  scope: Scope,
  skill: FoundSkill,
  suite: FoundSuite,
  { harness, baseline }: SuitePlan,
): Promise<Job> {
  const { maxCalls: _shared, failUnder: _floor, dryRun: _dry, ...common } = scope.flags;
  const flags = {
    ...common,
    skillPath: join(scope.dir, skill.path),
    evalSet: join(scope.dir, suite.path),
    baseline: baseline === "no-skill" ? "none" : ((baseline && baseFolderOf(scope, skill)) ?? undefined),
  };
  const files = { name: skill.name, folderName: skill.name };
  const settings = {
    ...settingsOf("eval", flags, scope.functions, { files, reading: suite, rivals: [] }),
    harness,
  };
  // A server has the prices, and so it is the server that checks the spending limit.
  const money =
    flags.server === undefined
      ? { prices: await pricesOf(settings, suite.cases, flags) }
      : { maxCostUsd: null };
  return { skill, suite, flags, planned: planRun({ ...settings, ...money }, suite.cases) };
}

async function planSuite(
  scope: Scope,
  skill: FoundSkill,
  suite: FoundSuite,
  git: GitFacts,
): Promise<SuitePlan> {
  const compared = scope.since?.changes.get(skill.path)?.filesChanged && scope.flags.baseline === undefined;
  const folders = [join(scope.repository.root, skill.path), (compared && baseFolderOf(scope, skill)) || []];
  const harness = await harnessOf(scope, suite, folders.flat(), git);
  const graders = (scope.functions.graders ?? []).map((_, index) => graderName(index));
  const rules = { graders, harness, load: scope.flags.load };
  const runnable = (baseline: SuitePlan["baseline"]): number =>
    suite.cases.filter((each) => canRun(each, { ...rules, baseline })).length;
  const unrunnable = suite.cases.length - runnable(null);
  if (suite.kind === "trigger")
    return { harness, cases: suite.cases.length, unrunnable: 0, due: false, baseline: null };

  const duty = dutyOf(scope, skill, suite, harness);
  // Cases whose only checks need the skill cannot be tried without it, but can still be measured.
  const baseline = runnable(duty.baseline) > 0 ? duty.baseline : null;
  const plan = { harness, cases: runnable(baseline), unrunnable, due: duty.due, baseline };
  if (!plan.due) return plan;
  if (plan.cases === 0)
    return {
      ...plan,
      obstacle: ["None of its cases can be run.", ...describeLeftOut(suite.cases, rules)].join(" "),
    };
  if (skill.description === null) return { ...plan, obstacle: "The skill cannot be read." };
  if (scope.targets.length === 0) return plan;
  try {
    return { ...plan, job: await jobOf(scope, skill, suite, plan) };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof OptionError) throw error;
    return { ...plan, obstacle: error.message };
  }
}

/** Throws for options that no run could take, so that they are not blamed on each suite. */
async function checkSettings({ flags, functions }: Scope): Promise<void> {
  const cases: Case[] = [{ id: "1", input: "?", checks: [{ grader: "exact", oneOf: ["!"] }] }];
  const inputs = {
    files: { name: null, folderName: "skill" },
    reading: { kind: "task" as const, cases },
    rivals: [],
  };
  const settings = settingsOf("eval", flags, functions, inputs);
  if (flags.server === undefined)
    planRun({ ...settings, prices: await pricesOf(settings, cases, flags) }, cases);
}

/** Decides what becomes of every suite. It goes by what discovery has read, and calls nothing. */
export async function planSuites(scope: Scope): Promise<SuitePlans> {
  if (scope.targets.length > 0) await checkSettings(scope);
  const git = gitFacts();
  const plans = new Map<FoundSuite, SuitePlan>();
  for (const skill of scope.repository.skills) {
    for (const suite of skill.suites) plans.set(suite, await planSuite(scope, skill, suite, git));
  }
  return plans;
}
