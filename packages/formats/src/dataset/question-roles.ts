import { type Guess, isFilled, mostly, overlap, reassign, sampleOf, spare } from "./guess";
import {
  GIVES_AWAY,
  isFileKey,
  OTHER_EXPECTED_KEYS,
  OTHER_INPUT_KEYS,
  PASSAGE_KEYS,
  SUBJECT_KEYS,
  withoutSide,
} from "./names";
import type { Row } from "./table";
import { textOf } from "./value";

/** Inputs of these names ask about something, which another column may hold. */
const ASKING_KEYS = ["question", "instruction", "task", "claim"];

/** Two columns of these names are usually two parts of one request. */
const PART_KEYS = ["prompt", "instruction", "input", "question", "query", "userinput", "userprompt", "text"];

/** When no column has a usual name for the input, picks the column most likely to be it. */
export function findOtherInput(columns: Guess[], rows: Row[]): void {
  if (columns.some(({ role }) => role === "input")) return;
  const free = spare(columns, rows);
  const keys = ["prompt", "question", "query", "text", ...OTHER_INPUT_KEYS, ...PASSAGE_KEYS];
  const [input] = keys.flatMap((key) =>
    free.filter((column) => [column.key, withoutSide(column.key)].includes(key)),
  );
  if (input) input.role = "input";
}

/** Some files also hold the whole prompt in one column, or the prompt followed by its answer. */
function repeats(rows: Row[], column: Guess, input: Guess): boolean {
  return mostly(sampleOf(rows, column), column, (cell, row) => {
    const [own, asked] = [textOf(cell).trim(), textOf(row.cells[input.index]).trim()];
    return asked !== "" && (own.includes(asked) || asked.includes(own));
  });
}

/** Whether the inputs mention the column, as “According to the notice, …” mentions one named `notice`. */
function isSpokenOf(rows: Row[], column: Guess, input: Guess): boolean {
  const name = column.name.toLowerCase().replace(/[_-]/g, " ");
  // “Show the steps” asks for what a column named `steps` holds.
  const isAskedFor =
    OTHER_EXPECTED_KEYS.includes(column.key) || /^(?:steps|work|proof|reason|result|hint|notes?)$/.test(name);
  if (isAskedFor || !/^[a-z ]{4,30}$/.test(name)) return false;
  const mention = new RegExp(`\\b(?:the|this|these|following|above) ${name}\\b`, "i");
  return mostly(
    sampleOf(rows, column),
    column,
    (cell, row) => mention.test(textOf(row.cells[input.index])) && /\S\s+\S+\s+\S+\s+\S/.test(textOf(cell)),
  );
}

function isNeeded(column: Guess, input: Guess, columns: Guess[], rows: Row[]): boolean {
  const { key, name } = column;
  if (GIVES_AWAY.test(key) || isFileKey(key) || /^outputs\./.test(name)) return false;
  // Ragas's reference contexts are those that should have been retrieved.
  if (key === "referencecontexts") return !columns.some((other) => other.key === "retrievedcontexts");
  if (PASSAGE_KEYS.includes(key)) return true;
  if (key === "word" || key === "targetword") return input.key.startsWith("sentence");
  if (key === "evidence") return input.key === "claim";
  if (["subject", "title"].includes(key)) return ["body", "content", "message"].includes(input.key);
  if (ASKING_KEYS.includes(input.key) && SUBJECT_KEYS.includes(key)) return !repeats(rows, column, input);
  return isSpokenOf(rows, column, input);
}

/** Gives the role `passage` to the columns that the input cannot be answered without. */
export function findPassages(columns: Guess[], rows: Row[], settled: (column: Guess) => boolean): void {
  const input = columns.find((column) => column.role === "input" && isFilled(rows, column));
  if (!input) return;
  for (const column of spare(columns, rows)) {
    if (settled(column)) continue;
    if (isNeeded(column, input, columns, rows)) column.role = "passage";
    // A `system` of one word names a product, and is no prompt.
    else if (column.key === "system" && mostly(rows, column, (cell) => /\S\s+\S+\s+\S/.test(textOf(cell))))
      column.role = "context";
  }
}

/** Keeps a second column with an input's name, such as `text` beside `question`, when it adds to the first. */
export function keepAsPart(column: Guess, kept: Guess, rows: Row[]): boolean {
  const areParts = !kept.mapped && [column, kept].every(({ key }) => PART_KEYS.includes(key));
  if (!areParts || !overlap(rows, column, kept) || repeats(rows, column, kept)) return false;
  const reason = "is sent with the input. If the model must not see it, give it the role “ignore”.";
  reassign(column, column.key === "text" ? "passage" : "input", "input-part", reason);
  return true;
}
