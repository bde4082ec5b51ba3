import type { AnswerWithEdits } from "../../search/hindsight";
import { fitting, quoted, section, tag } from "../../search/prompt-text";
import type { ProposerInput } from "../../search/proposer";
import { documentBlocks } from "../../skill/documents";
import { batchKey } from "../../skill/edits/bans";
import type { Edit } from "../../skill/edits/edit";
import { middleCut } from "../../text";
import type { Failure } from "../../trials/evaluators/failure";
import { aroundFailure } from "./around-failure";
import { findingOf, notes } from "./notes";

const HISTORY_SHARE = 1 / 4;
const NOTES_SHARE = 1 / 10;
const PART_CHARS = 400;
/** Only the latest rejections come with answers, since each takes about as much room as three failing cases. */
const BATCHES_WITH_ANSWERS = 6;

const editLine = ({ op, target, file, find, text }: Edit): string =>
  JSON.stringify({ op, target, file, find, text });

function answerBlock(given: AnswerWithEdits, failures: readonly Failure[]): string {
  const { testCase, answer, feedback, passed, work, whole } = given;
  // Without this, the optimizer would blame the edits for an answer that they did not change.
  const isSame = failures.some(
    (each) => each.testCase.id === testCase.id && each.answer === answer && each.feedback === feedback,
  );
  const result = passed ? "passed" : isSame ? "failed with the same answer as above" : "failed";
  const part = (name: string, text: string): string[] => tag(name, quoted(middleCut(text, PART_CHARS)));
  return [
    `<with_edit id=${JSON.stringify(testCase.id)} edits="${whole ? "all" : "some"}" result="${result}">`,
    ...part("input", testCase.input),
    ...(work?.brief ? part("transcript", work.aroundFailure ?? work.brief) : []),
    ...tag("answer", quoted(aroundFailure(answer, PART_CHARS, feedback))),
    ...(passed ? [] : part("feedback", feedback)),
    "</with_edit>",
  ].join("\n");
}

/** What came of earlier edits: those that were kept, those that were rejected, and those that could not be applied. */
export function history({
  rejected,
  skipped,
  config,
  documents,
  rights,
  hindsight,
  failures,
}: ProposerInput): string[] {
  // An edit repeats the text of the file that it changes.
  const lineOf = (edit: Edit): string => (rights ? quoted(editLine(edit)) : editLine(edit));
  // A count keeps the list short, and tells a model that it is repeating itself.
  const repeats = new Map<string, { key: string; times: number }>();
  for (const batch of rejected) {
    const lines = batch.map(lineOf).join("\n");
    repeats.set(lines, { key: batchKey(batch), times: (repeats.get(lines)?.times ?? 0) + 1 });
  }
  const batches = Array.from(repeats, ([lines, { key, times }], index) => {
    const answered = index >= repeats.size - BATCHES_WITH_ANSWERS;
    const lesson = hindsight?.lessons.findLast((each) => each.key === key);
    return [
      `<batch${times > 1 ? ` times_rejected="${times}"` : ""}>`,
      lines,
      ...(lesson
        ? [findingOf(lesson), ...(answered ? lesson.answers.map((each) => answerBlock(each, failures)) : [])]
        : []),
      "</batch>",
    ].join("\n");
  });
  const skips = skipped.map(({ edit, why }) => `${lineOf(edit)} ${why}`);
  // If the prompt is small, keep only the latest entries, so that the history does not crowd out the failing cases.
  const free = config.maxPromptChars - documentBlocks(documents).length;
  const room = free * HISTORY_SHARE;
  const toldBatches = fitting(batches.toReversed(), room).reverse();
  const toldSkips = fitting(skips.toReversed(), room - toldBatches.join("\n").length).reverse();
  const lead = hindsight
    ? `These were tested and not kept. Each with_edit is an answer that was given with all or some of its batch in the text${hindsight.held.length > 0 ? ", and without new_edits" : ""}. If the idea was good, mend it. Otherwise propose something else.`
    : "Each batch was tested and did not help. Propose something else.";
  const held = fitting(hindsight?.held.map(lineOf) ?? [], free * NOTES_SHARE);
  return [
    ...(hindsight ? notes(hindsight, new Set(rejected.map(batchKey)), free * NOTES_SHARE) : []),
    ...section(
      "new_edits",
      `The edits of epoch ${hindsight?.epoch} so far. They are already in the text above.`,
      held,
    ),
    ...section("rejected_edits", lead, toldBatches),
    ...section("skipped_edits", "These could not be applied, for the reason given.", toldSkips),
  ];
}
