import { LIMITS } from "../limits";
import { batchKey } from "../skill/edits/bans";
import type { Edit } from "../skill/edits/edit";
import { excerpt } from "../text";

const PASSES_REMEMBERED = 120;
const RELAPSES_REMEMBERED = 40;
const LESSONS_REMEMBERED = 24;
const TEXT_CHARS = 240;
const FIND_CHARS = 80;
const REASON_CHARS = 160;

/** A training case that was tried, and the hash of the version that answered it. The answer is in the journal. */
export type Sighting = { caseId: string; hash: string };

/**
 * - `kept`: it won its race.
 * - `rejected`: it lost its race.
 * - `not-shown`: its race ended with too little evidence either way, so it may come back.
 * - `screened-out`: it did not fix the failures that it was meant for.
 * - `broke-cases`: it fixed some failures, but broke training cases that had passed.
 */
export const FATES = ["kept", "rejected", "not-shown", "screened-out", "broke-cases"] as const;

/** What came of trying some edits. */
export type Lesson = {
  epoch: number;
  fate: (typeof FATES)[number];
  /** The `batchKey` of the edits, and the hash of the version that they were made to. */
  key: string;
  parentHash: string;
  /** The edits, with long texts cut. */
  edits: Edit[];
  /** The cases that its screen or its race tried, and how many got better and worse. Null when it was not scored. */
  tally: { cases: number; fixed: number; broken: number } | null;
  /** A few training cases that were tried with the edits. */
  seen: Sighting[];
};

/** What an `auto` search remembers in order to tell the optimizer. It is empty at the start. */
export type Memory = {
  /** The latest training cases that passed. */
  passing?: Sighting[] | undefined;
  /** Cases that fail now, each with a version that passed it. */
  relapses?: Sighting[] | undefined;
  /** The latest lessons, oldest first. */
  lessons?: Lesson[] | undefined;
};

/** Notes that these cases were tried on a version, and which of them passed. */
export function rememberPasses<Kept extends Memory>(
  memory: Kept,
  hash: string,
  { passed, failed }: { passed: readonly string[]; failed: readonly string[] },
): Kept {
  const tried = new Set([...passed, ...failed]);
  const others = (memory.passing ?? []).filter(({ caseId }) => !tried.has(caseId));
  const passing = [...others, ...passed.map((caseId) => ({ caseId, hash }))];
  const relapses = [
    ...(memory.relapses ?? []).filter(({ caseId }) => !passed.includes(caseId)),
    ...(memory.passing ?? []).filter(({ caseId }) => failed.includes(caseId)),
  ];
  return {
    ...memory,
    passing: passing.slice(-PASSES_REMEMBERED),
    relapses: relapses.slice(-RELAPSES_REMEMBERED),
  };
}

const shortened = ({ op, target, file, find, text, reason }: Edit): Edit => ({
  ...{ op, target, ...(file !== undefined && { file }) },
  ...{ find: excerpt(find, FIND_CHARS), reason: excerpt(reason, REASON_CHARS), cases: [] },
  // A description is kept whole, since its lesson is found by its text.
  text: excerpt(text, target === "description" ? LIMITS.descriptionChars : TEXT_CHARS),
});

/** Adds a lesson, in place of an earlier one on the same edits. When there are too many, those of screens go first. */
export function rememberLesson<Kept extends Memory>(memory: Kept, lesson: Omit<Lesson, "key">): Kept {
  const key = batchKey(lesson.edits);
  const earlier = (memory.lessons ?? []).filter((each) => each.key !== key || each.fate === "kept");
  const older = earlier.slice(0, LESSONS_REMEMBERED / 2);
  const dropped =
    earlier.length >= LESSONS_REMEMBERED && (older.find(({ fate }) => fate === "screened-out") ?? older[0]);
  const lessons = earlier.filter((each) => each !== dropped);
  return { ...memory, lessons: [...lessons, { ...lesson, key, edits: lesson.edits.map(shortened) }] };
}
