import type { Splice } from "./splices";

/**
 * A stretch of text, with the edit that added it and those that remove it. A weave is a list of them: it
 * holds every edit at once, so the text can be read with any choice of edits, and no anchor is looked for twice.
 */
export type Strand = { text: string; addedBy?: number; removedBy: number[] };

export type Ticked = ReadonlySet<number>;

export function weaveOf(text: string): Strand[] {
  return text === "" ? [] : [{ text, removedBy: [] }];
}

function isShown({ addedBy, removedBy }: Strand, ticked: Ticked): boolean {
  return (addedBy === undefined || ticked.has(addedBy)) && !removedBy.some((edit) => ticked.has(edit));
}

export function textOf(weave: readonly Strand[], ticked: Ticked): string {
  return weave.map((strand) => (isShown(strand, ticked) ? strand.text : "")).join("");
}

/** The text above the first thing that an edit touches. */
export function textAbove(weave: readonly Strand[], ticked: Ticked, edit: number): string {
  const index = weave.findIndex(({ addedBy, removedBy }) => addedBy === edit || removedBy.includes(edit));
  return textOf(weave.slice(0, Math.max(index, 0)), ticked);
}

/** Cuts the weave at a place in its text, and gives the index of the strand after the last one shown before it. */
function cut(weave: Strand[], ticked: Ticked, place: number): number {
  let left = place;
  for (const [index, strand] of weave.entries()) {
    if (left === 0) return index;
    if (!isShown(strand, ticked)) continue;
    if (left < strand.text.length) {
      const [head, tail] = [strand.text.slice(0, left), strand.text.slice(left)];
      weave.splice(index, 1, { ...strand, text: head }, { ...strand, text: tail });
      return index + 1;
    }
    left -= strand.text.length;
  }
  return weave.length;
}

type Woven = {
  weave: Strand[];
  /** The ticked edits whose text it changes. */
  needs: number[];
  /** The unticked edits that change the same text. */
  clashes: number[];
};

const editsOf = ({ addedBy, removedBy }: Strand): number[] =>
  addedBy === undefined ? removedBy : [addedBy, ...removedBy];

/** Adds a splice of the text as `ticked` shows it. `ticked` includes `edit`. */
export function weaveIn(given: readonly Strand[], ticked: Ticked, edit: number, splice: Splice): Woven {
  const weave = [...given];
  const shown = (strand: Strand): boolean => isShown(strand, ticked);
  let start = cut(weave, ticked, splice.start);
  // Hidden text just before the splice is not part of it, and text added later follows text added earlier.
  while (weave[start] && !shown(weave[start] as Strand)) start++;
  const end = Math.max(start, cut(weave, ticked, splice.end));

  let touched = weave.slice(start, end).flatMap(editsOf);
  if (start === end) {
    const [above, below] = [weave.slice(0, start).findLast(shown), weave[start]];
    touched = above && below ? editsOf(above).filter((other) => editsOf(below).includes(other)) : [];
  }
  const replaced = weave
    .slice(start, end)
    .map((strand) => (shown(strand) ? { ...strand, removedBy: [...strand.removedBy, edit] } : strand));
  const added = splice.text === "" ? [] : [{ text: splice.text, addedBy: edit, removedBy: [] }];
  const others = [...new Set(touched)].filter((other) => other !== edit);
  return {
    weave: [...weave.slice(0, start), ...replaced, ...added, ...weave.slice(end)],
    needs: others.filter((other) => ticked.has(other)),
    clashes: others.filter((other) => !ticked.has(other)),
  };
}

/**
 * Where an unticked edit, `from`, inserts a splice's whole lines and more at the same place, gives those lines to
 * `edit`. Weaving the splice in would have them twice.
 */
export function takeOver(
  given: readonly Strand[],
  ticked: Ticked,
  edit: number,
  { start, end, text }: Splice,
): { weave: Strand[]; from: number } | null {
  if (start !== end || text.trim() === "") return null;
  const weave = [...given];
  for (let index = cut(weave, ticked, start); ; index++) {
    const strand = weave[index];
    if (!strand || isShown(strand, ticked)) return null;
    const at = strand.text.indexOf(text);
    const [above, below] = [strand.text.slice(0, at), strand.text.slice(at + text.length)];
    const whole = /(?:^|\n)$/.test(above) && (text.endsWith("\n") || /^(?:\n|$)/.test(below));
    if (at === -1 || !whole || strand.addedBy === undefined || strand.removedBy.length > 0) continue;
    const parts = [
      { ...strand, text: above },
      { ...strand, text, addedBy: edit },
      { ...strand, text: below },
    ];
    weave.splice(index, 1, ...parts.filter((part) => part.text !== ""));
    return { weave, from: strand.addedBy };
  }
}

/** Makes one edit part of the base, and takes others out for good. */
export function settle(weave: readonly Strand[], kept: number, dropped: ReadonlySet<number>): Strand[] {
  return weave.flatMap(({ text, addedBy, removedBy }) => {
    if (removedBy.includes(kept) || (addedBy !== undefined && dropped.has(addedBy))) return [];
    const rest = { text, removedBy: removedBy.filter((edit) => !dropped.has(edit)) };
    return addedBy === undefined || addedBy === kept ? rest : { ...rest, addedBy };
  });
}
