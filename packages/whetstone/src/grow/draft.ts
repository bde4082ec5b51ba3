import {
  type Case,
  type CaseKind,
  InputError,
  inputKey,
  type ListedSkill,
  OptionError,
} from "@whetstone/core";
import {
  aimOf,
  askingOf,
  type DraftingJob,
  draftCases,
  type Showable,
  sectionName,
  showableCases,
  shownReferences,
  withoutRepeats,
} from "@whetstone/core/drafting";
import { counted, dollars } from "@whetstone/core/wording";
import type { DraftResult } from "@whetstone/formats";

import { openDataset, readDatasetFile } from "../input/dataset";
import { treeAround } from "../input/references";
import { readRivals } from "../input/rivals";
import { readSkillFiles } from "../input/skill-files";
import { withSuite } from "../input/suites";
import { blaming } from "../options/wording";
import { type Dashboard, openDashboard } from "./dashboard";
import { deliver, draftsPath } from "./deliver";
import { type Caller, openDrafter, planSpending, skillToShow } from "./drafter";
import type { DraftOptions } from "./options";

const USUAL_COUNT = 10;

/** The dataset that is grown. `present` are the cases that a draft may not copy, sealed ones among them. */
type Grown = Showable & { kind: CaseKind; present: readonly Case[]; rivals: ListedSkill[]; path?: string };

async function readGrown(options: DraftOptions, { tell }: Caller): Promise<Grown> {
  const { skill, cases, kind } = options;
  const given = { flags: { skillPath: skill, evalSet: cases }, inline: {}, functions: {} };
  const path = (await withSuite(given, tell.say)).flags.evalSet;
  if (path === undefined) return { kind: kind ?? "task", present: [], rivals: [], ...showableCases([]) };
  const { reading } = await blaming("cases", async () => {
    const file = await readDatasetFile(path);
    return openDataset(file, options, treeAround(file.path, skill));
  });
  // A set of the other kind that was merely found with the skill is not the one to grow.
  if (kind !== undefined && kind !== reading.kind) {
    if (cases !== undefined)
      throw new OptionError("kind", `${path} is a ${reading.kind} set. Leave out --kind.`);
    tell.say(`They are ${reading.kind} cases, so the drafts start a new set.`);
    return { kind, present: [], rivals: [], ...showableCases([]) };
  }
  return { kind: reading.kind, present: reading.cases, rivals: [], path, ...showableCases(reading.cases) };
}

/** The dashboard chooses the examples, since only it knows which cases it has sealed. With `spend`, it records them as used. */
async function fetchGrown({ ask, datasets: [dataset] }: Dashboard, spend: boolean): Promise<Grown> {
  const set = await ask((api) => api.cases.draftExamples.mutate({ datasetId: dataset?.id ?? "", spend }));
  return { ...set, present: set.open };
}

function oneDataset(dashboard: Dashboard, { kind, cases }: DraftOptions): Dashboard {
  if (cases !== undefined)
    throw new OptionError(
      "cases",
      "With --server the cases are the dashboard's. Leave out --eval-set, and give --dataset.",
    );
  const datasets = dashboard.datasets.filter((each) => each.kind === (kind ?? each.kind));
  if (datasets.length === 1) return { ...dashboard, datasets };
  const names = dashboard.datasets.map((each) => `${each.name} (${each.kind})`);
  throw new InputError(
    `Drafts are made for one dataset at a time. Give --dataset one of ${names.join(", ")}.`,
  );
}

function describePlan(job: DraftingJob, references: number, sections: readonly string[]): string[] {
  const shown = `The model sees the skill, ${counted(references, "reference")} and ${counted(job.examples.length, "case")}. It sees no sealed case.`;
  return [
    `Drafting ${counted(job.count, `${job.kind} case`)} for ${job.skillName}. ${shown}`,
    ...(sections.length > 0 ? [`They aim at what no case exercises: ${sections.join("; ")}.`] : []),
    ...(job.aim?.kind === "rival" ? [`They aim at the near misses of ${job.aim.rival.name}.`] : []),
  ];
}

export async function draftForSkill(options: DraftOptions, caller: Caller): Promise<DraftResult> {
  const { tell } = caller;
  const { count = USUAL_COUNT, focus = "", dryRun = false } = options;
  const local = options.server === undefined ? await readGrown(options, caller) : null;
  const files = await blaming("skill", () =>
    readSkillFiles({ skillPath: options.skill, evalSet: local?.path, whole: true }),
  );
  const skill = skillToShow(files);
  const { skillName } = skill;
  const path = draftsPath(options, skillName, caller);
  const found = await openDashboard(options, skillName, caller);
  const dashboard = found && oneDataset(found, options);
  const ownRivals = await blaming("rivals", () => readRivals(options.rivals));
  tell.warn(...ownRivals.warnings);
  const drafter = await openDrafter(options, caller);

  function jobOf({ kind, examples, labels, open, ...set }: Grown): DraftingJob {
    const rivals = (options.rivals ? ownRivals.skills : set.rivals).filter(({ name }) => name !== skillName);
    if (options.nearMissesOf !== undefined && kind === "trigger" && rivals.length === 0)
      throw new OptionError(
        "rivals",
        "--near-misses-of needs the other skills. Give their folder to --rivals.",
      );
    const job = { ...skill, kind, examples, labels, open, rivals, count, focus };
    return { ...job, aim: aimOf(options, job, open) };
  }
  const grown = dashboard ? await fetchGrown(dashboard, false) : (local as Grown);
  const planned = jobOf(grown);
  const most = planSpending([askingOf(planned)], drafter);
  const references = shownReferences(skill)
    .map((each) => each.path)
    .sort();
  const sections = planned.aim?.kind === "sections" ? planned.aim.sections.map(sectionName) : [];
  tell.emit({
    type: "plan",
    text: [...describePlan(planned, references.length, sections), most.text].join("\n"),
  });
  const plan: DraftResult = {
    ...{ skill: skillName, kind: planned.kind, dry_run: dryRun, model: drafter.name },
    ...{ examples: planned.examples.length, references, sections },
    ...{ most_calls: most.mostCalls, most_cost_usd: most.mostCostUsd, calls: 0, cost_usd: 0 },
    ...{ typical_cost_usd: most.typicalCostUsd, prices_date: most.pricesDate },
    ...{ drafts: [], copies: 0, unreadable: 0, file: null, sent: [], error: null },
  };
  if (dryRun) return plan;

  const job = dashboard ? jobOf(await fetchGrown(dashboard, true)) : planned;
  const result = await draftCases(job, drafter);
  const { drafts: written, unreadable } = result.kind === "drafted" ? result : { drafts: [], unreadable: 0 };
  const drafts = withoutRepeats(written, grown.present);
  const copies = written.length - drafts.length;
  const dropped = [
    copies && counted(copies, "copy", "copies"),
    unreadable && counted(unreadable, "unreadable case"),
  ].filter(Boolean);
  tell.say(
    `${counted(drafts.length, "case")} drafted in ${counted(result.calls, "call")}.${dropped.length > 0 ? ` Dropped: ${dropped.join(", and ")}.` : ""} Cost: ${dollars(result.costUsd)}.`,
  );
  const delivered = await deliver(
    {
      ...{ skill: skillName, drafts, path, dashboard, datasetPath: grown.path },
      examplesSeen: job.examples.map(inputKey),
      failure: result.kind === "failed" ? result.cause : null,
    },
    caller,
  );
  return { ...plan, calls: result.calls, cost_usd: result.costUsd, copies, unreadable, ...delivered };
}
