const OUR_TAGS =
  /<(?=\/?(?:case|input|context|answer|feedback|observed_failure|desired_behavior|failing_cases|skill|guidance|objective|query|queries|description|attempts?|rivals?|weaknesses)\b)/gi;

/** Wraps a text in a tag, and escapes it so that it cannot close the tag and pose as the rest of the prompt. */
export function tag(name: string, text: string | undefined): string[] {
  return text === undefined ? [] : [`<${name}>${text.replace(OUR_TAGS, "&lt;")}</${name}>`];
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
