import { counted } from "@whetstone/core/wording";

/** "50 of 400 cases", or "12 cases" when the page holds them all. */
export function shownOf(shown: number, total: number, noun: string, plural?: string): string {
  return `${shown < total ? `${shown} of ` : ""}${counted(total, noun, plural)}`;
}
