import { InputError } from "../errors";
import type { Documents } from "../skill/documents";
import { SEARCH_OPTIONS, type SearchConfig } from "./config";

/** The default size leaves this much room beyond the skill's text, for the failing cases and the rejected edits. */
const DEFAULT_ROOM_CHARS = 50_000;
/** At least this share of the optimizer's prompt must be left once the skill's text is in it. */
const LEAST_ROOM_SHARE = 1 / 5;

const charsOf = ({ skill, guidance }: Documents): number => skill.length + (guidance?.length ?? 0);

/** The size of the optimizer's prompt when nobody has chosen one. It grows with a large skill. */
export function defaultPromptChars(documents: Documents): number {
  const chars = charsOf(documents);
  const room = Math.max(DEFAULT_ROOM_CHARS, Math.ceil(chars / 2));
  return Math.max(SEARCH_OPTIONS.maxPromptChars.default, chars + room);
}

/** Refuses a prompt size that the documents would fill, since the optimizer could then learn from no failure. */
export function assertRoomForFailures(config: SearchConfig, documents: Documents): void {
  const { maxPromptChars } = config;
  const chars = charsOf(documents);
  if (chars <= maxPromptChars * (1 - LEAST_ROOM_SHARE)) return;
  const [has, size, needed] = [chars, maxPromptChars, 2 * chars].map((count) =>
    count.toLocaleString("en-US"),
  );
  throw new InputError(
    `The skill and its guidance have ${has} characters, so an optimizer's prompt of ${size} has too little room for failing cases. Raise the prompt size (--max-prompt-chars) to about ${needed}, or leave it at its default.`,
  );
}
