import { instructionsOf } from "@whetstone/core/changes";
import { isEarlier } from "@whetstone/core/rules";
import { otherFrontmatter, readDocuments } from "@whetstone/formats";
import { listPaths } from "@whetstone/formats/package";
import { changedForAgent, changedModes, changedPaths, isTestable } from "../changed-files";
import type { FoundReview } from "../find";
import type { Evidence } from "./evidence";

export type Coverage = Pick<Evidence, "neverRead"> & {
  /** Sentences that say what the verdict does not cover. */
  caveats: string[];
  /** The changed files beside SKILL.md that the verdict's run could use, and those that it could not. */
  covered: string[];
  uncovered: string[];
};

const only = (...caveats: string[]): Coverage => ({ caveats, covered: [], uncovered: [], neverRead: [] });

export function coverageOf(
  review: FoundReview,
  { runs, decisive, covered: given, neverRead, chosenBy }: Evidence,
): Coverage {
  if (!isTestable(review)) {
    return only(
      "The description, the instructions, the guidance and the files that an agent gets are the same, so no run can test this change.",
    );
  }
  const decided = runs.filter(({ paired }) => paired !== null);
  const tested = new Set(decided.filter(({ rules }) => !isEarlier(rules)).map(({ kind }) => kind));
  if (decided.length > 0 && tested.size === 0) {
    return only(
      "This text has a verdict only under earlier grading rules, which could see a gain where there was none. Measure it again under today's rules.",
    );
  }
  if (!decisive) return only();

  const { base } = review;
  const [before, after] = [
    readDocuments(base.bytes, base.guidance),
    readDocuments(review.bytes, review.guidance),
  ];
  const [usable, seen] = [new Set(changedForAgent(review)), new Set(given)];
  const changed = changedPaths(base.files, review.files);
  const unread = changed.filter((path) => usable.has(path) && !seen.has(path));
  const forPeople = changed.filter((path) => !usable.has(path));
  const modes = changedModes(review);
  const why =
    decisive.harness === "agent"
      ? "kept that from its agent, since it could hold answers or a secret."
      : "gave the model no files. To test the whole change, measure it with an agent on task cases.";
  const worse = runs.find((run) => run.verdict === "worse" && run.runNumber !== decisive.runNumber);
  const caveats = [
    worse &&
      `Run ${worse.runNumber} found this same text worse${isEarlier(worse.rules) ? ", under earlier grading rules" : ""}.`,
    chosenBy &&
      `Run ${chosenBy} measured each edit on some of the same cases, and the text was changed afterwards. If edits were chosen by those figures, this verdict is optimistic.`,
    !tested.has("task") &&
      instructionsOf(before) !== instructionsOf(after) &&
      "Only the description was tested. To test the change to the instructions, measure it on task cases.",
    !tested.has("trigger") &&
      before.description !== after.description &&
      "Only the instructions were tested. To test the change to the description, measure it on a trigger set.",
    otherFrontmatter(base.bytes).join() !== otherFrontmatter(review.bytes).join() &&
      "Other keys of the frontmatter changed too, and no run tests those.",
    unread.length > 0 &&
      `The verdict does not cover ${listPaths(unread)}, because run ${decisive.runNumber} ${why}`,
    forPeople.length > 0 && `No run tests ${listPaths(forPeople)}, which an agent is never given.`,
    modes.length > 0 && `No run tests whether a file is executable, which changes for ${listPaths(modes)}.`,
  ].filter((caveat) => typeof caveat === "string");
  const uncovered = new Set([...unread, ...forPeople, ...modes]);
  return {
    caveats,
    neverRead,
    covered: changed.filter((path) => !uncovered.has(path)),
    uncovered: [...uncovered].sort(),
  };
}
