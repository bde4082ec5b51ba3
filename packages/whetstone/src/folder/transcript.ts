import type { Call, MemoryStore, RunCases, Trial, TrialOutcome } from "@whetstone/core";

/** How long a target's line waits for its score, which a pattern or a judge gives later than the answer comes. */
const SCORE_WAIT_MS = 100;

/** The sealed cases' calls are shown only once the run has finished. */
const isSealed = ({ purpose }: Call): boolean => purpose === "verdict";

/** Makes the line of JSON for a call, or for an agent's whole episode. A target's system prompt is left out: it is the documents. */
function lineMaker(cases: RunCases): (call: Call, outcome?: TrialOutcome) => string {
  const tried = [cases.train, cases.validation, cases.sealed, cases.measured].flat();
  const inputs = new Map(tried.map(({ id, input }) => [id, input]));
  return ({ epoch, role, purpose, model, caseId, prompt, result, costUsd, durationMs }, outcome) => {
    const reply = result.kind === "answered" ? result : null;
    const grade = outcome?.kind === "judged" ? outcome : null;
    const line = {
      epoch,
      role,
      purpose,
      model,
      case_id: caseId,
      input: caseId === null ? null : inputs.get(caseId),
      prompt,
      answer: reply?.text ?? null,
      taken: grade?.taken
        ? { ...grade.taken, text: reply?.text.slice(grade.taken.start, grade.taken.end) }
        : null,
      refused: grade?.refused ?? reply?.refused ?? false,
      loaded: reply?.loaded,
      truncated: reply?.truncated ?? null,
      error: result.kind === "failed" ? result.message : null,
      score: grade?.score ?? null,
      feedback: grade?.feedback ?? null,
      judgements: grade?.judgements,
      checks: grade?.checks,
      turns: reply?.work?.turns,
      limit: reply?.work?.limit,
      transcript: reply?.transcript,
      changes: reply?.work?.changes,
      unjudged: outcome?.kind === "unjudged" ? outcome.reason : undefined,
      input_tokens: reply?.inputTokens ?? null,
      output_tokens: reply?.outputTokens ?? null,
      cached_tokens: reply?.cacheReadTokens,
      cost_usd: costUsd,
      duration_ms: durationMs,
    };
    return `${JSON.stringify(line)}\n`;
  };
}

/** One line for each call that has finished by now. The lines are made as they are read. */
export function transcriptLines(
  journal: Pick<MemoryStore, "allTrials" | "allCalls"> & Partial<Pick<MemoryStore, "call">>,
  cases: RunCases,
  finished: boolean,
): Iterable<string> {
  const [trials, calls] = [journal.allTrials(), journal.allCalls()];
  return {
    *[Symbol.iterator]() {
      const lineOf = lineMaker(cases);
      const outcomes = new Map(trials.map(({ callKey, outcome }) => [callKey, outcome]));
      for (const call of calls) {
        if (!finished && isSealed(call)) continue;
        yield lineOf((call.role === "target" && journal.call?.(call.key)) || call, outcomes.get(call.key));
      }
    },
  };
}

export type LiveTranscript = { addCall(call: Call): void; addTrial(trial: Trial): void; end(): void };

/** Gives each call's line while the run goes on, so that a kill loses only the calls in flight. */
export function liveTranscript(cases: RunCases, onLine: (line: string) => void): LiveTranscript {
  const lineOf = lineMaker(cases);
  const waiting = new Map<string, { call: Call; timer: NodeJS.Timeout }>();

  function release(key: string, outcome?: TrialOutcome): void {
    const held = waiting.get(key);
    if (!held) return;
    waiting.delete(key);
    clearTimeout(held.timer);
    onLine(lineOf(held.call, outcome));
  }

  return {
    addCall(call) {
      if (isSealed(call)) return;
      if (call.role !== "target") return onLine(lineOf(call));
      waiting.set(call.key, { call, timer: setTimeout(release, SCORE_WAIT_MS, call.key) });
    },
    addTrial: ({ callKey, outcome }) => release(callKey, outcome),
    end() {
      for (const key of waiting.keys()) release(key);
    },
  };
}
