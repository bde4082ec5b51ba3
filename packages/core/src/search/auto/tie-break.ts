import type { Case } from "../../cases/case";
import { likenessTo } from "../../cases/likeness";
import type { Edit } from "../../skill/edits/edit";
import { GROUP_CASES } from "./rules";

/** Only this many cases are compared with the edits', which bounds the time. */
const MOST_COMPARED = 400;

/**
 * One group of the `spare` cases: those most like the training cases that the edits cite, each edit choosing in turn.
 * An edit for a rare kind of case changes few of the others, so these are the cases that can show whether it works.
 */
export function tieBreakers(edits: readonly Edit[], train: readonly Case[], spare: readonly Case[]): Case[] {
  const choices = spare.slice(0, MOST_COMPARED);
  const likeness = likenessTo(choices.map(({ input }) => input));
  const rankings = edits.map(({ cases }) => {
    const scores = train.filter(({ id }) => cases.includes(id)).map(({ input }) => likeness(input));
    return choices
      .map((choice, index) => ({ choice, score: scores.reduce((sum, each) => sum + (each[index] ?? 0), 0) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  });
  const inTurn = Array.from({ length: GROUP_CASES }, (_, place) =>
    rankings.flatMap((ranking) => ranking[place]?.choice ?? []),
  );
  return [...new Set(inTurn.flat())].slice(0, GROUP_CASES);
}
