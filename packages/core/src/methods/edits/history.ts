import { counted } from "../../numbers";
import type { Hindsight } from "../../search/hindsight";
import { fitting, quoted, tag } from "../../search/prompt-text";
import type { ProposerInput } from "../../search/proposer";
import type { Recalled } from "../../search/recall";
import { documentBlocks } from "../../skill/documents";
import { batchKey } from "../../skill/edits/bans";
import type { Edit } from "../../skill/edits/edit";
import { excerpt } from "../../text";

const HISTORY_SHARE = 1 / 4;
const PART_CHARS = 300;

type Lesson = Hindsight["lessons"][number];

const editLine = ({ op, target, file, find, text }: Edit): string =>
  JSON.stringify({ op, target, file, find, text });

const section = (name: string, lead: string, items: string[]): string[] =>
  items.length === 0 ? [] : [[`<${name}>`, lead, ...items, `</${name}>`].join("\n")];

function resultOf({ fate, tally }: Lesson): string {
  if (!tally) return "It could not be scored.";
  if (fate === "screened-out") {
    return `It improved ${tally.fixed} of the ${counted(tally.cases, "failing case")} that it was tried on.`;
  }
  const figures = `In a test on ${counted(tally.cases, "case")}, it fixed ${tally.fixed} and broke ${tally.broken}.`;
  return fate === "not-shown"
    ? `${figures} That is too little to tell, so you may propose it again.`
    : figures;
}

function answerBlock({ testCase, answer, feedback, passed }: Recalled): string {
  const part = (name: string, text: string): string[] => tag(name, quoted(excerpt(text, PART_CHARS)));
  return [
    `<with_edit id=${JSON.stringify(testCase.id)} result="${passed ? "passed" : "failed"}">`,
    ...part("input", testCase.input),
    ...part("answer", answer),
    ...(passed ? [] : part("feedback", feedback)),
    "</with_edit>",
  ].join("\n");
}

/** The edits that were rejected, and those that could not be applied. */
export function history({
  rejected,
  skipped,
  config,
  documents,
  rights,
  hindsight,
}: ProposerInput): string[] {
  // An edit repeats the text of the file that it changes.
  const lineOf = (edit: Edit): string => (rights ? quoted(editLine(edit)) : editLine(edit));
  // A count keeps the list short, and tells a model that it is repeating itself.
  const repeats = new Map<string, { key: string; times: number }>();
  for (const batch of rejected) {
    const lines = batch.map(lineOf).join("\n");
    repeats.set(lines, { key: batchKey(batch), times: (repeats.get(lines)?.times ?? 0) + 1 });
  }
  const batches = Array.from(repeats, ([lines, { key, times }]) => {
    const lesson = hindsight?.lessons.findLast((each) => each.key === key);
    return [
      `<batch${times > 1 ? ` times_rejected="${times}"` : ""}>`,
      lines,
      ...(lesson ? [resultOf(lesson), ...lesson.answers.map(answerBlock)] : []),
      "</batch>",
    ].join("\n");
  });
  const skips = skipped.map(({ edit, why }) => `${lineOf(edit)} ${why}`);
  // If the prompt is small, keep only the latest entries, so that the history does not crowd out the failing cases.
  const room = (config.maxPromptChars - documentBlocks(documents).length) * HISTORY_SHARE;
  const toldBatches = fitting(batches.toReversed(), room).reverse();
  const toldSkips = fitting(skips.toReversed(), room - toldBatches.join("\n").length).reverse();
  const lead = hindsight
    ? "These were tested and not kept. Each with_edit is an answer that was given with those edits in the text. If the idea was good, mend it. Otherwise propose something else."
    : "Each batch was tested and did not help. Propose something else.";
  const held = hindsight?.held.map(lineOf) ?? [];
  return [
    ...section(
      "new_edits",
      `The edits of epoch ${hindsight?.epoch} so far. They are already in the text above.`,
      held,
    ),
    ...section("rejected_edits", lead, toldBatches),
    ...section("skipped_edits", "These could not be applied, for the reason given.", toldSkips),
  ];
}
