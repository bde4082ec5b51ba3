import { inHashOrder } from "../hash";
import { FEWEST_CASES_TO_SEAL, MOST_CASES_TO_FOLD } from "../limits";
import { type Case, inputKey, isRunnable, type Questions } from "./case";
import { type Group, groupByQuestion, groupOf, hasInput } from "./groups";

type History = {
  /** Inputs that are already marked as sealed. */
  marked: ReadonlySet<string>;
  /** Inputs that some run has used for training or validation, and their copies. */
  used: ReadonlySet<string>;
  /** Inputs that are sealed in an earlier version or in another dataset, and their copies. */
  sealedBefore: ReadonlySet<string>;
};

/** The cases of a group that are marked as sealed, or whose input the dataset's author sealed. */
function sealedIn({ cases, split }: Group, marks: ReadonlySet<string>): Case[] {
  const chosen =
    split === "sealed" ? new Set(cases.filter((each) => each.split === split).map(inputKey)) : null;
  return cases.filter((each) => marks.has(inputKey(each)) || chosen?.has(inputKey(each)));
}

export type Sides = {
  /** The questions of which every case is sealed. */
  sealed: Group[];
  /** The other questions, without any case that is sealed. */
  open: Group[];
  /** Sealed cases that have an unsealed copy. They are no evidence for a verdict, and are not trained on either. */
  exposed: Case[];
};

export function separateSealed(groups: readonly Group[], marks: ReadonlySet<string>): Sides {
  const sides: Sides = { sealed: [], open: [], exposed: [] };
  for (const group of groups) {
    const sealed = sealedIn(group, marks);
    if (sealed.length === 0) sides.open.push(group);
    else if (sealed.length === group.cases.length) sides.sealed.push(group);
    else {
      const exposed = new Set(sealed);
      for (const testCase of sealed) sides.exposed.push(testCase);
      sides.open.push(
        groupOf(
          group.key,
          group.cases.filter((each) => !exposed.has(each)),
        ),
      );
    }
  }
  return sides;
}

/** The questions that the author sealed, unless the author also put a rewording of one in another split. */
export function sealedByAuthor(groups: readonly Group[]): Group[] {
  return groups.filter((group) => {
    if (group.split !== "sealed") return false;
    const sealed = new Set(sealedIn(group, new Set()));
    return group.cases.every((each) => sealed.has(each) || each.split === undefined);
  });
}

export function inputKeysOf(groups: readonly Group[]): Set<string> {
  return new Set(groups.flatMap(({ cases }) => cases.map(inputKey)));
}

/**
 * Chooses the questions to mark as sealed. In a dataset that is large enough to seal, questions that were sealed before
 * stay sealed, as long as half of the dataset stays unsealed. The rest are the author's `test` cases, or else the
 * questions with the lowest hashes, until a fifth is sealed. The seed plays no part, so nobody can try seeds until the
 * verdict is a good one.
 */
export function questionsToSeal(
  groups: readonly Group[],
  { marked, used, sealedBefore }: History,
  sealsFifth = true,
): Group[] {
  const isMarked = ({ cases }: Group): boolean => cases.every((each) => marked.has(inputKey(each)));
  const unused = groups.filter((group) => !isMarked(group) && !hasInput(group, used));
  const chosen = sealedByAuthor(unused);
  const free = inHashOrder(
    unused.filter(({ split }) => split === undefined),
    ({ key }) => key,
  );
  const taken = groups.filter(isMarked).length + chosen.length;
  // Sealing a new wording of a sealed question takes no question away from the unsealed ones, so it is always allowed.
  const before = free.filter((group) => hasInput(group, sealedBefore));
  const reworded = before.filter((group) => hasInput(group, marked));
  const tooFew = groups.length < FEWEST_CASES_TO_SEAL;
  const room = tooFew ? 0 : Math.max(0, Math.floor(groups.length / 2) - taken - reworded.length);
  const kept = [...reworded, ...before.filter((group) => !hasInput(group, marked)).slice(0, room)];
  if (tooFew || !sealsFifth || groups.some(({ split }) => split === "sealed")) {
    return [...chosen, ...kept];
  }
  const wanted = Math.max(0, Math.round(groups.length / 5) - taken - kept.length);
  return [...kept, ...free.filter((group) => !hasInput(group, sealedBefore)).slice(0, wanted)];
}

/**
 * The input keys to mark as sealed. All the wordings of a question are marked together. A set that is small enough for
 * folds needs no sealed fifth.
 */
export function chooseSealed(cases: readonly Case[], questions: Questions, history: History): string[] {
  const groups = groupByQuestion(cases.filter(isRunnable), questions);
  const sealed = questionsToSeal(groups, history, groups.length > MOST_CASES_TO_FOLD);
  return [...inputKeysOf(sealed)].filter((key) => !history.marked.has(key));
}

/** The cases that these marks keep sealed, for showing a dataset before any run is planned on it. */
export function sealedAmong(
  cases: readonly Case[],
  questions: Questions,
  { marks, used }: Record<"marks" | "used", ReadonlySet<string>>,
): { sealed: Set<Case>; exposed: number; unusedQuestions: number } {
  const { sealed, exposed } = separateSealed(groupByQuestion(cases.filter(isRunnable), questions), marks);
  return {
    sealed: new Set(sealed.flatMap((group) => group.cases)),
    exposed: exposed.length,
    unusedQuestions: sealed.filter((group) => !hasInput(group, used)).length,
  };
}
