import { OptionError } from "@whetstone/core";
import {
  type CaseDraft,
  expectationAskings,
  withoutRepeats,
  writeExpectations,
} from "@whetstone/core/drafting";
import { counted, dollars } from "@whetstone/core/wording";
import type { HarvestResult } from "@whetstone/formats";
import { draftsOf, Harvester } from "@whetstone/formats/logs";

import { readSkillFiles } from "../input/skill-files";
import { blaming } from "../options/wording";
import { openDashboard } from "./dashboard";
import { deliver, draftsPath, listed } from "./deliver";
import { type Caller, openDrafter, planSpending, skillToShow } from "./drafter";
import type { HarvestOptions } from "./options";
import { readLogs } from "./read-logs";

const USUAL_COUNT = 50;

const hasCheck = ({ content }: CaseDraft): boolean => (content.checks?.length ?? 0) > 0;

function describeLogs(
  { counts, hasMore }: Harvester,
  skill: string,
  kept: number,
  secrets: number,
): string[] {
  const { files, unreadableLines, loaded, named, corrected, leftOut } = counts;
  const skipped =
    unreadableLines > 0 ? `, and skipped ${counted(unreadableLines, "line")} that could not be read` : "";
  return [
    `Read ${counted(files, "log")}${skipped}.`,
    `${skill} loaded by itself on ${counted(loaded, "request")}, was asked for by name on ${named.toLocaleString("en-US")}, and was corrected on ${corrected.toLocaleString("en-US")}.`,
    leftOut > 0 &&
      `Left out ${counted(leftOut, "request")}: too long, about the skill itself, or with nothing to ask.`,
    hasMore && `Kept ${kept}: corrections first, then misses, then the newest. Raise --count for more.`,
    kept > 0 &&
      `Removed ${counted(secrets, "secret")}. No scanner finds them all, and names and other personal data stay.`,
  ].filter((line) => line !== false);
}

export async function harvestLogs(
  logs: unknown,
  options: HarvestOptions,
  caller: Caller,
): Promise<HarvestResult> {
  if (typeof logs !== "string" || logs === "")
    throw new OptionError("path", "It must be the path of a log, or of a folder of them.");
  const { tell } = caller;
  const { model, count = USUAL_COUNT, dryRun = false } = options;
  const idle = (["baseUrl", "header", "price", "maxCalls", "maxCost"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (model === undefined && idle)
    throw new OptionError(
      idle,
      "An address, a header, a price or a limit needs a model. Give --model, or leave it out.",
    );
  const files = await blaming("skill", () =>
    readSkillFiles({ skillPath: options.skill, whole: model !== undefined }),
  );
  const skill = skillToShow(files);
  const { skillName } = skill;
  const path = draftsPath(options, skillName, caller);
  const dashboard = await openDashboard(options, skillName, caller);
  // Only a model that the user names here gets their words, and never the one in whetstone.yaml.
  const drafter = model === undefined ? null : await openDrafter(options, caller);

  // Claude Code calls a skill by its folder's name, and Codex by the name in its frontmatter.
  const harvester = new Harvester([...new Set([skillName, files.folderName])], count);
  const skippedFiles = await readLogs(logs, harvester, caller);
  const made = harvester.best().map(draftsOf);
  const secrets = made.reduce((sum, each) => sum + each.secrets, 0);
  const [allTriggers, allTasks] = [
    made.map(({ trigger }) => trigger),
    made.flatMap(({ task }) => task ?? []),
  ];
  const triggers = withoutRepeats(allTriggers, []);
  const wanted = drafter ? allTasks : allTasks.filter(hasCheck);
  const tasks = withoutRepeats(wanted, []);
  tell.say(...describeLogs(harvester, skillName, made.length, secrets));

  const most = drafter && planSpending(expectationAskings(skill, tasks), drafter);
  if (most && tasks.length > 0) {
    const text = `The model writes expectations for ${counted(tasks.length, "request")}. It sees those, their corrections and the skill.\n${most.text}`;
    tell.emit({ type: "plan", text });
  }
  const { counts } = harvester;
  const plan: HarvestResult = {
    ...{ skill: skillName, dry_run: dryRun, logs: counts.files, skipped_files: skippedFiles },
    ...{
      lines: counts.lines,
      unreadable_lines: counts.unreadableLines,
      loaded: counts.loaded,
      named: counts.named,
    },
    ...{
      corrected: counts.corrected,
      left_out: counts.leftOut,
      secrets_removed: secrets,
      model: model ?? null,
    },
    ...{
      most_calls: most?.mostCalls ?? 0,
      most_cost_usd: most ? most.mostCostUsd : 0,
      typical_cost_usd: most ? most.typicalCostUsd : 0,
      prices_date: most?.pricesDate ?? null,
      calls: 0,
      cost_usd: 0,
    },
    copies: allTriggers.length - triggers.length + wanted.length - tasks.length,
    ...{ drafts: listed([...triggers, ...tasks.filter(hasCheck)]), file: null, sent: [], error: null },
  };
  if (dryRun || made.length === 0) return plan;

  const written = drafter && (await writeExpectations(skill, tasks, drafter));
  const graded = (written?.drafts ?? tasks).filter(hasCheck);
  if (written) {
    const got = graded.filter(({ content }) => content.writtenBy).length;
    tell.say(
      `${counted(got, "request")} got expectations in ${counted(written.calls, "call")}. Cost: ${dollars(written.costUsd)}.`,
    );
  }
  tell.say(
    `That gives ${counted(triggers.length, "trigger case")} and ${counted(graded.length, "task case")}.`,
  );
  const drafts = [...triggers, ...graded];
  const failure = written?.failure ?? null;
  const delivered = await deliver(
    { skill: skillName, drafts, examplesSeen: [], path, dashboard, failure },
    caller,
  );
  return { ...plan, ...(written && { calls: written.calls, cost_usd: written.costUsd }), ...delivered };
}
