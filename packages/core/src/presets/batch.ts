import { type DocumentName, hashDocuments } from "../documents";
import { applyEdits, type EditResult } from "../edits/apply";
import { batchKey, chooseEdits } from "../edits/bans";
import type { Edit } from "../edits/edit";
import type { RunConfig } from "../loop/config";
import type { RunState } from "../loop/state";
import { charCount } from "../text";

/** Edits applied to the best. `idle` says why the result is not worth a call, when it is not. */
export type Batch = EditResult & { hash: string; idle: string | null };

function whyIdle({ best, banned, config }: RunState, hash: string, applied: readonly Edit[]): string | null {
  const tried = banned.includes(hash) || banned.includes(batchKey(applied));
  if (config.method === "rewrite" && (hash === best.hash || tried)) {
    return "The optimizer proposed a description that has been tried.";
  }
  if (applied.length === 0) return "None of the proposed edits could be applied.";
  if (hash === best.hash) return "Together, the edits change nothing.";
  return tried ? "The gate has rejected these edits before." : null;
}

export function prepareBatch(
  state: RunState,
  edits: readonly Edit[],
  editable: readonly DocumentName[],
): Batch {
  const { config, best, banned } = state;
  // A mutation is one idea, however many lines it touches.
  const choice =
    config.method === "edits" ? chooseEdits(edits, banned, config.maxEdits) : { chosen: edits, skipped: [] };
  const result = applyEdits(best.documents, choice.chosen, editable);
  const hash = hashDocuments(result.documents);
  const skipped = [...choice.skipped, ...result.skipped];
  return { ...result, skipped, hash, idle: whyIdle(state, hash, result.applied) };
}

/** Why a batch loses before it is scored, or null. */
export function overLength({ documents, applied }: Batch, { maxDescChars }: RunConfig): string | null {
  const chars = charCount(documents.description);
  if (chars <= maxDescChars || !applied.some(({ target }) => target === "description")) return null;
  return `The description has ${chars} characters, and the limit is ${maxDescChars}. It was not scored.`;
}
