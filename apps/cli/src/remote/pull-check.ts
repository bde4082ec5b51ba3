import { counted } from "@whetstone/core/wording";
import { leftOutByName, listPaths } from "@whetstone/formats/package";

import { EXIT } from "../exit";
import type { PullCheckResult } from "../json-types";
import { printJson, say } from "../output";
import { homeFileTest } from "./home-files";
import { leavesOf } from "./local-changes";
import type { PullPlan } from "./pull-plan";
import { extraFiles } from "./pull-write";

type Checked = PullCheckResult["skills"][number];

/** The files beside the live ones that an agent would see, and that a push would make a part of the skill. */
function addedFiles(plan: PullPlan): string[] {
  const extra = new Set(extraFiles(plan));
  if (extra.size === 0) return [];
  const staysHome = homeFileTest(plan.folder, [...leavesOf(plan.folder)]);
  return plan.kept.flatMap((leaf) => (extra.has(leaf.path) && !staysHome(leaf) ? leaf.path : []));
}

function checkPlan(plan: PullPlan): Checked {
  const { name, path, live, earlier, changed, written, removed } = plan;
  const added = live ? addedFiles(plan) : [];
  // A pull spares an ignored file that was edited, but it still differs. A secret or a suite in an old version does not count.
  const spared = plan.withheld.filter((each) => !leftOutByName(each));
  const files = [...new Set([...written, ...removed, ...added, ...spared])].sort();
  const statusOf = (): Checked["status"] => {
    if (files.length === 0) return "same";
    if (!live) return "deleted";
    if (changed.length + added.length + spared.length > 0) return "edited";
    return earlier ? "outdated" : "missing";
  };
  return {
    name,
    path,
    status: statusOf(),
    version: live?.version ?? null,
    pulled_version: earlier?.version ?? null,
    files,
  };
}

function describe({ path, status, version, pulled_version: pulled, files }: Checked): string {
  if (status === "deleted") return `${path} holds a skill that the dashboard no longer has.`;
  if (status === "missing") return `${path} is missing. Version ${version} is live.`;
  const how = status === "edited" ? "has local changes" : `has version ${pulled}`;
  return `${path} ${how}, and differs from the live version ${version} in ${listPaths(files)}.`;
}

/** `pull --check`. It says how each folder differs from what is live, and writes nothing. */
export function reportDifferences(
  plans: readonly PullPlan[],
  rest: Pick<PullCheckResult, "failed" | "unmanaged">,
): void {
  const skills = plans.map(checkPlan);
  const differing = skills.filter(({ status }) => status !== "same");
  const matches = differing.length + rest.failed.length === 0;
  say(...differing.map(describe));
  say(
    matches
      ? `What is here is what is live: ${counted(skills.length, "skill")} checked.`
      : `Not as live: ${differing.length + rest.failed.length} of ${counted(skills.length + rest.failed.length, "skill")}. Pull to update, or push a local change for review.`,
  );
  if (!matches) process.exitCode = EXIT.gateFailed;
  printJson({ matches, skills, ...rest } satisfies PullCheckResult);
}
