import type { Case } from "../cases/case";
import { InterruptedError } from "../errors";
import { type Episode, type StoredEpisode, storedEpisode } from "../graders/episode";
import { ModelError, type ModelRequest } from "../model";
import type { TrialOutcome } from "../stats/score";
import { storable } from "../text";
import { RequestWatch } from "./call-watch";
import type { StepContext } from "./context";
import { HaltError } from "./halt";
import { costOf, mostCostOf, promptBytes } from "./money/price";
import { replyLimit } from "./money/reply-limit";
import type { Call, CallResult, CallStart } from "./records";
import type { Subject } from "./slots";
import type { CallContext } from "./target";

type CallSpec = Omit<CallStart, "epoch" | "reservedUsd"> & {
  send: Send;
  /** Says why this reply means that the run cannot go on, or gives null. Such a reply is saved as a failure. */
  objection?: (reply: StoredEpisode) => Promise<string | null>;
};

/** Does a call's work. The request has the reply limit that the run's settings ask for. */
type Send = (request: ModelRequest, context: CallContext) => Promise<StoredEpisode>;

async function ask(
  { ports, config }: StepContext,
  spec: CallSpec,
  request: ModelRequest,
  watch: RequestWatch,
): Promise<CallResult> {
  try {
    const reply = await spec.send(request, { signal: ports.signal, timeoutMs: request.timeoutMs, watch });
    const objection = await spec.objection?.(reply);
    if (objection) {
      // A failed call records no cost, but this reply is billed, so count it as lost against the spending limit.
      if (config.maxCostUsd !== null) watch.lost("dropped");
      throw new ModelError("fatal", objection);
    }
    const loaded = reply.loaded && { loaded: reply.loaded.map(storable) };
    return { kind: "answered", ...reply, ...loaded, text: storable(reply.text) };
  } catch (error) {
    if (ports.signal.aborted) throw new InterruptedError();
    if (!(error instanceof ModelError)) {
      throw watch.stop.aborted ? new InterruptedError() : error;
    }
    return { kind: "failed", errorKind: error.kind, message: storable(error.message) };
  }
}

/**
 * Whether a saved result is replayed. A request that the provider rejected would be rejected again. Any other failure
 * is replayed for the rest of its epoch, or a step that is often interrupted could retry it forever.
 */
function stands({ result, epoch }: Call, now: number): boolean {
  return result.kind === "answered" || result.errorKind === "rejected" || epoch === now;
}

/**
 * Once a model has exceeded the limit on a reply, its cost has no known bound. Its calls then reserve this multiple of
 * its most expensive overrun.
 */
const OVERRUN_MARGIN = 2;

async function makeCall(context: StepContext, spec: CallSpec, request: ModelRequest): Promise<CallResult> {
  const { config, epoch, ports } = context;
  const earlier = ports.journal.call(spec.key, spec.prompt);
  if (earlier && stands(earlier, epoch)) return earlier.result;
  const price = config.prices[spec.model];
  const maxOutputTokens = replyLimit(config, spec.role, spec.model);
  const limited = price !== undefined && config.maxCostUsd !== null;
  const mostUsd = limited ? mostCostOf(price, promptBytes(request), maxOutputTokens ?? 0) : 0;
  const reserve = (): number =>
    limited ? Math.max(mostUsd, OVERRUN_MARGIN * ports.journal.ledger.overrunUsd(spec.model)) : 0;

  return context.budget.run({ reserve, isNew: !earlier }, async (reservedUsd) => {
    if (ports.signal.aborted || ports.stop?.aborted || ports.shouldYield?.()) {
      throw new InterruptedError();
    }
    if (!earlier) context.guard.admitCall();
    const { send: _send, objection: _objection, ...saved } = spec;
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
      // A model reports each request that it loses, so a request that is still open here was never sent.
      watch.turnedAway();
      ports.journal.abandon(start);
      throw error;
    } finally {
      watch.close();
    }
  });
}

/** Every call of a run goes through here. One that the journal holds is replayed, and a new one must fit the budget. */
async function call(context: StepContext, spec: CallSpec, request: ModelRequest): Promise<CallResult> {
  const result = await makeCall(context, spec, request);
  if (result.kind === "failed" && result.errorKind === "fatal") {
    throw new HaltError({ kind: "failed", reason: result.message });
  }
  return result;
}

function named<Thing>(things: ReadonlyMap<string, Thing> | undefined, name: string): Thing {
  const thing = things?.get(name);
  if (!thing) throw new Error(`The run was given nothing named ${name}.`);
  return thing;
}

type Spec = Omit<CallSpec, "send">;

/** Calls the optimizer or the judge. */
export function callModel(context: StepContext, spec: Spec, request: ModelRequest): Promise<CallResult> {
  const model = named(context.ports.models, spec.model);
  const send: Send = (limited, { signal, watch }) => model.complete(limited, signal, watch);
  return call(context, { ...spec, send }, request);
}

/** Has a target work on a case. The whole episode is journalled, and replayed, as one call. */
export function callTarget(
  context: StepContext,
  spec: Omit<Spec, "role" | "documentsHash">,
  subject: Subject,
  testCase: Case,
): Promise<CallResult> {
  const { config, evaluator, ports } = context;
  const target = named(ports.targets, spec.model);
  const send: Send = async (prompt, given) =>
    storedEpisode(await target.run(context.skillOf(subject), testCase, { ...given, prompt }));
  const request = { ...evaluator.prompt(subject.documents, testCase), timeoutMs: config.timeoutMs };
  return call(context, { ...spec, role: "target", documentsHash: subject.hash, send }, request);
}

/** Has one of the user's graders score an episode. Its outcome is journalled as the JSON text of a reply. */
export async function callGrader(
  context: StepContext,
  spec: Omit<Spec, "role" | "prompt">,
  testCase: Case,
  episode: Episode,
): Promise<TrialOutcome> {
  const grader = named(context.ports.graders, spec.model);
  const send: Send = async (_request, given) => {
    const text = JSON.stringify(await grader(testCase, episode, given));
    return { text, truncated: false, inputTokens: 0, outputTokens: 0 };
  };
  const request = { system: "", messages: [], timeoutMs: context.config.timeoutMs };
  const result = await call(context, { ...spec, role: "judge", prompt: null, send }, request);
  return result.kind === "answered" ? JSON.parse(result.text) : { kind: "unjudged", reason: result.message };
}
