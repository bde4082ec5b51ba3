import type { Failure } from "../trials/evaluators/failure";

const OUR_TAGS =
  /<(?=\/?(?:case|input|context|answer|feedback|observed_failure|desired_behavior|failing_cases|skill|guidance|objective|query|queries|description|attempts?|rivals?|weaknesses)\b)/gi;

/** The prompt of an agent's run has these tags too. */
const WORK_TAGS =
  /<(?=\/?(?:files?|file_list|transcript|attached|replies|read|score|batch|rejected_edits|skipped_edits)\b)/gi;

/** Escapes a text that goes into the prompt of an agent's run. */
export const quoted = (text: string): string => text.replace(WORK_TAGS, "&lt;").replace(OUR_TAGS, "&lt;");

/** The text that `quoted` was given, unless that had such an escape of its own. */
export const unquoted = (text: string): string =>
  text.replace(/&lt;(\/?\w+)/g, (whole, name) => (quoted(`<${name}`) === whole ? `<${name}` : whole));

/** Wraps a text in a tag, and escapes it so that it cannot close the tag and pose as the rest of the prompt. */
export function tag(name: string, text: string | undefined): string[] {
  return text === undefined ? [] : [`<${name}>${text.replace(OUR_TAGS, "&lt;")}</${name}>`];
}

/** Some blocks in a tag, after a line that says what they are. With no blocks, it is left out. */
export function section(name: string, lead: string, blocks: readonly string[]): string[] {
  return blocks.length === 0 ? [] : [[`<${name}>`, lead, ...blocks, `</${name}>`].join("\n")];
}

/** Says which text gave an answer, when that is not the text in the prompt. */
export function answerFrom({ from }: Pick<Failure, "from">): string[] {
  if (from === undefined) return [];
  const text =
    typeof from === "object"
      ? `the text as it was before the edits of epoch ${from.beforeEpoch}`
      : { "another-version": "another version of the text", "earlier-run": "the text of an earlier run" }[
          from
        ];
  return [`<result_from>${text}</result_from>`];
}

/** Those of the blocks that fit in `room` characters, one to a line. */
export function fitting(blocks: readonly string[], room: number): string[] {
  let left = room;
  return blocks.filter((block) => {
    if (block.length + 1 > left) return false;
    left -= block.length + 1;
    return true;
  });
}
