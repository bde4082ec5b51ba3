import type { Case } from "../../cases/case";
import type { CheckResult } from "../../cases/check";
import type { Episode } from "../episode";
import { inputText, stepsOf } from "../steps";
import type { RuleRunner } from "../timed/runner";

/** The first call that a mock does not expect, as a failed check. Such a call scores the whole case 0. */
export async function brokenGuard(
  { mocks = [] }: Case,
  episode: Episode,
  runRule: RuleRunner,
): Promise<(CheckResult & { evidence: string }) | null> {
  if (!mocks.some(({ expect }) => expect)) return null;
  for (const [index, step] of stepsOf(episode).entries()) {
    if (step.kind !== "tool") continue;
    const source = mocks.find(({ name }) => name === step.name)?.expect;
    const [fault] = source ? await runRule({ kind: "schema", source }, [step.input], inputText(step)) : [];
    if (!fault) continue;
    const evidence = `The agent called ${step.name} with input that its mock does not expect, which scores the case 0: ${fault}.`;
    return { name: `Calls ${step.name} as its mock expects`, passed: false, evidence, steps: [index] };
  }
  return null;
}
