/** `A.`, `a)`, `(A)` or `A:` at the start of a word. */
const MARKER = /(?<=^|[\s,;:?？：])(\(?)([A-Za-z]) ?([.):：．、])\s*/g;
const MOST_MARKERS = 200;

type Marker = { place: number; style: string; start: number; end: number };

/** A letter's place in the alphabet, from 0. */
export const placeOfLetter = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 65;

function markersIn(text: string): Marker[] {
  return [...text.matchAll(MARKER)].slice(-MOST_MARKERS).map((match) => {
    const [whole, opening = "", letter = "", closing = ""] = match;
    const style = `${opening}${closing}${letter === letter.toUpperCase()}`;
    return { place: placeOfLetter(letter), style, start: match.index, end: match.index + whole.length };
  });
}

function textsOf(run: Marker[], text: string): string[] {
  return run.map(({ end }, at) => {
    const next = run[at + 1];
    // The last option ends with its line or its sentence, because an instruction may follow it.
    const [own = ""] = next
      ? [text.slice(end, next.start)]
      : text.slice(end).split(/\n|(?<=\p{Ll}{3})\. (?=\p{Lu})/u, 1);
    return own.trim().replace(/ ?[,;]$/, "");
  });
}

/** The options that a text lists as A, B and so on. If it has several lists, the longest wins, and then the last. */
export function inlineOptions(text: string): string[] | null {
  const runs: Marker[][] = [];
  for (const marker of markersIn(text)) {
    if (marker.place === 0) runs.push([marker]);
    else
      for (const run of runs)
        if (run.length === marker.place && run[0]?.style === marker.style) run.push(marker);
  }
  const lists = runs
    .map((run) => textsOf(run, text))
    .filter((texts) => texts.length > 1 && !texts.includes(""));
  return lists.sort((a, b) => a.length - b.length).at(-1) ?? null;
}

/** The letter that an answer such as `B`, `(b)` or `Option B` gives, in upper case. */
export function letterIn(answer: string): string | undefined {
  return /^(?:(?:option|choice|answer)[ _]?)?\(?([a-z])[.)]?$/i.exec(answer)?.[1]?.toUpperCase();
}
