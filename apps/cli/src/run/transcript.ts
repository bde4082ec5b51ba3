import type { MemoryJournal, RunCases } from "@whetstone/core";

/** One line of JSON for each finished call. A target's system prompt is left out: it is the documents. */
export function* transcriptLines(
  journal: Pick<MemoryJournal, "allTrials" | "allCalls">,
  cases: RunCases,
  finished: boolean,
): Generator<string> {
  const tried = [cases.train, cases.validation, cases.sealed, cases.measured].flat();
  const inputs = new Map(tried.map(({ id, input }) => [id, input]));
  const outcomes = new Map(journal.allTrials().map(({ callKey, outcome }) => [callKey, outcome]));

  for (const call of journal.allCalls()) {
    const { key, epoch, role, purpose, model, caseId, prompt, result, costUsd, durationMs } = call;
    if (purpose === "verdict" && !finished) continue;
    const reply = result.kind === "answered" ? result : null;
    const outcome = outcomes.get(key);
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
      loaded: reply?.loaded,
      truncated: reply?.truncated ?? null,
      error: result.kind === "failed" ? result.message : null,
      score: grade?.score ?? null,
      feedback: grade?.feedback ?? null,
      judgements: grade?.judgements,
      unjudged: outcome?.kind === "unjudged" ? outcome.reason : undefined,
      input_tokens: reply?.inputTokens ?? null,
      output_tokens: reply?.outputTokens ?? null,
      cached_tokens: reply?.cacheReadTokens,
      cost_usd: costUsd,
      duration_ms: durationMs,
    };
    yield `${JSON.stringify(line)}\n`;
  }
}
