import fc from "fast-check";

const piece = fc.oneof(
  fc.constantFrom(
    "\n",
    "\n",
    "\n\n",
    " ",
    "---",
    "---\n",
    ": ",
    " #",
    '"',
    "'",
    "[",
    "\\",
    "- ",
    "\t",
    "name: x",
    "é",
    "Ã©",
  ),
  fc.constantFrom(
    "Sort mail",
    "yes",
    "null",
    "~",
    "12",
    "|",
    ">",
    "$&",
    "語",
    "😀",
    "\u2028",
    "\u00A0",
    "...",
    "%",
    "&a",
  ),
  fc.string({ maxLength: 6 }),
);

/** Text that is hard to write into YAML or below frontmatter. */
export const awkwardText = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));

const oddCharacter = fc.constantFrom(
  "\r",
  "\r\n",
  "\x1B",
  "\x7F",
  "\x85",
  "\u2029",
  "\uFEFF",
  "\uFFFF",
  "\u3000",
);

/** Any Unicode but NUL, which cannot be stored. Some read as prose, so that they are written without quotes. */
export const anyDescription = fc
  .tuple(
    fc.constantFrom("", "", " ", "\n", "Sorts mail "),
    fc.array(fc.oneof(piece, piece, oddCharacter, fc.string({ unit: "binary", maxLength: 3 })), {
      maxLength: 8,
    }),
    fc.constantFrom("", "", " ", "\n", " and bills"),
  )
  .map((parts) => parts.flat().join("").replaceAll("\0", "") || "x");

/** A function that replaces one stretch of a text, as an edit does. */
export const splice = fc
  .tuple(fc.nat(), fc.nat(60), awkwardText)
  .map(([at, length, text]) => (old: string): string => {
    const start = at % (old.length + 1);
    return (old.slice(0, start) + text + old.slice(start + length)).toWellFormed();
  });
