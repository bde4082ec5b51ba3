import { excerpt, InputError } from "@whetstone/core";

import { megabytes } from "../text/size";

export type Bounds = {
  /** The subject of each error message, such as "The package" or "The workbook". */
  what: string;
  /** The limit on the unpacked size of all files together. */
  maxBytes: number;
  maxFiles: number;
  /** The next step for a person who is past a limit. */
  advice: string;
};

export function tooLarge({ what, maxBytes, advice }: Bounds): InputError {
  return new InputError(`${what} is larger than the limit of ${megabytes(maxBytes)} unpacked. ${advice}`);
}

export function checkTotals(bounds: Bounds, files: number, bytes: number): void {
  if (bytes > bounds.maxBytes) throw tooLarge(bounds);
  if (files <= bounds.maxFiles) return;
  const limit = bounds.maxFiles.toLocaleString("en-US");
  throw new InputError(`${bounds.what} has more than the limit of ${limit} files. ${bounds.advice}`);
}

export function quotePath(path: string): string {
  return `“${excerpt(path.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD"), 120)}”`;
}

/** Normalizes a path to forward slashes, without empty or `.` parts. Refuses a path that leaves its folder. */
export function innerPath(what: string, name: string): string {
  const parts = name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  if (/^([\\/]|[a-z]:)/i.test(name) || parts.includes("..")) {
    throw new InputError(
      `${what} holds the path ${quotePath(name)}, which leaves its folder. Make it again without that file.`,
    );
  }
  return parts.join("/");
}
