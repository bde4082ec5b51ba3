import type { Evaluator } from "../evaluators/evaluator";
import { evaluatorFor } from "../evaluators/evaluators";
import { KEYWORD_ROUTER, ModelError, type ModelReply, type ModelRequest } from "../model";
import { costOf, mostCostOf, promptBytes } from "../money/price";
import { replyLimit } from "../money/reply-limit";
import { storable } from "../text";
import { Budget, limitsOf } from "./budget";
import type { RunConfig } from "./config";
import { HaltError } from "./halt";
import type { Ports } from "./ports";
import type { Call, CallResult, CallStart, Trial } from "./records";
import { currentEpoch, type RunState } from "./state";

/** What every call of one step shares. */
export type StepContext = {
  config: RunConfig;
  epoch: number;
  ports: Ports;
  evaluator: Evaluator;
  budget: Budget;
  /** The judged trials that the step has read or made, by their documents' hash and then their call's key. */
  judged: Map<string, Map<string, Trial>>;
};

export function contextOf(state: RunState, ports: Ports): StepContext {
  const { config } = state;
  return {
    ...{ config, ports, epoch: currentEpoch(state), judged: new Map() },
    evaluator: evaluatorFor(config, ports.cases.labels),
    budget: new Budget(ports.journal, limitsOf(config, state.phase)),
  };
}

type CallSpec = Omit<CallStart, "epoch" | "reservedUsd"> & {
  /** Why this reply shows that the run cannot go on, or null. Saved as a failure, it is asked again on resume. */
  objection?: (reply: ModelReply) => Promise<string | null>;
};

async function ask({ ports }: StepContext, spec: CallSpec, request: ModelRequest): Promise<CallResult> {
  const model = ports.models.get(spec.model);
  if (!model) throw new Error(`The run has no model named ${spec.model}.`);
  try {
    const reply = await model.complete(request, ports.signal);
    const objection = await spec.objection?.(reply);
    if (objection) throw new ModelError("fatal", objection);
    const loaded = reply.loaded && { loaded: reply.loaded.map(storable) };
    return { kind: "answered", ...reply, ...loaded, text: storable(reply.text) };
  } catch (error) {
    if (ports.signal.aborted) throw new HaltError({ kind: "interrupted" });
    if (!(error instanceof ModelError)) throw error;
    return { kind: "failed", errorKind: error.kind, message: storable(error.message) };
  }
}

/**
 * A request that the provider refused would be refused again. Any other failure stands for the rest of its
 * epoch, or a step taken in slices could retry it forever.
 */
function stands({ result, epoch }: Call, now: number): boolean {
  return result.kind === "answered" || result.errorKind === "rejected" || epoch === now;
}

async function makeCall(context: StepContext, spec: CallSpec, request: ModelRequest): Promise<CallResult> {
  const { config, epoch, ports } = context;
  const earlier = ports.journal.call(spec.key);
  if (earlier && stands(earlier, epoch)) return earlier.result;
  const price = config.prices[spec.model];
  const maxOutputTokens = replyLimit(config, spec.role, spec.model);
  const limited = price !== undefined && config.maxCostUsd !== null;
  const reservedUsd = limited ? mostCostOf(price, promptBytes(request), maxOutputTokens ?? 0) : 0;

  return context.budget.run({ reservedUsd, isNew: !earlier }, async () => {
    if (ports.signal.aborted || ports.shouldYield?.()) throw new HaltError({ kind: "interrupted" });
    const { objection: _notSaved, ...saved } = spec;
    const start = { ...saved, epoch, reservedUsd };
    const reserved = ports.journal.begin(start);
    // A built-in call that a crash loses has cost nothing. If saving it fails, so does the step's last write.
    if (spec.model === KEYWORD_ROUTER && !config.budgetSetByUser) reserved.catch(() => undefined);
    else await reserved;
    const began = performance.now();
    const result = await ask(context, spec, maxOutputTokens ? { ...request, maxOutputTokens } : request);
    const costUsd = result.kind === "answered" ? costOf(price, result) : null;
    ports.journal.finish({ ...start, result, costUsd, durationMs: Math.round(performance.now() - began) });
    return result;
  });
}

/** The one way that a run calls a model: replayed when it was made before, and reserved when it was not. */
export async function callModel(
  context: StepContext,
  spec: CallSpec,
  request: ModelRequest,
): Promise<CallResult> {
  const result = await makeCall(context, spec, request);
  if (result.kind === "failed" && result.errorKind === "fatal") {
    throw new HaltError({ kind: "failed", reason: result.message });
  }
  return result;
}
