import { hashDocuments } from "../skill/documents";
import { applyEdits, type EditResult, skip } from "../skill/edits/apply";
import { batchKey, chooseEdits } from "../skill/edits/bans";
import type { Edit, SkippedEdit } from "../skill/edits/edit";
import type { FileRights } from "../skill/files";
import { charCount } from "../text";
import type { SearchConfig } from "./config";
import { groupsOf } from "./file-rights";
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

/** `held` is how many edits at the start are known to apply. Those after them cannot get them skipped. */
type Scope = { rights: FileRights | undefined; held?: number };

function applyChosen(
  state: SearchState,
  edits: readonly Edit[],
  proposer: Proposer,
  { rights }: Scope,
): EditResult {
  const choice = proposer.separateEdits
    ? chooseEdits(edits, state.banned, state.config.maxEdits)
    : { chosen: edits, skipped: [] };
  const result = applyEdits(state.best.documents, choice.chosen, proposer.editable, rights);
  return { ...result, skipped: [...choice.skipped, ...result.skipped] };
}

/** Half of a move would lose text, or point to a file that is not there. So linked edits are applied all or not at all. */
function applyWhole(
  state: SearchState,
  edits: readonly Edit[],
  proposer: Proposer,
  scope: Scope,
): EditResult {
  const result = applyChosen(state, edits, proposer, scope);
  const failures = result.skipped.filter(({ cause }) => cause !== "duplicate");
  const failureOf = (edit: Edit): SkippedEdit | undefined => failures.find((each) => each.edit === edit);
  const broken = groupsOf(edits.slice(scope.held), state.best.documents, scope.rights).find(
    (group) => group.some(failureOf) && !group.every(failureOf),
  );
  if (!broken) return result;
  const rest = applyWhole(
    state,
    edits.filter((edit) => !broken.includes(edit)),
    proposer,
    scope,
  );
  const skipped = broken.map((edit) => failureOf(edit) ?? skip(edit, "partner-skipped"));
  return { ...rest, skipped: [...skipped, ...rest.skipped] };
}

export function prepareBatch(
  state: SearchState,
  edits: readonly Edit[],
  proposer: Proposer,
  scope: Scope,
): Batch {
  const result = applyWhole(state, edits, proposer, scope);
  const hash = hashDocuments(result.documents);
  return { ...result, hash, idle: whyIdle(state, proposer, hash, result.applied) };
}

/** The reason to reject a batch without scoring it, when its description is too long. Otherwise null. */
export function overLength({ documents, applied }: Batch, { maxDescChars }: SearchConfig): string | null {
  const chars = charCount(documents.description);
  if (chars <= maxDescChars || !applied.some(({ target }) => target === "description")) return null;
  return `The description has ${chars} characters, and the limit is ${maxDescChars}. It was not scored.`;
}
