import type { CaseFile } from "@whetstone/core";

import { findClash, foldPath, pathFault } from "../../package/names";
import { megabytes } from "../../text/size";
import { FILE_LIMITS } from "../limits";
import { quote } from "../warnings";

export const partsOf = (path: string): string[] =>
  path.split(/[/\\]/).filter((part) => part !== "" && part !== ".");

/** Why a file cannot land at this path in a workspace, as a message. Null when it can. */
export function landingFault(written: string): string | null {
  const parts = partsOf(written);
  const [top] = parts;
  if (/^[/\\~]/.test(written) || parts.includes("..") || top === undefined)
    return `The path ${quote(written)} is not that of a file inside the workspace. Write it without .. or a leading slash.`;
  if (foldPath(top) === ".skills")
    return `The file ${quote(written)} would land in .skills/, which is kept for the skill. Give it another path.`;
  const fault = pathFault(parts.join("/"));
  return fault && `The path ${quote(written)} ${fault}. Give the file another path.`;
}

export function totalsFault(count: number, size: number): string | null {
  if (count > FILE_LIMITS.caseFiles)
    return `A case can attach at most ${FILE_LIMITS.caseFiles.toLocaleString("en-US")} files. Attach only those that the task needs.`;
  return size > FILE_LIMITS.caseBytes
    ? `A case's files can be at most ${megabytes(FILE_LIMITS.caseBytes)} together. Attach smaller ones.`
    : null;
}

/** Why these files cannot be in one workspace together, as a message. Null when they can. */
export function filesFault(files: readonly CaseFile[]): string | null {
  const [one, other] = findClash(files.map(({ path }) => path)) ?? [];
  if (one === undefined || other === undefined)
    return totalsFault(
      files.length,
      files.reduce((sum, { size }) => sum + size, 0),
    );
  return one === other
    ? `Two different files would land at ${quote(one)}. Give one another path.`
    : `The files ${quote(one)} and ${quote(other)} cannot both be in one workspace. Give one another path.`;
}
