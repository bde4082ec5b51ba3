import type { Case } from "../cases/case";
import { InterruptedError } from "../errors";
import type { Episode, StoredEpisode } from "../graders/episode";
import { ModelError, type ModelRequest } from "../model";
import type { TrialOutcome } from "../stats/score";
import { storable, storableJson } from "../text";
import { RequestWatch } from "./call-watch";
import type { StepContext } from "./context";
import { HaltError } from "./halt";
import { costOf, mostCostOf, promptBytes } from "./money/price";
import { replyLimit } from "./money/reply-limit";
import type { Call, CallResult, CallStart } from "./records";
import type { CallContext } from "./target";

export type Spec = Omit<CallStart, "epoch" | "reservedUsd"> & {
  /** Says why this reply means that the run cannot go on, or gives null. Such a reply is saved as a failure. */
  objection?: (reply: StoredEpisode) => Promise<string | null>;
  /** The size of the prompt, for a call whose request is made by a program. */
  promptBytes?: number;
};

type CallSpec = Spec & { send: Send };

/** Does a call's work. The request has the reply limit and the temperature that the run's settings ask for. */
export type Send = (request: ModelRequest, context: CallContext) => Promise<StoredEpisode>;

/** What the journal keeps of some work: its answer, or its `ModelError`. Any other error is thrown. */
export async function toResult(
  { ports }: StepContext,
  work: () => Promise<StoredEpisode>,
): Promise<CallResult> {
  try {
    return { kind: "answered", ...storableJson(await work()) };
  } catch (error) {
    if (ports.signal.aborted) throw new InterruptedError();
    if (!(error instanceof ModelError)) throw ports.stop?.aborted ? new InterruptedError() : error;
    return { kind: "failed", errorKind: error.kind, message: storable(error.message) };
  }
}

function ask(
  context: StepContext,
  spec: CallSpec,
  request: ModelRequest,
  watch: RequestWatch,
): Promise<CallResult> {
  const { ports, config } = context;
  return toResult(context, async () => {
    const reply = await spec.send(request, { signal: ports.signal, timeoutMs: request.timeoutMs, watch });
    const objection = await spec.objection?.(reply);
    if (!objection) return reply;
    // A failed call records no cost, but this reply is billed, so count it as lost against the spending limit.
    if (config.maxCostUsd !== null) watch.lost("dropped");
    throw new ModelError("fatal", objection);
  });
}

/**
 * Whether a saved result is replayed. A request that the provider rejected would be rejected again. Any other failure
 * is replayed for the rest of its epoch, or a step that is often interrupted could retry it forever.
 */
export function stands({ result, epoch }: Call, now: number): boolean {
  return result.kind === "answered" || ["rejected", "left-out"].includes(result.errorKind) || epoch === now;
}

/**
 * Once a model has exceeded the limit on a reply, its cost has no known bound. Its calls then reserve this multiple of
 * its most expensive overrun.
 */
const OVERRUN_MARGIN = 2;

async function makeCall(context: StepContext, spec: CallSpec, request: ModelRequest): Promise<Call> {
  const { config, epoch, ports } = context;
  const earlier = ports.journal.call(spec.key, spec.prompt);
  if (earlier && stands(earlier, epoch)) return earlier;
  const price = config.prices[spec.model];
  const maxOutputTokens = replyLimit(config, spec.role, spec.model);
  const temperature = spec.role === "target" ? config.temperature : null;
  const settings = {
    ...(maxOutputTokens && { maxOutputTokens }),
    ...(temperature !== null && { temperature }),
  };
  const limited = price !== undefined && config.maxCostUsd !== null;
  const mostUsd = limited
    ? mostCostOf(price, spec.promptBytes ?? promptBytes(request), maxOutputTokens ?? 0)
    : 0;
  const reserve = (): number =>
    limited ? Math.max(mostUsd, OVERRUN_MARGIN * ports.journal.ledger.overrunUsd(spec.model)) : 0;

  return context.budget.run({ reserve, isNew: !earlier }, async (reservedUsd) => {
    // An episode that has begun is finished before the step yields, since it may not be possible to replay it.
    if (ports.signal.aborted || ports.stop?.aborted || (spec.part !== "turn" && ports.shouldYield?.())) {
      throw new InterruptedError();
    }
    if (!earlier) context.guard.admitCall();
    const { send: _send, objection: _objection, promptBytes: _bytes, ...saved } = spec;
    const start = { ...saved, epoch, reservedUsd };
    const watch = new RequestWatch(context, start);
    ports.journal.begin(start);
    const began = performance.now();
    try {
      const result = await ask(context, spec, { ...request, ...settings }, watch);
      const costUsd = result.kind === "answered" ? costOf(price, result) : null;
      // An episode's clock runs on its turns' durations, and waiting out a provider's errors must not use up its time.
      const since = spec.part === "turn" ? (watch.sentAt ?? began) : began;
      const made = { ...start, result, costUsd, durationMs: Math.round(performance.now() - since) };
      ports.journal.finish(made);
      return made;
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
export async function call(context: StepContext, spec: CallSpec, request: ModelRequest): Promise<Call> {
  const made = await makeCall(context, spec, request);
  if (made.result.kind === "failed" && made.result.errorKind === "fatal") {
    // A model that fails the control query can still answer another run's task cases.
    if (spec.purpose !== "control") context.ports.share?.failAll(made.result.message);
    throw new HaltError({ kind: "failed", reason: made.result.message });
  }
  return made;
}

export function named<Thing>(things: ReadonlyMap<string, Thing> | undefined, name: string): Thing {
  const thing = things?.get(name);
  if (!thing) throw new Error(`The run was given nothing named ${name}.`);
  return thing;
}

/** Calls the optimizer or the judge. */
export async function callModel(
  context: StepContext,
  spec: Spec,
  request: ModelRequest,
): Promise<CallResult> {
  const model = named(context.ports.models, spec.model);
  const send: Send = (limited, { signal, watch }) => model.complete(limited, signal, watch);
  return (await call(context, { ...spec, send }, request)).result;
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
  const { result } = await call(context, { ...spec, role: "judge", prompt: null, send }, request);
  return result.kind === "answered" ? JSON.parse(result.text) : { kind: "unjudged", reason: result.message };
}
