import type { Edit } from "./edit";

/** A shorter line could be in two edits by chance. */
const SHORTEST_MOVED_LINE = 20;

const inOneDocument = (a: Edit, b: Edit): boolean => a.target === b.target && a.file === b.file;
const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const pointsTo = ({ text }: Edit, { file }: Edit): boolean =>
  file !== undefined && text.includes(nameOf(file));

/** Whether `from` takes text out of its document, and `to` puts that text, or a rewording of it, in another. */
function moves(from: Edit, to: Edit): boolean {
  if (from.op === "add" || inOneDocument(from, to) || (from.file ?? to.file) === undefined) return false;
  const lines = from.find.split("\n").map((line) => line.trim());
  return (
    (pointsTo(from, to) && from.text.length < from.find.length) ||
    lines.some(
      (line) => line.length >= SHORTEST_MOVED_LINE && to.text.includes(line) && !from.text.includes(line),
    )
  );
}

export const movesText = (edits: readonly Edit[]): boolean =>
  edits.some((from) => edits.some((to) => moves(from, to)));

/**
 * Groups the edits that make sense only together: the two halves of a move, or a new file and the text that points
 * to it. Any other edit is a group of its own. The groups, and the edits in each, stay in order.
 */
export function linkedGroups<Each extends Edit>(
  edits: readonly Each[],
  isNewFile: (path: string) => boolean,
): Each[][] {
  const needs = (a: Edit, b: Edit): boolean =>
    moves(a, b) || (b.file !== undefined && isNewFile(b.file) && (a.file === b.file || pointsTo(a, b)));
  const left = new Set(edits);
  const groups: Each[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const member of group) {
      left.delete(member);
      for (const other of left) if (needs(member, other) || needs(other, member)) group.add(other);
    }
    groups.push(edits.filter((edit) => group.has(edit)));
  }
  return groups;
}
