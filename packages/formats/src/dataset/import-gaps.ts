import type { Warning } from "../dataset-types";
import { mayHoldOptions } from "./choices/roles";
import { bareName, keyOf, PASSAGE_KEYS } from "./names";
import { speaksOfNeeds } from "./needs";
import { quoteAll } from "./warnings";

/** Something that a stored dataset's cases lack and its file had. `cases` is how many lack it, where that is known. */
export type ImportGap = { lacks: string; cases: number | "all" | null };

const WHOLE_FILE: Record<string, ImportGap> = {
  "defaults-unread": { lacks: "the variables and assertions of “defaultTest”", cases: "all" },
  "prompt-unused": { lacks: "the config's prompt", cases: "all" },
  "weights-unused": { lacks: "the weights and thresholds of their checks", cases: null },
  "was-partly-graded": { lacks: "the checks that could not be run", cases: null },
};

/** promptfoo's `options` holds settings, so that name alone proves nothing. */
const isNeeded = (key: string): boolean =>
  speaksOfNeeds(key) || PASSAGE_KEYS.includes(key) || (key !== "options" && mayHoldOptions(key));

/**
 * What 0.1.0 dropped from a file's cases, going by one of the warnings that it stored with them. It did not record which
 * cases it dropped something from. Null for any other warning.
 */
export function importGapOf({ code, message }: Warning): ImportGap | null {
  if (code === "partly-graded") {
    const rows = /^([\d,]+) rows?:/.exec(message)?.[1];
    return {
      lacks: "the checks that could not be run",
      cases: rows ? Number(rows.replaceAll(",", "")) : null,
    };
  }
  if (code !== "unused-columns") return WHOLE_FILE[code] ?? null;
  const names = [...message.matchAll(/“([^”]*)”/g)].map(([, name = ""]) => name);
  const needed = names.filter((name) => isNeeded(keyOf(bareName(name))));
  // The current reader ends this warning with advice. The columns that it names were left out on purpose.
  if (needed.length === 0 || /(?:”|more)\. \w/.test(message)) return null;
  return { lacks: `what the file had under ${quoteAll(needed)}`, cases: null };
}
