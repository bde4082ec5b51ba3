import { batchKey } from "../skill/edits/bans";
import type { Edit } from "../skill/edits/edit";
import type { Failure } from "../trials/evaluators/failure";
import type { SearchContext } from "./config";
import type { Lesson } from "./memory";
import { type Recalled, recall } from "./recall";
import type { SearchState } from "./state";

/** `whole` is false for an answer that was given with only some of the edits, as in the screen of one. */
export type AnswerWithEdits = Recalled & { whole: boolean };

/** What an `auto` search has learned so far. Every case and answer in it is from the training split. */
export type Hindsight = {
  epoch: number;
  /** Edits of this epoch that have passed their screens. They are in the documents that the optimizer is shown. */
  held: readonly Edit[];
  /** Training cases that passed when they were last tried. */
  passing: readonly Failure[];
  /** Oldest first. Only edits that were rejected for the present best version have their `answers`. */
  lessons: readonly (Lesson & { answers: readonly AnswerWithEdits[] })[];
};

/** The documents that the optimizer is shown: the best version with the held edits. */
export type Shown = { hash: string; held: readonly Edit[] };

/** The epoch in which kept edits replaced this version. */
function replacedIn({ lessons }: SearchState["search"], hash: string | undefined): number | undefined {
  return lessons?.findLast(({ fate, parentHash }) => fate === "kept" && parentHash === hash)?.epoch;
}

/** Marks a failing case that an earlier best version passed. */
export function withRelapse(failure: Failure, { search }: SearchState): Failure {
  const passed = search.relapses?.findLast(({ caseId }) => caseId === failure.testCase.id);
  const passedBefore = replacedIn(search, passed?.hash);
  return passedBefore === undefined ? failure : { ...failure, passedBefore };
}

/** Marks an answer that the shown documents did not give, with the version that gave it. */
export function dated<Answer extends Failure>(
  answer: Answer,
  { best, search }: SearchState,
  { epoch }: SearchContext,
  shown: Shown,
): Answer {
  const { hash } = answer;
  if (hash === undefined || hash === shown.hash) return answer;
  if (hash === best.hash) return { ...answer, from: { beforeEpoch: epoch } };
  const beforeEpoch = replacedIn(search, hash);
  return { ...answer, from: beforeEpoch === undefined ? "another-version" : { beforeEpoch } };
}

export async function hindsightOf(
  state: SearchState,
  context: SearchContext,
  shown: Shown,
  hashWith: (edits: readonly Edit[]) => string,
): Promise<Hindsight> {
  const { passing = [], lessons = [] } = state.search;
  const rejected = new Map(state.rejected.map((batch) => [batchKey(batch), batch]));
  const told: Hindsight["lessons"][number][] = [];
  for (const lesson of lessons) {
    const batch = rejected.get(lesson.key);
    const answers = batch ? await recall(context, lesson.seen) : [];
    const hash = batch && hashWith(batch);
    told.push({ ...lesson, answers: answers.map((answer) => ({ ...answer, whole: answer.hash === hash })) });
  }
  const passes = (await recall(context, passing)).filter(({ passed }) => passed);
  return {
    epoch: context.epoch,
    held: shown.held,
    passing: passes.map((pass) => dated(pass, state, context, shown)),
    lessons: told,
  };
}
