const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const CHINESE_DIGITS = "零一二三四五六七八九";

const VALUES = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...Array.from(CHINESE_DIGITS, (digit, value) => [digit, value] as const),
  ["两", 2],
]);

/** Words that multiply the number before them, by their power of ten. */
export const SCALES = new Map(
  Object.entries({
    ...{ hundred: 2, thousand: 3, lakh: 5, million: 6, crore: 7, billion: 9, trillion: 12 },
    ...{
      tausend: 3,
      millionen: 6,
      milliarden: 9,
      milliard: 9,
      mil: 3,
      millones: 6,
      millón: 6,
      milhões: 6,
      milioni: 6,
    },
    ...{ mio: 6, mn: 6, bn: 9, тысяч: 3, млн: 6, млрд: 9 },
    ...{ 十: 1, 百: 2, 千: 3, 万: 4, 萬: 4, 만: 4, 百万: 6, 千万: 7, 亿: 8, 億: 8, 억: 8 },
  }),
);

const ENGLISH = [...SMALL, ...TENS].join("|");
const SCALE = "hundred|thousand|million|billion";

/** A whole number in English words or Chinese characters. */
export const NUMBER_WORDS = String.raw`\b(?:${ENGLISH}|a(?= (?:${SCALE})))(?:(?:[ -]|(?<=hundred|thousand) and )(?:${ENGLISH}|${SCALE})\b){0,12}\b|[${CHINESE_DIGITS}两十][${CHINESE_DIGITS}两十百千万亿]{0,16}`;

export function valueOfWords(text: string): number {
  let [total, group, digits] = [0, 0, 0];
  for (const [word] of text.matchAll(/[a-z]+|[^ -]/g)) {
    const power = SCALES.get(word);
    if (power === undefined) digits += VALUES.get(word) ?? 0;
    else if (power < 3 || word === "千") [group, digits] = [group + (digits || 1) * 10 ** power, 0];
    else [total, group, digits] = [total + (group + digits || 1) * 10 ** power, 0, 0];
  }
  return total + group + digits;
}
