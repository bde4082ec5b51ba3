import { likenessTo } from "../../cases/likeness";

/** Whole lines or sentences, of 80 to 240 characters. Without such an end, a piece ends at a space, or anywhere. */
const PIECE = /.{80,240}?(?:\n+|(?<!\d)[.!?。]\s+|$)|.{80,240}\s|.{1,240}/gsu;
const QUOTE = /"([^"\n]{2,200})"/g;
/** The room for the note that stands for what is left out before a piece. */
const NOTE_CHARS = 36;
/** The end of an answer, where it mostly gives its conclusion, gets this share of the room before anything else. */
const END_SHARE = 1 / 4;

/**
 * An answer in about `room` characters. One that is too long keeps its first and last sentences, and those that the
 * feedback quotes or is most about. Room that is left goes to their neighbours.
 */
export function aroundFailure(answer: string, room: number, feedback: string): string {
  if (answer.length <= room) return answer;
  const texts = answer.match(PIECE) ?? [];
  const quotes = Array.from(feedback.matchAll(QUOTE), ([, quote = ""]) => quote.toLowerCase());
  const likeness = likenessTo(texts)(feedback);
  const own = texts.map(
    (text, index) =>
      (likeness[index] ?? 0) + Number(quotes.some((quote) => text.toLowerCase().includes(quote))),
  );
  let after = answer.length;
  const pieces = texts.map((text, index) => {
    after -= text.length;
    const isEdge = index === 0 || after === 0 || after + text.length <= room * END_SHARE;
    const beside = Math.max(own[index - 1] ?? 0, own[index + 1] ?? 0) / 2;
    return { text, index, worth: isEdge ? 3 : Math.max(own[index] ?? 0, beside) };
  });

  const kept = new Set<number>();
  let left = room;
  for (const { text, index } of pieces.toSorted((a, b) => b.worth - a.worth || b.index - a.index)) {
    const cost = text.length + (kept.has(index - 1) || kept.has(index + 1) ? 0 : NOTE_CHARS);
    if (cost > left) continue;
    left -= cost;
    kept.add(index);
  }

  let [shown, missing] = ["", 0];
  const note = (): string =>
    missing > 0 ? `[… ${missing.toLocaleString("en-US")} characters left out …] ` : "";
  for (const { text, index } of pieces) {
    if (kept.has(index)) [shown, missing] = [shown + note() + text, 0];
    else missing += text.length;
  }
  return (shown + note()).trimEnd();
}
