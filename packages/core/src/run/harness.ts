import { type Case, isRunnable, kindOf, needsAgent } from "../cases/case";
import { counted } from "../numbers";
import type { AgentOptions, Harness } from "../trials/agent-options";
import { type AbilitiesByName, targetAbilities } from "../trials/target";

export type HarnessChoice = {
  harness: Harness;
  /** Why the run has this harness, as a sentence for its plan. */
  whyHarness: string;
};

type Asked = Partial<Pick<AgentOptions, "harness">> & {
  targets: readonly string[];
  abilities?: AbilitiesByName;
  /** How many files the skill has for an agent, beside SKILL.md. With a baseline, the greater of the two counts. */
  agentFiles?: number;
};

export function chooseHarness(asked: Asked, cases: readonly Case[]): HarnessChoice {
  const { harness = "auto", agentFiles = 0, targets, abilities = {} } = asked;
  const chosen = (name: Harness, whyHarness: string): HarnessChoice => ({ harness: name, whyHarness });
  if (kindOf(cases) === "trigger") return chosen("chat", "A trigger query is one turn.");
  const kinds = targetAbilities({ targets, abilities });
  const router = kinds.find(({ reads }) => reads === "routing-table");
  if (router) return chosen("chat", `${router.title} uses no tools.`);
  if (harness !== "auto") return chosen(harness, "It was asked for.");
  const program = kinds.find(({ agentOnly }) => agentOnly);
  if (program) return chosen("agent", `${program.title} works in a workspace.`);
  const working = cases.filter((each) => isRunnable(each) && needsAgent(each)).length;
  if (working > 0) {
    return chosen(
      "agent",
      `${counted(working, "case has", "cases have")} files, a set-up, replies or a check on the agent's work.`,
    );
  }
  const equipped = cases.filter((each) => isRunnable(each) && (each.tools ?? []).length > 0).length;
  if (equipped > 0) return chosen("agent", `${counted(equipped, "case lists", "cases list")} tools to use.`);
  // A user's function is handed the skill's files in either harness.
  if (agentFiles > 0 && kinds.some(({ reads }) => reads === "documents")) {
    return chosen("agent", `The skill has ${counted(agentFiles, "file")} beside SKILL.md.`);
  }
  return chosen(
    "chat",
    "No case needs files or tools, and the model has no other file of the skill to read.",
  );
}
