import { batchKey } from "../skill/edits/bans";
import type { Edit } from "../skill/edits/edit";
import type { Failure } from "../trials/evaluators/failure";
import type { SearchContext } from "./config";
import type { Lesson } from "./memory";
import { type Recalled, recall } from "./recall";
import type { SearchState } from "./state";

/** What an `auto` search has learned so far. Every case and answer in it is from the training split. */
export type Hindsight = {
  epoch: number;
  /** Edits of this epoch that have passed their screens. They are in the documents that the optimizer is shown. */
  held: readonly Edit[];
  /** Training cases that passed when they were last tried. */
  passing: readonly Failure[];
  /** Oldest first. Only edits that were rejected for the present best version have their `answers`. */
  lessons: readonly (Lesson & { answers: readonly Recalled[] })[];
};

/** The documents that the optimizer is shown: the best version with the held edits. */
export type Shown = { hash: string; held: readonly Edit[] };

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
  const next = search.lessons?.findLast(({ fate, parentHash }) => fate === "kept" && parentHash === hash);
  return { ...answer, from: next ? { beforeEpoch: next.epoch } : "another-version" };
}

export async function hindsightOf(
  state: SearchState,
  context: SearchContext,
  shown: Shown,
): Promise<Hindsight> {
  const { passing = [], lessons = [] } = state.search;
  const rejected = new Set(state.rejected.map(batchKey));
  const told: Hindsight["lessons"][number][] = [];
  for (const lesson of lessons) {
    told.push({ ...lesson, answers: rejected.has(lesson.key) ? await recall(context, lesson.seen) : [] });
  }
  const passes = (await recall(context, passing)).filter(({ passed }) => passed);
  return {
    epoch: context.epoch,
    held: shown.held,
    passing: passes.map((pass) => dated(pass, state, context, shown)),
    lessons: told,
  };
}
