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

/** A function that replaces one stretch of a text, as an edit does. */
export const splice = fc
  .tuple(fc.nat(), fc.nat(60), awkwardText)
  .map(([at, length, text]) => (old: string): string => {
    const start = at % (old.length + 1);
    return (old.slice(0, start) + text + old.slice(start + length)).toWellFormed();
  });
