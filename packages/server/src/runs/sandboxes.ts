import { type Case, InputError, type RunConfig, type Sandbox, type SandboxName } from "@whetstone/core";
import { chooseSandbox, openSandbox } from "@whetstone/sandbox";

import type { Settings } from "../settings";

/** Why each sandbox cannot be used on this server, or null when it can. It is plain data, so a thread can plan with it. */
export type SandboxProblems = Record<SandboxName, string | null>;

const PORTABLE_IS_OFF =
  "Other machines can reach this server, so its portable sandbox is off. Its operator can turn it on by starting Whetstone with WHETSTONE_PORTABLE_SANDBOX=1.";
const NO_BUBBLEWRAP =
  "The bubblewrap sandbox does not work on this server. Its operator can install it, and start Whetstone again.";

export async function sandboxProblems({ sandbox }: Settings): Promise<SandboxProblems> {
  return {
    bubblewrap: (await chooseSandbox("auto")) === "bubblewrap" ? null : NO_BUBBLEWRAP,
    portable: sandbox.portable ? null : PORTABLE_IS_OFF,
  };
}

const hasCode = ({ checks = [] }: Case): boolean => checks.some(({ grader }) => grader === "code");

/** The sandbox that a run will record, or `auto` for a run that has no command and no code to run. */
export function sandboxFor(
  { harness, sandbox }: Pick<RunConfig, "harness" | "sandbox">,
  cases: readonly Case[],
  problems: SandboxProblems,
): SandboxName | "auto" {
  const runsCode = cases.some(hasCode);
  if (harness === "chat" && !runsCode) return "auto";
  const wanted = sandbox === "auto" ? (["bubblewrap", "portable"] as const) : [sandbox];
  const usable = wanted.find((name) => problems[name] === null);
  if (usable) return usable;
  const why = runsCode
    ? "Some checks are written as code, which needs a sandbox."
    : "An agent needs a sandbox.";
  const otherwise = runsCode ? [] : ["The chat harness needs none, and measures SKILL.md alone."];
  throw new InputError([why, ...wanted.map((name) => problems[name]), ...otherwise].join(" "));
}

/** Opens the sandbox that a run has recorded. It never changes to the other one, whichever server takes the step. */
export async function openRunSandbox(settings: Settings, name: SandboxName): Promise<Sandbox> {
  const problem = (await sandboxProblems(settings))[name];
  if (problem !== null) throw new InputError(problem);
  return openSandbox({ name, mounts: name === "bubblewrap" ? settings.sandbox.mounts : [] });
}
