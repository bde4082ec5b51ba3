import { isDeepStrictEqual } from "node:util";

import { followedBy, precededBy, words } from "./cues";
import { type Located, locateJson, parseJson } from "./json-in-text";
import type { Choice } from "./reading";

/** Like `parseJson`, but a whole number too long for a float keeps its digits, and -0 is 0. */
export function parseExactly(json: string): unknown[] {
  const exact = json.replace(/"(?:[^"\\]|\\.)*"?|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/g, (token) => {
    if (token.startsWith('"')) return token.normalize("NFC");
    return /^-?\d{16,}$/.test(token) ? `"\\u0000${token}"` : token.replace(/^-(?=0(?:\.0+)?$)/, "");
  });
  return parseJson(exact);
}

const startsLine = precededBy(String.raw`(?:^|\n|\x60{3}\w{0,9}|>)[ \t]{0,40}`);
const endsLine = followedBy(String.raw`[ \t\r]{0,40}(?:$|\n|\x60{3}|<)`);
const isIntroduced = precededBy(
  String.raw`${words("answer|final|output|result|correct|corrected|correction|fixed|updated|actually|instead|should be|i mean")}[^{}[\]]{0,60}`,
  "i",
);
const isSetAside = precededBy(
  String.raw`${words("not|instead of|rather than|example|e\\.g\\.|schema|format|template|input")}[\s:*\x60]{1,8}(?:json\s{1,8})?`,
  "i",
);

const keysOf = (value: unknown): string[] => (Array.isArray(value) ? [] : Object.keys(value ?? {}));

/** The value in a wrapper such as `{"answer": …}`, unless an expected value has that key itself. */
function unwrapped(value: unknown, expectedKeys: ReadonlySet<string>): unknown {
  const key = keysOf(value).find((name) => /^(?:final_?)?answer$/i.test(name) && !expectedKeys.has(name));
  const inner = key === undefined ? null : (value as Record<string, unknown>)[key];
  return typeof inner === "object" && inner !== null ? inner : value;
}

/** The object or list that a reply gives as its answer. The span is a position in `answer`, not in its plain text. */
export function chooseJson(answer: string, expected: readonly unknown[]): Choice<unknown> {
  const keys = new Set(expected.flatMap(keysOf));
  const signs: ((found: Located) => boolean)[] = [
    ({ value }) => expected.some((other) => Array.isArray(other) === Array.isArray(value)),
    ({ value }) => keysOf(value).some((key) => keys.has(key)),
    ({ start, end }) => isIntroduced(answer, start) || (startsLine(answer, start) && endsLine(answer, end)),
  ];
  let found = locateJson(answer, parseExactly)
    .filter(({ start }) => !/\bnot\W{1,4}$/i.test(answer.slice(Math.max(0, start - 8), start)))
    .map((located) => ({ ...located, value: unwrapped(located.value, keys) }));
  for (const sign of [({ start }: Located) => !isSetAside(answer, start), ...signs]) {
    const passing = found.filter(sign);
    // "{…} or {…}" stays two answers, however the first is introduced.
    const isHedge = found.some(({ start }) =>
      /\bor\W{1,9}$/i.test(answer.slice(Math.max(0, start - 12), start)),
    );
    if (passing.length > 0 && !(isHedge && sign === signs.at(-1))) found = passing;
  }
  const last = found.at(-1);
  if (!last) return { kind: "none" };
  const agree = found.every(({ value }) => isDeepStrictEqual(value, last.value));
  if (agree || isIntroduced(answer, last.start)) return { kind: "one", value: last.value, span: last };
  return { kind: "several", values: found.map(({ value }) => value) };
}
