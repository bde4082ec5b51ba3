import { excerpt, InputError } from "@whetstone/core";
import { readText } from "@whetstone/formats";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLError,
} from "yaml";

import { type ConfigFile, fileSchema, priceSchema } from "./schema";
import { describeUnknownKey } from "./unknown-key";

const MOST_FAULTS = 10;

const QUOTE_IT =
  "Check its indentation, and put quotes around a text that starts with a sign such as * or !.";
/** The parser's own messages may quote the file, in which someone may have put a key. */
const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  DUPLICATE_KEY: "This key is given twice. Keep one of them.",
  TAB_AS_INDENT: "YAML cannot be indented with tabs. Use spaces.",
  MULTIPLE_DOCS: "A second document starts here. Remove the line of dashes.",
};

/** What comes along when settings are copied from a page. */
const PASTED: [RegExp, string][] = [
  [/^```/m, "This is a Markdown fence. Remove it, and the one at the end."],
  [/^(?:[^#\n]*:| *-?)\u00A0/m, "YAML cannot read the no-break space on this line. Type an ordinary one."],
];

/** Where the key or the item at a path starts, or else the nearest one above it. */
function offsetOf({ contents }: Document, path: readonly PropertyKey[]): number {
  let node: unknown = contents;
  let offset = contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
    const start = pair ? pair.key : isSeq(node) && node.items[Number(step)];
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}

function valueIn(document: Document, name: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (cause) {
    throw new InputError(
      `${name}: A value that starts with * is an alias in YAML, and this one cannot be followed. Put quotes around a pattern, as in "*.draft".`,
      { cause },
    );
  }
}

/** Reads the file's bytes. The error names each line that is wrong, and `name` is what it calls the file. */
export function parseConfig(bytes: Uint8Array, name: string): ConfigFile {
  const lineCounter = new LineCounter();
  const source = readText(bytes);
  const document = parseDocument(source, { lineCounter, merge: true, stringKeys: true });
  const at = (offset: number): string => `${name}, line ${lineCounter.linePos(offset).line}`;
  for (const [pattern, advice] of PASTED) {
    const offset = source.search(pattern);
    if (offset !== -1) throw new InputError(`${at(offset)}: ${advice}`);
  }
  const [broken] = [...document.errors, ...document.warnings];
  if (broken)
    throw new InputError(`${at(broken.pos[0])}: ${ADVICE[broken.code] ?? `This is not YAML. ${QUOTE_IT}`}`);

  const parsed = fileSchema.safeParse(valueIn(document, name), { reportInput: true });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.flatMap((issue) => {
    const { path, message } = issue;
    if (issue.code !== "unrecognized_keys") {
      const keys = path.filter((step) => typeof step === "string").map((key) => excerpt(key, 60));
      const isQuoted =
        issue.code === "invalid_type" &&
        issue.expected === "number" &&
        typeof issue.input === "string" &&
        /^[\d.]+$/.test(issue.input);
      const advice = isQuoted ? "Write the number without quotes." : message;
      return [{ path, text: [...keys, advice].join(": ").replace(/\p{C}/gu, "?") }];
    }
    const known = Object.keys((path.length === 0 ? fileSchema : priceSchema).shape);
    return issue.keys.map((key) => ({ path: [...path, key], text: describeUnknownKey(key, known) }));
  });
  const lines = faults
    .map(({ path, text }) => ({ offset: offsetOf(document, path), text }))
    .sort((one, other) => one.offset - other.offset)
    .filter(({ offset }, index, all) => offset !== all[index - 1]?.offset)
    .slice(0, MOST_FAULTS);
  throw new InputError(lines.map(({ offset, text }) => `${at(offset)}: ${text}`).join("\n"));
}
