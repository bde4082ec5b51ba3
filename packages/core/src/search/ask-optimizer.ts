import { hashOf } from "../hash";
import { callModel } from "../trials/call";
import { HaltError } from "../trials/halt";
import type { SearchContext } from "./config";
import type { AskOptimizer } from "./proposer";

const LEAST_TIMEOUT_MS = 300_000;

/** The optimizer of this step, working on the documents with this hash. An epoch may ask in several rounds. */
export function optimizerOf(context: SearchContext, documentsHash: string, round: number): AskOptimizer {
  const { config, epoch, ports } = context;
  return async (request, purpose, name) => {
    if (config.optimizer === null) throw new Error("The run has no optimizer.");
    ports.onProgress?.({ epoch, activity: purpose, done: 0, total: 1 });
    const result = await callModel(
      context,
      {
        key: hashOf("optimizer", epoch, round, purpose, name),
        role: "optimizer",
        purpose,
        model: config.optimizer,
        caseId: null,
        documentsHash,
        prompt: { system: request.system, messages: request.messages },
      },
      {
        ...request,
        ...(config.effort === "none" ? {} : { effort: config.effort }),
        timeoutMs: Math.max(4 * config.timeoutMs, LEAST_TIMEOUT_MS),
      },
    );
    // Going on would use up the epochs during an outage, and end as if the skill could not be improved.
    if (result.kind === "failed" && result.errorKind === "transient") {
      throw new HaltError({ kind: "paused", reason: `The optimizer's call failed. ${result.message}` });
    }
    return result;
  };
}
