import type { Documents } from "./documents";

const CHARS_A_TOKEN = 4;

/** About how many tokens a text has. Each model counts in its own way, so this goes by the text's length. */
export const tokensIn = (text: string): number => Math.round(text.length / CHARS_A_TOKEN);

/** About how many tokens a skill's body and guidance add to a prompt. */
export const skillTokens = ({ skill, guidance }: Pick<Documents, "skill" | "guidance">): number =>
  tokensIn(skill + (guidance ?? ""));
