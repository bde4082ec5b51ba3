import type { Evaluator } from "../evaluators/evaluator";
import { evaluatorFor } from "../evaluators/evaluators";
import { ModelError, type ModelReply, type ModelRequest } from "../model";
import { LossGuard } from "../money/loss-guard";
import { costOf, mostCostOf, promptBytes } from "../money/price";
import { replyLimit } from "../money/reply-limit";
import { storable } from "../text";
import { Budget, limitsOf } from "./budget";
import { RequestWatch, type Watchers } from "./call-watch";
import type { RunConfig } from "./config";
import { HaltError } from "./halt";
import type { Ports } from "./ports";
import type { Call, CallResult, CallStart, Trial } from "./records";
import { currentEpoch, type RunState } from "./state";
import { Waits } from "./waits";

/** What every call of one step shares. */
export type StepContext = Watchers & {
  config: RunConfig;
  epoch: number;
  evaluator: Evaluator;
  budget: Budget;
  /** The judged trials that the step has read or made, by their documents' hash and then their call's key. */
  judged: Map<string, Map<string, Trial>>;
};

export function contextOf(state: RunState, ports: Ports): StepContext {
  const { config } = state;
  const waits = new Waits(ports.onProgress);
  return {
    ...{ config, waits, epoch: currentEpoch(state), judged: new Map() },
    ports: { ...ports, onProgress: (progress) => waits.report(progress) },
    guard: new LossGuard(config, ports.journal),
    evaluator: evaluatorFor(config, ports.cases.labels, ports),
    budget: new Budget(ports.journal, limitsOf(config, state.phase)),
  };
}

type CallSpec = Omit<CallStart, "epoch" | "reservedUsd"> & {
  /** Why this reply shows that the run cannot go on, or null. Saved as a failure, it is asked again on resume. */
  objection?: (reply: ModelReply) => Promise<string | null>;
};

async function ask(
  { ports, config }: StepContext,
  spec: CallSpec,
  request: ModelRequest,
  watch: RequestWatch,
): Promise<CallResult> {
  const model = ports.models.get(spec.model);
  if (!model) throw new Error(`The run has no model named ${spec.model}.`);
  try {
    const reply = await model.complete(request, ports.signal, watch);
    const objection = await spec.objection?.(reply);
    if (objection) {
      // A failure has no cost, yet this reply is billed, so the spending limit has to count it.
      if (config.maxCostUsd !== null) watch.lost("dropped");
      throw new ModelError("fatal", objection);
    }
    const loaded = reply.loaded && { loaded: reply.loaded.map(storable) };
    return { kind: "answered", ...reply, ...loaded, text: storable(reply.text) };
  } catch (error) {
    if (ports.signal.aborted) throw new HaltError({ kind: "interrupted" });
    if (!(error instanceof ModelError)) {
      throw watch.stop.aborted ? new HaltError({ kind: "interrupted" }) : error;
    }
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

/** A model that has passed a reply's limit once has no known bound, so its calls reserve this many times that cost. */
const OVERRUN_MARGIN = 2;

async function makeCall(context: StepContext, spec: CallSpec, request: ModelRequest): Promise<CallResult> {
  const { config, epoch, ports } = context;
  const earlier = ports.journal.call(spec.key);
  if (earlier && stands(earlier, epoch)) return earlier.result;
  const price = config.prices[spec.model];
  const maxOutputTokens = replyLimit(config, spec.role, spec.model);
  const limited = price !== undefined && config.maxCostUsd !== null;
  const mostUsd = limited ? mostCostOf(price, promptBytes(request), maxOutputTokens ?? 0) : 0;
  const reserve = (): number =>
    limited ? Math.max(mostUsd, OVERRUN_MARGIN * ports.journal.ledger.overrunUsd(spec.model)) : 0;

  return context.budget.run({ reserve, isNew: !earlier }, async (reservedUsd) => {
    if (ports.signal.aborted || ports.stop?.aborted || ports.shouldYield?.()) {
      throw new HaltError({ kind: "interrupted" });
    }
    if (!earlier) context.guard.admitCall();
    const { objection: _notSaved, ...saved } = spec;
    const start = { ...saved, epoch, reservedUsd };
    const watch = new RequestWatch(context, start);
    ports.journal.begin(start);
    const began = performance.now();
    try {
      const result = await ask(
        context,
        spec,
        maxOutputTokens ? { ...request, maxOutputTokens } : request,
        watch,
      );
      const costUsd = result.kind === "answered" ? costOf(price, result) : null;
      ports.journal.finish({ ...start, result, costUsd, durationMs: Math.round(performance.now() - began) });
      return result;
    } catch (error) {
      // A model reports each request that it loses, so one that is still open here never left.
      watch.turnedAway();
      ports.journal.abandon(start);
      throw error;
    } finally {
      watch.close();
    }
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
