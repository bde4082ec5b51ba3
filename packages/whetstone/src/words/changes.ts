import { excerpt, type RunState } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { changedFilesOf } from "@whetstone/formats";
import { diffRows } from "@whetstone/formats/diff";

const MOST_LINES = 12;
const LINE_CHARS = 160;

function describeFile(name: string, before: string | null, after: string): string[] {
  const lines = diffRows(before ?? "", after).flatMap((row) => {
    const side = (sign: string, other: "added" | "removed"): string =>
      `  ${sign} ${excerpt(row.spans.flatMap(({ change, text }) => (change === other ? [] : text)).join(""), LINE_CHARS)}`;
    if (!row.changed) return [];
    return [
      ...(row.before === null ? [] : [side("-", "added")]),
      ...(row.after === null ? [] : [side("+", "removed")]),
    ];
  });
  const more = lines.length - MOST_LINES;
  return [
    `${before === null ? "Added" : "Changed"} ${name}:`,
    ...lines.slice(0, MOST_LINES),
    ...(more > 0 ? [`  And ${counted(more, "more line")}.`] : []),
  ];
}

/** The lines that the best version changes, file by file. It is for an agent's run, where they may be in any file. */
export function describeChanges({ config, original, best }: RunState): string[] {
  if (config.harness !== "agent" || config.method === null) return [];
  return [
    { path: "SKILL.md", before: original.documents.skill, after: best.documents.skill },
    { path: "the guidance", before: original.documents.guidance ?? "", after: best.documents.guidance ?? "" },
    ...changedFilesOf(best),
  ].flatMap(({ path, before, after }) => (before === after ? [] : describeFile(path, before, after)));
}
