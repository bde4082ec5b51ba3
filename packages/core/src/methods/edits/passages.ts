import { excerpt } from "../../text";

const PASSAGE_CHARS = 600;
/** The room for the note that stands for what is left out before a passage. */
const NOTE_CHARS = 45;

type Passage = { text: string; first: number; last: number };

const termsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));

/** Whole lines. A passage ends before a heading, at a blank line once it is half full, or when it is full. */
function split(text: string, longestLine: number): Passage[] {
  const passages: Passage[] = [];
  for (const [index, whole] of text.split("\n").entries()) {
    const line = excerpt(whole, longestLine);
    const open = passages.at(-1);
    const most = line === "" ? PASSAGE_CHARS / 2 : PASSAGE_CHARS;
    if (open && !/^#+ /.test(line) && open.text.length + line.length < most) {
      open.text += `\n${line}`;
      open.last = index + 1;
    } else passages.push({ text: line, first: index + 1, last: index + 1 });
  }
  return passages;
}

/**
 * A text in at most `room` characters. One that is too long keeps its start, and the passages that share the
 * most words with `about`. A word counts for more when few passages have it.
 */
export function passagesOf(text: string, room: number, about: string): string {
  if (text.length <= room) return text;
  const wanted = termsOf(about);
  const passages = split(text, Math.max(PASSAGE_CHARS, Math.floor(room / 4))).map((passage) => ({
    ...passage,
    terms: [...termsOf(passage.text)].filter((term) => wanted.has(term)),
  }));
  const spread = new Map<string, number>();
  for (const term of passages.flatMap(({ terms }) => terms)) spread.set(term, (spread.get(term) ?? 0) + 1);
  const ranked = passages
    .map((passage) => ({
      ...passage,
      worth: passage.terms.reduce(
        (sum, term) => sum + Math.log(passages.length / (spread.get(term) ?? 1)),
        0,
      ),
    }))
    .sort((a, b) => Number(b.first === 1) - Number(a.first === 1) || b.worth - a.worth);

  let left = room - NOTE_CHARS;
  const kept = ranked.filter(({ text: { length } }) => {
    const fits = length + NOTE_CHARS <= left;
    if (fits) left -= length + NOTE_CHARS;
    return fits;
  });
  const note = (from: number, to: number): string[] =>
    from > to ? [] : [`[Lines ${from} to ${to} are not shown.]`];
  kept.sort((a, b) => a.first - b.first);
  return [
    ...kept.flatMap((passage, index) => [
      ...note((kept[index - 1]?.last ?? 0) + 1, passage.first - 1),
      passage.text,
    ]),
    ...note((kept.at(-1)?.last ?? 0) + 1, passages.at(-1)?.last ?? 0),
  ].join("\n");
}
