import type { Case } from "../../cases/case";
import type { Candidate } from "../../search/records";
import type { Documents } from "../../skill/documents";
import { excerpt } from "../../text";
import type { RunCases } from "../../trials/ports";
import type { RunState } from "../config";
import { type Copy, copyFinder, type Passage } from "./copied";
import { instructionsOf, removedRules } from "./removed-rules";

const MOST_LISTED = 50;
const LISTED_CHARS = 300;

/** What a person should check before trusting a run's best version. A list may hold fewer items than its count. */
export type Cautions = {
  copied: {
    /** How many training and validation cases the best version has copied text from. */
    count: number;
    listed: (Pick<Copy, "kind" | "text"> & { caseId: string })[];
    /** The same for sealed cases, which are counted and never named or quoted. Null until the run is done. */
    sealedCount: number | null;
  };
  removedRules: { count: number; listed: string[] };
};

type Optimized = {
  state: Pick<RunState, "phase" | "original" | "best" | "folds">;
  candidates: readonly Pick<Candidate, "number" | "kept" | "edits">[];
  cases: Pick<RunCases, "train" | "validation" | "sealed">;
};

const wholeText = ({ description, skill, guidance, files = {} }: Documents): string =>
  [description, skill, guidance ?? "", ...Object.values(files)].join("\n\n");

function keptPassages(candidates: Optimized["candidates"]): Passage[] {
  return candidates
    .flatMap(({ kept, edits }) => (kept ? edits : []))
    .map(({ op, find, text }, number) => ({
      number,
      before: op === "add" ? "" : find,
      after: op === "delete" ? "" : text,
    }));
}

/** The text that the best version has copied from the run's cases, and the rules of the original that it has lost. */
export function cautionsOf({ state, candidates: all, cases }: Optimized): Cautions {
  const { phase, original, best, folds } = state;
  // What a fold's search kept is no part of a later search's best.
  const lastOfFolds = Math.max(0, ...(folds?.bests ?? []).map(({ candidate }) => candidate));
  const candidates = all.filter(({ number }) => !folds || number > lastOfFolds);
  const before = { ...original.documents, files: best.filesBefore };
  const find = copyFinder(wholeText(before), wholeText(best.documents), keptPassages(candidates));
  const copiesIn = (among: readonly Case[]): Cautions["copied"]["listed"] =>
    among.flatMap((testCase) => {
      const copy = find(testCase);
      return copy ? [{ caseId: testCase.id, kind: copy.kind, text: excerpt(copy.text, LISTED_CHARS) }] : [];
    });
  const copies = copiesIn([...cases.train, ...cases.validation]);
  const rules = removedRules(instructionsOf(before), instructionsOf(best.documents));
  return {
    copied: {
      count: copies.length,
      listed: copies.slice(0, MOST_LISTED),
      sealedCount: phase === "done" ? copiesIn(cases.sealed).length : null,
    },
    removedRules: {
      count: rules.length,
      listed: rules.slice(0, MOST_LISTED).map((rule) => excerpt(rule, LISTED_CHARS)),
    },
  };
}
