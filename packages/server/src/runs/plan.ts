import {
  assertAffordable,
  assertMeasurable,
  chooseHarness,
  type Documents,
  defaultPromptChars,
  InputError,
  kindOf,
  type MethodName,
  NO_SKILL,
  type Plan,
  type PlannedCost,
  type PlannedRun,
  planCost,
  planRun,
  type RunConfig,
  readsFiles,
  type Tuning,
} from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { assertTurnedOn } from "../connections/programs";
import { loadCases } from "../datasets/cases";
import { importWarnings } from "../datasets/import-gaps";
import type { Seen } from "../reviews/find";
import type { StoredFolder } from "../reviews/folders";
import { marginOfReview } from "../reviews/source-run";
import { findVersion, type Version } from "../reviews/version";
import { describeUnmeasured, openEdits, type PreparedEdits, prepareEdits } from "../reviews/worth/prepare";
import type { AgentProgram } from "../settings";
import { type FoundRun, findRun } from "./find";
import { agentEntries, findWithheld, folderDocuments, type Withheld } from "./folder";
import { historyOf } from "./history";
import { type NamedModels, nameModels } from "./models";
import { findRivals, findWantedQueries } from "./rivals";
import { type SandboxProblems, sandboxFor } from "./sandboxes";
import type { ModelChoice, StoredRun } from "./stored";
import { timingOf } from "./timing";

export type StartInput = {
  skillVersionId: string;
  datasetVersionId: string;
  method: MethodName | null;
  targets: ModelChoice[];
  optimizer: ModelChoice | null;
  /** For a set with written expectations. Any other set ignores it. */
  judge?: ModelChoice | null | undefined;
  /**
   * The runs that produced the text being measured, whether or not it is saved as a version. Their cases cannot
   * show that it is better.
   */
  madeByRunNumbers?: number[] | undefined;
  /** For a trigger set. The default is the workspace's other live skills. */
  rivalSkillIds?: string[] | undefined;
  /** Makes a measuring run a routing pass over these skills. */
  library?: { name: string; description: string }[] | undefined;
  /** What a measuring run compares with: another version, or with `withoutSkill` no skill at all. */
  baselineVersionId?: string | undefined;
  withoutSkill?: boolean | undefined;
  /** The number of the review whose text is measured against its base. It decides what the verdict claims. */
  forReview?: number | undefined;
  /** Makes a measuring run with no baseline find what each edit of this review is worth. */
  editsOf?: Seen | undefined;
  /** Someone will act on the best version's score, so `auto` measures one if nothing else has. */
  needsScore?: boolean | undefined;
  /** Also leaves out the cases that other datasets have sealed, so the run counts as no opening. */
  keepsAllSealed?: boolean | undefined;
  tuning: Tuning;
};

export type Prepared = PlannedRun & {
  cost: PlannedCost;
  documents: Documents;
  baseline: Documents | undefined;
  rivalSkillIds: string[];
  keptBack: Pick<StoredRun["config"], "withheld" | "baselineWithheld">;
  edits: ReturnType<PreparedEdits["toStore"]> | undefined;
};

/** What the server that takes a request can offer to its run. */
export type Host = { sandboxes: SandboxProblems; agentPrograms: AgentProgram[] };

async function nameOf(db: Db | Tx, { workspaceId, skillId: id }: Version): Promise<string> {
  return (await db.skill.findUniqueOrThrow({ where: { id, workspaceId }, select: { name: true } })).name;
}

type PlanInput = Omit<StartInput, "skillVersionId" | "targets" | "optimizer"> & {
  skillVersionId?: string | undefined;
};

