import { type Splice, splicesBetween } from "./splices";
import { type Strand, settle, type Ticked, takeOver, textOf, weaveIn, weaveOf } from "./weave";

export const FILES = ["skill", "guidance"] as const;
type FileName = (typeof FILES)[number];

/** The whole of SKILL.md and the guidance, with LF lines. No guidance is an empty text. */
export type Texts = Record<FileName, string>;

export type EditSource =
  | { kind: "run"; runNumber: number; epoch: number; reason: string; caseIds: string[]; gate: string }
  /** A difference between the base and a later version, whoever made it. */
  | { kind: "version"; version: number }
  | { kind: "touch-up"; by: string };

export type ReviewEdit = {
  /** From 1. Comments name it, so it never changes. */
  number: number;
  file: FileName;
  hunks: Pick<Splice, "before" | "after">[];
  source: EditSource;
  ticked: boolean;
  /** The edits that it builds on, and those that it cannot be ticked with. */
  needs: number[];
  clashes: number[];
  /** It was left behind when the base moved, or another text took the review's place. */
  dropped?: true;
};

/** What a review stores of its edits. */
export type EditList = { edits: ReviewEdit[]; weaves: Record<FileName, Strand[]> };

export function tickedOf({ edits }: EditList): Set<number> {
  return new Set(edits.filter(({ ticked }) => ticked).map(({ number }) => number));
}

export function textsOf(list: EditList, ticked: Ticked = tickedOf(list)): Texts {
  return { skill: textOf(list.weaves.skill, ticked), guidance: textOf(list.weaves.guidance, ticked) };
}

const drop = (edit: ReviewEdit): ReviewEdit => ({ ...edit, ticked: false, dropped: true });

/** `earlier` edits stay in the list for the sake of their comments. */
export function listOn(base: Texts, earlier: readonly ReviewEdit[] = []): EditList {
  return {
    edits: earlier.map(drop),
    weaves: { skill: weaveOf(base.skill), guidance: weaveOf(base.guidance) },
  };
}

function addEdit(list: EditList, file: FileName, splices: readonly Splice[], source: EditSource): EditList {
  if (splices.length === 0) return list;
  const number = list.edits.length + 1;
  const ticked = tickedOf(list).add(number);
  const [needs, clashes] = [new Set<number>(), new Set<number>()];
  let weave = list.weaves[file];
  for (const splice of splices) {
    const woven = weaveIn(weave, ticked, number, splice);
    weave = woven.weave;
    for (const other of woven.needs) needs.add(other);
    for (const other of woven.clashes) clashes.add(other);
  }
  const hunks = splices.map(({ before, after }) => ({ before, after }));
  const edit = { number, file, hunks, source, ticked: true, needs: [...needs], clashes: [...clashes] };
  return { edits: [...list.edits, edit], weaves: { ...list.weaves, [file]: weave } };
}

/** Adds the edits that lead to `texts`. A run's edit stays whole. Any other change is an edit for each place. */
export function editTo(given: EditList, texts: Texts, source: EditSource): EditList {
  const present = textsOf(given);
  let list = given;
  for (const file of FILES) {
    const splices = splicesBetween(present[file], texts[file]);
    const groups = source.kind === "run" ? [splices] : splices.map((splice) => [splice]);
    for (const group of groups) list = addEdit(list, file, group, source);
  }
  return list;
}

/** These edits, and all that build on them. An edit needs only earlier ones. */
function withDependants(edits: readonly ReviewEdit[], numbers: Iterable<number>): Set<number> {
  const all = new Set(numbers);
  for (const { number, needs } of edits) if (needs.some((other) => all.has(other))) all.add(number);
  return all;
}

/** Unticking an edit unticks those that build on it. Ticking one ticks what it needs, and unticks what clashes. */
export function setTicked(list: EditList, number: number, ticked: boolean): EditList {
  const on = new Set(ticked ? [number] : []);
  for (const edit of list.edits.toReversed()) {
    if (on.has(edit.number)) for (const other of edit.needs) on.add(other);
  }
  const clashing = list.edits.flatMap((edit) => {
    if (on.has(edit.number)) return edit.clashes;
    return edit.clashes.some((other) => on.has(other)) ? edit.number : [];
  });
  const off = withDependants(list.edits, ticked ? clashing : [number]);
  const edits = list.edits.map((edit) => ({
    ...edit,
    ticked: !off.has(edit.number) && (edit.ticked || on.has(edit.number)),
  }));
  return { ...list, edits };
}

function without(edit: ReviewEdit, lines: string): ReviewEdit {
  return { ...edit, hunks: edit.hunks.map((hunk) => ({ ...hunk, after: hunk.after.replace(lines, "") })) };
}

/** No edit has this number. */
const NEW_BASE = 0;

/** The same edits on another base. One is dropped when that base changed the same text, or already has all of it. */
export function carryOver(list: EditList, base: Texts): EditList {
  const ticked = new Set([NEW_BASE]);
  const weaves = { ...list.weaves };
  const lost: number[] = [];
  let { edits } = list;
  for (const file of FILES) {
    const splices = splicesBetween(textOf(weaves[file], ticked), base[file]);
    for (const splice of splices) {
      const taken = takeOver(weaves[file], ticked, NEW_BASE, splice);
      const woven = taken ? { ...taken, clashes: [] } : weaveIn(weaves[file], ticked, NEW_BASE, splice);
      weaves[file] = woven.weave;
      lost.push(...woven.clashes);
      edits = edits.map((edit) => (edit.number === taken?.from ? without(edit, splice.text) : edit));
    }
    const isThere = ({ after }: ReviewEdit["hunks"][number]): boolean =>
      after.trim() !== "" && splices.some((splice) => `\n${splice.after}\n`.includes(`\n${after.trim()}\n`));
    lost.push(
      ...list.edits.flatMap((edit) => (edit.file === file && edit.hunks.every(isThere) ? edit.number : [])),
    );
  }
  const dropped = withDependants(list.edits, lost);
  return {
    edits: list.edits.map((edit, index) => (dropped.has(edit.number) ? drop(edit) : (edits[index] ?? edit))),
    weaves: {
      skill: settle(weaves.skill, NEW_BASE, dropped),
      guidance: settle(weaves.guidance, NEW_BASE, dropped),
    },
  };
}
