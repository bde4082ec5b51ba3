import type { TaskCase } from "../cases/case";
import type { Documents } from "../documents";
import type { TrialOutcome } from "../loop/records";
import type { ModelReply, ModelRequest } from "../model";

/** How documents are tried on a case. The loop makes the call, so an evaluator does no I/O. */
export type Evaluator = {
  prompt(documents: Documents, testCase: TaskCase): Omit<ModelRequest, "timeoutMs">;
  judge(testCase: TaskCase, reply: ModelReply): TrialOutcome;
};