/** Plans a run on stored versions. With no skill chosen yet, the plan has only the split and the calls. */
export async function prepareRun(
  db: Db | Tx,
  actor: Actor,
  input: PlanInput & Host,
  named: NamedModels,
): Promise<Prepared> {
  const { workspaceId } = actor;
  const { skillVersionId, datasetVersionId, baselineVersionId, method } = input;
  const skill = skillVersionId === undefined ? null : await findVersion(db, workspaceId, skillVersionId);
  const other =
    baselineVersionId === undefined ? null : await findVersion(db, workspaceId, baselineVersionId);
  const rivals = await findRivals(db, workspaceId, skill?.skillId, input.rivalSkillIds);
  const compared = method !== null ? null : other ? "version" : input.withoutSkill ? "no-skill" : null;
  const versions = [skill, compared && other].filter((version) => version !== null);
  const versionIds = versions.map(({ id }) => id);
  const makers: FoundRun[] = [];
  for (const number of input.madeByRunNumbers ?? []) makers.push(await findRun(db, actor, number));
  const asked = input.editsOf && (await openEdits(db, actor, input.editsOf));
  const opened = method === null && compared === null ? asked : undefined;
  if (opened) versionIds.push(opened.review.baseVersionId, opened.review.proposedVersionId);
  const runIds = [...makers.map(({ id }) => id), ...(opened?.runIds ?? [])];
  const history = await historyOf(db, workspaceId, datasetVersionId, { versionIds, runIds });
  if (input.keepsAllSealed)
    history.marks = new Set([...(history.marks ?? []), ...(history.sealedElsewhere ?? [])]);

  const { targets, optimizer, judge, prices, abilities } = named;
  const cases = await loadCases(db, workspaceId, datasetVersionId);
  const hidden = new Map<Version | null, Withheld>();
  for (const version of versions) hidden.set(version, await findWithheld(db, version, cases));
  const agentFiles = Math.max(
    0,
    ...versions.map((version) => agentEntries(version, hidden.get(version)).length),
  );
  const { harness } = chooseHarness({ ...input.tuning, targets, abilities, agentFiles }, cases);
  if (harness === "agent") for (const program of named.programs) assertTurnedOn(input.agentPrograms, program);
  else if (named.programs.includes("codex")) {
    throw new InputError(
      "Codex works only as an agent, on task cases. Choose the agent harness, or another target.",
    );
  }
  const whole = readsFiles({ harness, targets, abilities: abilities ?? {} });
  const documentsOf = (version: StoredFolder | null, withheld: Withheld | undefined): Documents => {
    if (version === null) return NO_SKILL;
    return whole ? folderDocuments(version, withheld) : readDocuments(version.bytes, version.guidance);
  };
  // A plan is previewed before the text under review is saved as a version.
  const text = opened?.review ?? skill;
  const documents = documentsOf(text, hidden.get(skill));
  const entries = text && whole ? agentEntries(text, hidden.get(skill)) : null;
  const toggled =
    opened && (await prepareEdits(db, opened, { kind: kindOf(cases), harness, documents, entries, cases }));
  const tunes = method !== null && kindOf(cases) === "trigger" && rivals.length > 0;
  const rivalIds = rivals.map(({ id }) => id);
  const rivalQueries = tunes ? await findWantedQueries(db, workspaceId, skill?.skillId, rivalIds) : [];
  const planned = planRun(
    {
      ...input.tuning,
      maxPromptChars: input.tuning?.maxPromptChars ?? defaultPromptChars(documents),
      sandbox: sandboxFor({ harness, sandbox: input.tuning?.sandbox ?? "auto" }, cases, input.sandboxes),
      agentFiles,
      method,
      targets,
      optimizer,
      judge,
      needsScore: input.needsScore,
      prices,
      abilities,
      rivals,
      rivalQueries,
      library: input.library,
      skillName: skill ? await nameOf(db, skill) : undefined,
      baseline: compared,
      variants: toggled?.variants,
      noWorseWithin: input.forReview ? await marginOfReview(db, actor, input.forReview) : undefined,
    },
    cases,
    history,
  );
  const aboutImport =
    planned.config.kind === "task" ? await importWarnings(db, workspaceId, datasetVersionId) : [];
  if (skill) assertMeasurable(planned.config, documents);
  const baseline = compared === null ? undefined : documentsOf(other, hidden.get(other));
  assertAffordable(planned, documents, baseline);
  const longest = makers
    .map(({ state }) => state.best.documents)
    .reduce((a, b) => (JSON.stringify(b).length > JSON.stringify(a).length ? b : a), documents);
  const edits = toggled?.toStore(planned.config);
  const aboutEdits = edits ? describeUnmeasured(edits.review) : [];
  return {
    ...planned,
    edits,
    plan: { ...planned.plan, warnings: [...aboutImport, ...aboutEdits, ...planned.plan.warnings] },
    documents,
    cost: planCost(planned, longest, await timingOf(db, workspaceId, planned.config, named.models)),
    baseline,
    keptBack: whole ? { withheld: hidden.get(skill), baselineWithheld: hidden.get(other) } : {},
    rivalSkillIds: planned.config.kind === "trigger" ? rivalIds : [],
  };
}

export type PreviewInput = PlanInput & {
  targets?: ModelChoice[] | undefined;
  optimizer?: ModelChoice | null | undefined;
};

export type Preview = Plan &
  Pick<RunConfig, "kind" | "claim" | "maxCalls" | "harness" | "whyHarness" | "sandbox"> & {
    cost: PlannedCost;
    needsJudge: boolean;
  };

/** Previews a plan. A model that is not chosen yet is treated as a language model with an unknown price. */
export async function previewPlan(db: Db, actor: Actor, input: PreviewInput & Host): Promise<Preview> {
  const named = await nameModels(
    db,
    actor.workspaceId,
    input.targets ?? [],
    input.optimizer ?? null,
    input.judge,
  );
  const { plan, config, cost } = await prepareRun(db, actor, input, {
    ...named,
    targets: input.targets ? named.targets : ["the target"],
    optimizer: input.optimizer === undefined ? "the optimizer" : named.optimizer,
    judge: named.judge ?? "the judge",
  });
  const { kind, claim, maxCalls, harness, whyHarness, sandbox } = config;
  return {
    ...plan,
    cost,
    kind,
    claim,
    maxCalls,
    harness,
    whyHarness,
    sandbox,
    needsJudge: config.judge !== null,
  };
}
