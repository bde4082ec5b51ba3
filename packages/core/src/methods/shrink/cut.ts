import type { Documents } from "../../skill/documents";
import { applyEdits } from "../../skill/edits/apply";
import type { AppliedEdit } from "../../skill/edits/edit";
import type { FileRights } from "../../skill/files";
import type { Cut, Part } from "./progress";

/** A section's text after its headings. */
export const proseOf = (original: string, { start, end, headings }: Part): string =>
  original.slice(headings.at(-1)?.end ?? start, end).replace(/^\s*\n/, "");

/** What is left of each section after the cuts. */
function textsOf(original: string, parts: readonly Part[]): string[] {
  return parts.map(({ start, end, cut, headings }, index) => {
    if (cut === null) return original.slice(start, end);
    const isNeeded = ({ through }: Part["headings"][number]): boolean =>
      parts.slice(index, through + 1).some((part) => part.cut?.kind !== "removed");
    const kept = headings.filter(isNeeded).map((heading) => original.slice(heading.start, heading.end));
    return [...kept, ...(cut.kind === "removed" ? [] : [cut.text])].join("\n\n");
  });
}

/** The original body with these cuts. Text that is not cut stays exactly as it was. */
export function bodyWith(original: string, parts: readonly Part[]): string {
  let [body, gap] = ["", ""];
  for (const [index, text] of textsOf(original, parts).entries()) {
    const after = original.slice(parts[index]?.end, parts[index + 1]?.start);
    if (text !== "") [body, gap] = [body + gap + text, after];
    // A blank line stays, so that a paragraph does not run into the list before it.
    else if (body !== "" && !/\n\s*\n/.test(gap)) gap = after;
  }
  return original.slice(0, parts[0]?.start) + body + original.slice(parts.at(-1)?.end ?? original.length);
}

export type Shortened = { documents: Documents; edits: AppliedEdit[] };

type Source = { original: string; best: Documents; parts: readonly Part[]; rights: FileRights | undefined };

function lineOfFirstChange(before: string, after: string): number {
  const lines = after.split("\n");
  return (
    Math.max(
      0,
      before.split("\n").findIndex((line, index) => line !== lines[index]),
    ) + 1
  );
}

function reasonFor({ title }: Part, cut: Cut): string {
  if (cut.kind === "moved") return `Moves the section ${title} to ${cut.file}.`;
  return `${cut.kind === "removed" ? "Removes" : "Condenses"} the section ${title}.`;
}

/** The best version with one more cut. A text in its place says why the cut cannot be made. */
export function shortened(
  { original, best, parts: before, rights }: Source,
  part: Part,
  cut: Cut,
): Shortened | string {
  const parts = before.map((each) => (each === part ? { ...each, cut } : each));
  const documents = { ...best, skill: bodyWith(original, parts) };
  const [whole, prose] = [original.slice(part.start, part.end), proseOf(original, part)];
  const shared = { target: "skill" as const, reason: reasonFor(part, cut), cases: [] };
  const line = lineOfFirstChange(best.skill, documents.skill);
  if (cut.kind === "removed") {
    const keepsHeading = textsOf(original, parts)[before.indexOf(part)] !== "";
    return {
      documents,
      edits: [{ ...shared, op: "delete", find: keepsHeading ? prose : whole, text: "", line }],
    };
  }
  const edit = { ...shared, op: "replace" as const, find: prose, text: cut.text, line };
  if (cut.kind === "condensed") return { documents, edits: [edit] };
  const filed = applyEdits(
    documents,
    [{ ...shared, op: "add", file: cut.file, find: "", text: whole }],
    ["skill"],
    rights,
  );
  return filed.skipped[0]?.why ?? { documents: filed.documents, edits: [edit, ...filed.applied] };
}
