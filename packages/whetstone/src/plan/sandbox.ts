import type { Case, Ports, RunConfig, RunSettings, SandboxName } from "@whetstone/core";
import { codeRunner } from "@whetstone/targets";

import type { RunFlags } from "../options/read";
import { blaming } from "../options/wording";

const hasCode = ({ checks = [] }: Case): boolean => checks.some(({ grader }) => grader === "code");

/** The sandbox that a run will record, or `auto` for a run that has no command and no code to run. */
export async function sandboxFor(
  { sandbox = "auto" }: RunSettings,
  isAgent: boolean,
  cases: readonly Case[],
): Promise<SandboxName | "auto"> {
  if (!isAgent && !cases.some(hasCode)) return "auto";
  const { chooseSandbox } = await import("@whetstone/sandbox");
  return blaming("sandbox", () => chooseSandbox(sandbox));
}

/** Opens the sandbox that the run has recorded. A resumed run never changes to the other one. */
export async function openRunSandbox(
  { sandbox: name }: RunConfig,
  { mount, evalSet }: Pick<RunFlags, "mount" | "evalSet">,
): Promise<Pick<Ports, "sandbox" | "runCode">> {
  if (name === "auto") return {};
  const { openSandbox } = await import("@whetstone/sandbox");
  const sandbox = await openSandbox({ name, mounts: mount, hidden: evalSet === undefined ? [] : [evalSet] });
  return { sandbox, runCode: codeRunner(sandbox) };
}
