import { randomUUID } from "node:crypto";

import type { Case } from "../cases/case";
import { InterruptedError } from "../errors";
import { storedEpisode } from "../graders/episode";
import { hashOf } from "../hash";
import { ModelError, type ModelReply } from "../model";
import { call, named, type Send, type Spec, stands, toResult } from "./call";
import { RequestWatch } from "./call-watch";
import type { StepContext } from "./context";
import { settingsFor, takesTurns } from "./episode-size";
import { HaltError } from "./halt";
import { replyLimit } from "./money/reply-limit";
import type { Call, CallResult } from "./records";
import type { Slot } from "./slots";
import type { AgentContext } from "./target";

/** The key of a turn is its trial's key, then this, and then what tells it from the episode's other turns. */
export const TURN_MARK = ":turn:";

/** A program ended without making the call that was reserved for it. */
class NoCallError extends Error {}

function agentContext(context: StepContext, spec: Spec, testCase: Case): AgentContext {
  const { config, ports } = context;
  const { sandbox, fileOf = (hash) => Promise.reject(new Error(`The run was given no file ${hash}.`)) } =
    ports;
  if (!sandbox) throw new Error("The run was given no sandbox.");
  const { timeoutMs } = config;
  const turn = (id: string): Spec => ({ ...spec, part: "turn", key: spec.key + TURN_MARK + id });
  const answerOf = ({ result, durationMs }: Call): ModelReply & { durationMs: number } => {
    if (result.kind === "failed") throw new ModelError(result.errorKind, result.message);
    return { ...result, durationMs };
  };
  const { key: callKey, model, documentsHash } = spec;
  return {
    ...{ sandbox, fileOf, ...settingsFor(config, testCase) },
    maxOutputTokens: replyLimit(config, "target", model),
    report: (steps) => ports.onEpisode?.({ callKey, caseId: testCase.id, model, documentsHash, steps }),
    async ask(asked, request) {
      // An episode that is begun again replays its turns for as long as its tools give the same results.
      const send: Send = (limited, { signal, watch }) => asked.complete(limited, signal, watch);
      return answerOf(await call(context, { ...turn(hashOf(request)), send }, { ...request, timeoutMs }));
    },
    async meter(promptBytes, next) {
      const send: Send = async (_request, { signal, watch }) => {
        await watch.sending();
        const reply = await next().catch((error: unknown) => {
          if (signal.aborted) watch.lost("dropped");
          throw error;
        });
        if (reply === null) throw new NoCallError();
        return reply;
      };
      // A program cannot be replayed, so each of its calls is a new one.
      await call(
        context,
        { ...turn(randomUUID()), promptBytes, send },
        { system: "", messages: [], timeoutMs },
      ).then(answerOf, (error: unknown) => {
        if (!(error instanceof NoCallError)) throw error;
      });
    },
  };
}

/** Runs an episode whose model calls go through the budget one by one. One that a limit cuts short is not saved. */
async function byTurns(
  context: StepContext,
  spec: Spec,
  work: (watch: RequestWatch) => ReturnType<Send>,
): Promise<CallResult> {
  const { epoch, ports } = context;
  const earlier = ports.journal.call(spec.key);
  if (earlier && stands(earlier, epoch)) return earlier.result;
  if (ports.signal.aborted || ports.stop?.aborted || ports.shouldYield?.()) throw new InterruptedError();
  const start = { ...spec, part: "episode" as const, epoch, reservedUsd: 0 };
  const watch = new RequestWatch(context, start);
  const began = performance.now();
  const result = await toResult(context, () => work(watch)).finally(() => watch.close());
  ports.journal.saveEpisode({
    ...start,
    result,
    costUsd: 0,
    durationMs: Math.round(performance.now() - began),
  });
  return result;
}

/** Has a target work on a case. The episode is journalled, and replayed, as a whole. */
export async function callTarget(
  context: StepContext,
  slot: Omit<Slot, "repeat">,
  own: Pick<Spec, "purpose"> & Partial<Spec>,
): Promise<CallResult> {
  const { config, evaluator, ports } = context;
  const { key, subject, testCase, model } = slot;
  const target = named(ports.targets, model);
  const where = { model, caseId: testCase.id, documentsHash: subject.hash };
  const spec = { ...where, key, role: "target" as const, prompt: null, ...own };
  const agent = config.harness === "agent" ? agentContext(context, spec, testCase) : undefined;
  const send: Send = async (prompt, given) => {
    try {
      return storedEpisode(await target.run(context.skillOf(subject), testCase, { ...given, prompt, agent }));
    } finally {
      if (agent) ports.onEpisode?.({ ...where, callKey: key, steps: null });
    }
  };
  const request = { ...evaluator.prompt(subject.documents, testCase), timeoutMs: config.timeoutMs };
  if (!takesTurns(config, model)) return (await call(context, { ...spec, send }, request)).result;

  const given = { signal: ports.signal, timeoutMs: config.timeoutMs };
  const result = await byTurns(context, spec, (watch) => send(request, { ...given, watch }));
  if (result.kind === "failed" && result.errorKind === "fatal")
    throw new HaltError({ kind: "failed", reason: result.message });
  return result;
}
