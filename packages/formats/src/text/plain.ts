import { storable } from "@whetstone/core";

import type { Warning } from "../dataset-types";
import { toLf } from "./lines";

/** Normalizes text to LF line ends, and replaces the characters that Postgres cannot store. */
export function plain(text: string): string {
  return storable(toLf(text));
}

export const UNSTORABLE = {
  code: "unstorable-characters",
  message: "NUL bytes or broken Unicode characters cannot be stored, so each was read as “\uFFFD”.",
} satisfies Warning;

/** The lines in which `plain` replaces a character. */
export function unstorableLines(text: string): number[] {
  if (storable(text) === text) return [];
  return toLf(text)
    .split("\n")
    .flatMap((line, index) => (storable(line) === line ? [] : [index + 1]));
}
