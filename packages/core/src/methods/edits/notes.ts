import { groupBy } from "../../group-by";
import { counted } from "../../numbers";
import type { Hindsight } from "../../search/hindsight";
import type { Lesson } from "../../search/memory";
import { fitting, quoted, section } from "../../search/prompt-text";
import type { Edit } from "../../skill/edits/edit";

const ENDINGS: Record<Lesson["fate"], string> = {
  kept: "kept",
  rejected: "lost the test on other cases",
  "not-shown": "not shown to help or harm",
  "screened-out": "did not fix the failures meant",
  "broke-cases": "broke cases that had passed",
};
const VERBS: Record<Edit["op"], string> = { add: "Adding to", replace: "Rewording", delete: "Deleting from" };

/** What the test of some edits found, in one or two sentences. */
export function findingOf({ fate, tally }: Lesson): string {
  if (!tally) return "It was not scored.";
  if (fate === "screened-out") {
    return `It improved ${tally.fixed} of the ${counted(tally.cases, "failing case")} that it was tried on.`;
  }
  if (fate === "broke-cases") {
    return `It fixed ${counted(tally.fixed, "case")}, but broke ${tally.broken} that had passed. Narrow it, or propose it again if the gain is worth that.`;
  }
  const figures = `In a test on ${counted(tally.cases, "case")}, it fixed ${tally.fixed} and broke ${tally.broken}.`;
  return fate === "not-shown"
    ? `${figures} That is too little to tell, so you may propose it again.`
    : figures;
}

/** For each kind of edit, such as adding to a reference, how its tests have ended. One kind alone compares nothing. */
function byKind(lessons: readonly Lesson[]): string[] {
  const tested = lessons.flatMap(({ edits, fate }) => edits.map((edit) => ({ ...edit, fate })));
  const kinds = groupBy(tested, ({ op, target, file }) => `${VERBS[op]} ${file ?? `the ${target}`}`);
  if (kinds.size < 2) return [];
  return Array.from(kinds, ([kind, edits]) => {
    const byFate = groupBy(edits, ({ fate }) => fate);
    const counts = Array.from(byFate, ([fate, { length }]) => `${length} ${ENDINGS[fate]}`);
    return quoted(`${kind}: ${counts.join(", ")}.`);
  });
}

function noteBlock(lesson: Lesson): string {
  const lines = lesson.edits.map(({ op, file, find, text, reason }) =>
    quoted(
      JSON.stringify({ op, file, find: op === "add" ? undefined : find, text, reason: reason || undefined }),
    ),
  );
  const head = `<note epoch="${lesson.epoch}" result="${ENDINGS[lesson.fate]}">`;
  return [head, ...lines, findingOf(lesson), "</note>"].join("\n");
}

/** What helped and harmed in the whole search, in at most `room` characters. `told` has the keys of edits that are shown elsewhere. */
export function notes({ lessons }: Hindsight, told: ReadonlySet<string>, room: number): string[] {
  const lead =
    "Notes from this search, oldest first, with long texts cut. Only the kept edits are in the text. Write more of the kinds that were kept, and work out why the others failed.";
  const kinds = fitting(byKind(lessons), room / 4);
  const blocks = lessons.filter(({ key, fate }) => fate === "kept" || !told.has(key)).map(noteBlock);
  const latest = fitting(blocks.toReversed(), room - lead.length - kinds.join("\n").length).reverse();
  return section("notes", lead, [...latest, ...kinds]);
}
