import { episodeOf } from "../graders/episode";
import { hashOf } from "../hash";
import type { ModelReply } from "../model";
import { excerpt } from "../text";
import { callTarget } from "./call-target";
import type { TrialConfig } from "./config";
import type { StepContext } from "./context";
import { controlSkill } from "./evaluators/trigger";
import { HaltError } from "./halt";
import { inPool } from "./pool";
import type { Subject } from "./slots";

const REPLY_CHARS = 200;

function brokenMeasurement(model: string, skillName: string, feedback: string, reply: ModelReply): string {
  const said = reply.text.trim() === "" ? "" : ` It replied: "${excerpt(reply.text.trim(), REPLY_CHARS)}"`;
  return `The measurement is broken: ${model} did not load ${skillName} when asked for it by name, so its scores would mean nothing. ${feedback}${said} Check that the model and its server support tool calls.`;
}

export function controlCalls({ kind, targets }: Pick<TrialConfig, "kind" | "targets">): number {
  return kind === "trigger" ? targets.length : 0;
}

/** Gives each target a case that any working model passes, so that nothing is spent on a measurement that cannot work. */
export async function runControls(
  context: StepContext,
  subject: Subject,
  targets: readonly string[] = context.config.targets,
): Promise<void> {
  const { config, epoch, evaluator, ports } = context;
  const { control } = evaluator;
  if (control === null || targets.length === 0) return;
  const { system, messages } = evaluator.prompt(subject.documents, control);
  const prompt = { system, messages };
  ports.onProgress?.({ epoch, activity: "control", done: 0, total: targets.length });

  await inPool(targets, config.workers, async (model) => {
    const objection = async (reply: ModelReply): Promise<string | null> => {
      const outcome = await evaluator.grade(control, episodeOf(reply), undefined);
      if (outcome.kind === "judged" && outcome.score === 1) return null;
      const feedback = outcome.kind === "judged" ? outcome.feedback : outcome.reason;
      return brokenMeasurement(model, controlSkill(config), feedback, reply);
    };
    const slot = { key: hashOf("control", model), model, subject, testCase: control };
    const result = await context.inTurn(() =>
      callTarget(context, slot, { purpose: "control", caseId: null, prompt, objection }),
    );
    if (result.kind === "failed") {
      throw new HaltError({
        kind: "failed",
        reason: `The control query to ${model} failed. ${result.message}`,
      });
    }
  });
}
