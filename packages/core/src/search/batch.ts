import { hashDocuments } from "../skill/documents";
import { applyEdits, type EditResult } from "../skill/edits/apply";
import { batchKey, chooseEdits } from "../skill/edits/bans";
import type { Edit } from "../skill/edits/edit";
import { charCount } from "../text";
import type { SearchConfig } from "./config";
import type { Proposer } from "./proposer";
import type { SearchState } from "./state";

/** The best version with some edits applied. `idle` is null unless the result is not worth trying, and then says why. */
export type Batch = EditResult & { hash: string; idle: string | null };

function whyIdle(
  { best, banned }: SearchState,
  { whenRepeated }: Proposer,
  hash: string,
  applied: readonly Edit[],
): string | null {
  const tried = banned.includes(hash) || banned.includes(batchKey(applied));
  if (whenRepeated && (hash === best.hash || tried)) return whenRepeated;
  if (applied.length === 0) return "None of the proposed edits could be applied.";
  if (hash === best.hash) return "Together, the edits change nothing.";
  return tried ? "The gate has rejected these edits before." : null;
}

export function prepareBatch(state: SearchState, edits: readonly Edit[], proposer: Proposer): Batch {
  const { config, best, banned } = state;
  const choice = proposer.separateEdits
    ? chooseEdits(edits, banned, config.maxEdits)
    : { chosen: edits, skipped: [] };
  const result = applyEdits(best.documents, choice.chosen, proposer.editable);
  const hash = hashDocuments(result.documents);
  const skipped = [...choice.skipped, ...result.skipped];
  return { ...result, skipped, hash, idle: whyIdle(state, proposer, hash, result.applied) };
}

/** The reason to reject a batch without scoring it, when its description is too long. Otherwise null. */
export function overLength({ documents, applied }: Batch, { maxDescChars }: SearchConfig): string | null {
  const chars = charCount(documents.description);
  if (chars <= maxDescChars || !applied.some(({ target }) => target === "description")) return null;
  return `The description has ${chars} characters, and the limit is ${maxDescChars}. It was not scored.`;
}
