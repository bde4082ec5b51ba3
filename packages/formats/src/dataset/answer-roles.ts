import { expectedNumber } from "@whetstone/core";

import { endsInReply } from "./chat";
import { CHECK_ROLES, type Guess, isFilled, mostly, overlap, reassign, sampleOf, spare } from "./guess";
import { booleanOf, OTHER_EXPECTED_KEYS, REPLY_KEYS, withoutSide } from "./names";
import type { Row } from "./table";
import { textOf } from "./value";
import { quote } from "./warnings";

const REFERENCE_KEYS = [
  "groundtruth",
  "groundtruths",
  "referenceanswer",
  "referenceoutput",
  "goldanswer",
  "idealanswer",
];

/** Whether the file is a Ragas or DeepEval log, which has retrieved texts and the application's own answers. */
const isRetrievalLog = (columns: Guess[]): boolean =>
  columns.some(({ key }) => ["contexts", "retrievedcontexts", "retrievalcontext"].includes(key));

/** Beside a reference answer, `answer` is what some model once replied. */
function findOldAnswers(columns: Guess[], rows: Row[]): void {
  const answer = columns.find(({ key, role }) => key === "answer" && role === "expected");
  const reference = columns.find(({ key }) => REFERENCE_KEYS.includes(key));
  if (!answer || !reference || !overlap(rows, answer, reference)) return;
  const reason = `was not used, because ${quote(reference.name)} holds the right answer.`;
  reassign(answer, "ignore", "rival-column", reason);
}

/** In skills' suites, `ground_truth` describes a good answer. Beside options or retrieved texts, it is the answer. */
function findGroundTruth(columns: Guess[], rows: Row[]): void {
  const checks = columns.filter((column) => CHECK_ROLES.includes(column.role) && isFilled(rows, column));
  const truth = checks.find(({ key, mapped }) => key === "groundtruth" && !mapped);
  if (!truth || checks.some((other) => other !== truth && other.key !== "category")) return;
  const isValue =
    isRetrievalLog(columns) ||
    columns.some(({ role }) => role === "option") ||
    mostly(
      rows,
      truth,
      (cell) => cell instanceof Map || /^\S+$/.test(textOf(cell)) || expectedNumber(textOf(cell)) !== null,
    );
  if (isValue) truth.role = "expected";
}

/** When no column has a usual name for a check, picks the column most likely to be the answer. */
function findOtherAnswer(columns: Guess[], rows: Row[]): void {
  const checks = columns.filter((column) => CHECK_ROLES.includes(column.role) && isFilled(rows, column));
  if (checks.some(({ key, mapped }) => key !== "category" || mapped)) return;
  // When texts are being classified, the category is the answer, and a reply column is only a sample.
  const asks = columns.some(
    ({ key, role }) => role === "input" && /instruction|prompt|question|problem/.test(key),
  );
  if (checks.length > 0 && !asks) return;
  const free = spare(columns, rows);
  const answer = [...OTHER_EXPECTED_KEYS, "answer", "label"]
    .flatMap((key) => free.filter((column) => [column.key, withoutSide(column.key)].includes(key)))
    .find((column) => {
      // Beside a model's reply, `correct` says whether that reply was right.
      if (column.key === "correct")
        return !mostly(
          rows,
          column,
          (cell) => /^\D{2}/.test(textOf(cell)) && booleanOf(textOf(cell)) !== null,
        );
      return !(REPLY_KEYS.includes(column.key) && isRetrievalLog(columns));
    });
  if (!answer) return;
  const reason =
    "was read as the right answer. If it holds a model's earlier replies, give it the role “ignore”.";
  if (REPLY_KEYS.includes(answer.key)) reassign(answer, "expected", "reply-as-expected", reason);
  else answer.role = "expected";
}

/** A file of finished conversations may also hold each one's category, and its first message as a `prompt`. */
function findFinishedChats(columns: Guess[], rows: Row[]): void {
  const chats = columns.find(
    (column) => column.role === "input" && mostly(sampleOf(rows, column), column, endsInReply),
  );
  const checks = columns.filter((column) => CHECK_ROLES.includes(column.role) && isFilled(rows, column));
  if (!chats || checks.some(({ key }) => key !== "category")) return;
  const cause = `because ${quote(chats.name)} holds both the request and its answer.`;
  for (const column of checks) reassign(column, "tag", "column-as-tag", `was read as a tag, ${cause}`);
  for (const column of columns.filter(
    (other) => other !== chats && other.role === "input" && overlap(rows, other, chats),
  ))
    reassign(column, "ignore", "rival-column", `was not used, ${cause}`);
}

/** Finds the right answer where its column's name alone does not say that it is one. */
export function findAnswers(columns: Guess[], rows: Row[]): void {
  findFinishedChats(columns, rows);
  findOldAnswers(columns, rows);
  findGroundTruth(columns, rows);
  findOtherAnswer(columns, rows);
}
