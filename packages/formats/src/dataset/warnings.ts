import { excerpt } from "@whetstone/core";

import type { Warning } from "../dataset-types";

const MOST_LINES = 100;

/** Some messages quote a row, so one code could otherwise have as many messages as the file has rows. */
const MOST_OF_ONE_CODE = 20;
const MORE = "There are more warnings of the same kind as those above.";

export type Notice = Omit<Warning, "lines">;

/** Gathers one warning for each kind of thing, however many rows show it. */
export class Warnings {
  private readonly found = new Map<string, Notice & { lines: Set<number> }>();

  private readonly messages = new Map<string, number>();

  add({ code, message }: Notice, line?: number): void {
    const count = this.messages.get(code) ?? 0;
    const fits = count < MOST_OF_ONE_CODE || this.found.has(message);
    const key = fits ? message : code;
    let entry = this.found.get(key);
    if (!entry) {
      entry = { code, message: fits ? message : MORE, lines: new Set() };
      this.found.set(key, entry);
      this.messages.set(code, count + 1);
    }
    if (line !== undefined) entry.lines.add(line);
  }

  list(): Warning[] {
    return [...this.found.values()].map(({ code, message, lines }) => {
      if (lines.size === 0) return { code, message };
      const count = lines.size === 1 ? "1 row" : `${lines.size.toLocaleString("en-US")} rows`;
      const first = [...lines].sort((a, b) => a - b).slice(0, MOST_LINES);
      return { code, message: `${count}: ${message}`, lines: first };
    });
  }
}

/** A user's text inside a message. */
export function quote(text: string): string {
  return `“${excerpt(text, 60)}”`;
}

export function quoteAll(texts: readonly string[]): string {
  const shown = texts.slice(0, 10).map(quote).join(", ");
  return texts.length > 10 ? `${shown} and ${texts.length - 10} more` : shown;
}

export const REPEATED_KEY = {
  code: "repeated-key",
  message: "A key is given twice, so its last value was used.",
};
