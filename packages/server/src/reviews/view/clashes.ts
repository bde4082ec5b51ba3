import type { OpenMerge } from "../merging";
import { type FolderFile, linesOf } from "../model/folder";
import type { Choice, Clash } from "../model/merge";
import { clip } from "./edits";
import { describeFile } from "./remarks";

/** How many clashes are shown at a time. The rest appear as these are settled. */
const CLASHES_AT_ONCE = 10;
const CONTEXT_CHARS = 500;

/** `about` describes a side of a clash over a whole file. */
type Side = { text: string; clipped: boolean; about: string | null };

type ClashView = Pick<Clash, "key" | "path"> & {
  number: number;
  line: number | null;
  above: string;
  below: string;
  /** The text that both sides changed. */
  was: string;
  mine: Side;
  theirs: Side;
  /** False when a side is binary, or too long to show whole. */
  writable: boolean;
  choice: Choice | null;
};

export type MergeView = Pick<OpenMerge, "kind"> & {
  version: { id: string; number: number };
  total: number;
  unsettled: number;
  /** The first few unsettled clashes, and the last few settled ones. */
  clashes: ClashView[];
};

function viewClash(clash: Clash, index: number, choice: Choice | null): ClashView {
  const { key, path, texts } = clash;
  const about = (file: FolderFile | undefined): string =>
    file ? `The file is ${describeFile(file)}.` : "The file is removed.";
  const sideOf = (side: "mine" | "theirs"): Side => ({
    ...clip(texts[side]),
    about: clash.kind === "file" ? about(clash.files[side]) : null,
  });
  const [mine, theirs] = [sideOf("mine"), sideOf("theirs")];
  const files = clash.kind === "file" ? [clash.files.mine, clash.files.theirs] : [];
  const { line = null, above = "", below = "" } = clash.kind === "lines" ? clash : {};
  return {
    ...{ number: index + 1, key, path, line, mine, theirs, choice, was: clip(texts.ancestor).text },
    above: clip(above.slice(-CONTEXT_CHARS)).text,
    below: clip(below, CONTEXT_CHARS).text,
    writable: !mine.clipped && !theirs.clipped && files.every((file) => !file || linesOf(file)),
  };
}

export function viewMerge({ kind, version, clashes, choices }: OpenMerge): MergeView {
  const unsettled = clashes.filter(({ key }) => !choices[key]);
  const settled = clashes.filter(({ key }) => choices[key]);
  const listed = new Set([...unsettled.slice(0, CLASHES_AT_ONCE), ...settled.slice(-CLASHES_AT_ONCE)]);
  return {
    ...{ kind, total: clashes.length, unsettled: unsettled.length },
    version: { id: version.id, number: version.number },
    clashes: clashes.flatMap((clash, index) =>
      listed.has(clash) ? viewClash(clash, index, choices[clash.key] ?? null) : [],
    ),
  };
}
