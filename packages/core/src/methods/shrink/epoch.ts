import { compareText } from "../../hash";
import type { Answer } from "../../search/ask-for";
import { optimizerOf } from "../../search/ask-optimizer";
import type { SearchContext } from "../../search/config";
import { fileRights, filesBefore } from "../../search/file-rights";
import { compareSides } from "../../search/paired";
import { epochRecord, type SearchAdvance } from "../../search/procedure";
import type { EpochRecord } from "../../search/records";
import type { SearchState } from "../../search/state";
import { hashDocuments } from "../../skill/documents";
import { textOfFile } from "../../skill/files";
import { slugOf } from "../../skill/listing";
import { tokensIn } from "../../skill/tokens";
import { worthOf } from "../../stats/worth";
import { judgedTrials } from "../../trials/trials";
import { casesForCut } from "./budget";
import { proseOf, type Shortened, shortened } from "./cut";
import { type Cut, type Job, type Part, partsOf } from "./progress";
import { askForRewrite, fitsPrompt } from "./rewrite";
import { tryCut } from "./try-cut";

/** A smaller section is not worth an optimizer's call and the trials after it. */
const FEWEST_TOKENS_TO_REWRITE = 50;

/** The section whose next job can save the most. A rewrite is taken to save half of a section. */
function nextPart(parts: readonly Part[]): Part | undefined {
  const saving = ({ start, end, next }: Part): number => (end - start) * (next === "remove" ? 1 : 0.5);
  return parts.filter(({ next }) => next !== null).toSorted((a, b) => saving(b) - saving(a))[0];
}

/** What to try with a section after this cut of it was rejected. */
function jobAfter(cut: Cut, prose: string, { config }: SearchContext): Job | null {
  if (cut.kind !== "removed") return cut.kind === "moved" ? "condense" : null;
  const rewrites = config.optimizer !== null && tokensIn(prose) >= FEWEST_TOKENS_TO_REWRITE;
  return rewrites && fitsPrompt(prose, config.maxPromptChars) ? "rewrite" : null;
}

/** A reference that the skill does not have yet. Null when the target cannot read one. */
function newReference({ best }: SearchState, context: SearchContext, { title }: Part): string | null {
  const rights = fileRights(context);
  if (!rights) return null;
  for (let count = 1; ; count += 1) {
    const path = `references/${slugOf(title)}${count > 1 ? `-${count}` : ""}.md`;
    if (textOfFile(best.documents, rights, path) === undefined) return path;
  }
}

type Turn = { state: SearchState; context: SearchContext; parts: Part[]; part: Part };
type Ending = Pick<EpochRecord, "outcome" | "note"> & Partial<EpochRecord>;

/** Ends the epoch with what was learnt about its section. */
function ended({ state, context, parts, part }: Turn, learnt: Partial<Part>, ending: Ending): SearchAdvance {
  const own = parts.map((each) => (each === part ? { ...each, ...learnt } : each));
  return {
    state: { ...state, own, stop: nextPart(own) ? null : "all-tried" },
    record: epochRecord({ epoch: context.epoch, parentHash: state.best.hash, ...ending }),
    candidates: [],
  };
}

async function decide(
  turn: Turn,
  cut: Cut,
  { documents, edits }: Shortened,
  errors: EpochRecord["errors"],
): Promise<SearchAdvance> {
  const { state, context, part } = turn;
  const { original, best } = state;
  const { train, validation, questions } = context.ports.cases;
  const { cases: most, economised } = casesForCut(context.config, train.length + validation.length);
  const candidate = { documents, hash: hashDocuments(documents) };
  const tried = await tryCut(context, { original, candidate }, [...validation, ...train].slice(0, most));
  const { kept, reason } =
    tried.kept && documents.skill.trim() === ""
      ? { kept: false, reason: "It is all that is left of the skill, so it stays." }
      : tried;

  // The best version has every earlier cut, so of two sections that stand in for each other, the second shows its worth.
  const ofBest = [...(await judgedTrials(context, best.hash)).values()];
  const inOrder = new Map(tried.trials.map(({ caseId }, index) => [caseId, index]));
  const before = ofBest
    .filter(({ caseId }) => inOrder.has(caseId))
    .toSorted(
      (a, b) =>
        (inOrder.get(a.caseId) ?? 0) - (inOrder.get(b.caseId) ?? 0) || compareText(a.callKey, b.callKey),
    );
  const comparison = compareSides(context, tried.cases, { before, after: tried.trials });
  const worth =
    cut.kind === "removed" ? worthOf({ withPart: before, withoutPart: tried.trials }, questions) : part.worth;
  const score = context.evaluator.score(tried.cases, tried.trials);

  const number = state.candidates + 1;
  const facts = { number, hash: candidate.hash, parent: best.candidate, edits, kept, reason };
  const attempt = {
    ...facts,
    parentHash: best.hash,
    origin: null,
    train: null,
    validation: score,
    partial: true,
    comparison,
  };
  const next = kept ? null : jobAfter(cut, proseOf(original.documents.skill, part), context);
  const advance = ended(
    turn,
    { worth, next, cut: kept ? cut : null },
    {
      outcome: kept ? "kept" : "rejected",
      note: `${edits[0]?.reason} ${reason}`,
      ...{ attempts: [attempt], proposed: edits, applied: edits, editedTargets: ["skill"], errors },
      ...{ validationAfter: score, comparison },
    },
  );
  const standing = {
    ...candidate,
    ...filesBefore(documents, fileRights(context)),
    candidate: number,
    train: null,
    validation: null,
  };
  return {
    ...advance,
    state: { ...advance.state, candidates: number, best: kept ? standing : best },
    candidates: [{ ...facts, documents }],
    ...(economised && { economised }),
  };
}

/** One epoch tries one cut of one section, on top of the cuts that were kept. */
export async function shrinkEpoch(state: SearchState, context: SearchContext): Promise<SearchAdvance> {
  const parts = partsOf(state);
  const part = nextPart(parts);
  if (!part) return { state: { ...state, stop: "all-tried" }, record: null, candidates: [] };
  const turn = { state, context, parts, part };
  const [original, best] = [state.original.documents.skill, state.best.documents];

  const answer: Answer<Cut | null> =
    part.next === "remove"
      ? { kind: "read", value: { kind: "removed" }, errors: [] }
      : await askForRewrite(optimizerOf(context, state.best.hash, 1), {
          skill: best.skill,
          prose: proseOf(original, part),
          file: part.next === "rewrite" ? newReference(state, context, part) : null,
          maxPromptChars: context.config.maxPromptChars,
        });
  const { errors } = answer;
  if (answer.kind === "failed")
    return ended(turn, { next: null }, { outcome: "failed", note: answer.cause, errors });
  if (answer.value === null) {
    const note = `The optimizer found no shorter way to say the section ${part.title}.`;
    return ended(turn, { next: null }, { outcome: "idle", note, errors });
  }
  const version = shortened({ original, best, parts, rights: fileRights(context) }, part, answer.value);
  if (typeof version !== "string") return decide(turn, answer.value, version, errors);
  const note = `The section ${part.title} could not be moved. ${version}`;
  return ended(turn, { next: "condense" }, { outcome: "idle", note, errors });
}
