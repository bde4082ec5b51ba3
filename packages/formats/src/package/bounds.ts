import { excerpt, InputError } from "@whetstone/core";
import { megabytes } from "../text/size";

export type Bounds = {
  /** Opens each refusal: "The package", "The spreadsheet". */
  what: string;
  /** Of all files together, unpacked. */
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

/** The path with forward slashes and no idle parts. One that leaves its folder is refused. */
export function innerPath(what: string, name: string): string {
  const parts = name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  if (/^([\\/]|[a-z]:)/i.test(name) || parts.includes("..")) {
    throw new InputError(
      `${what} holds the path ${quotePath(name)}, which leaves its folder. Make it again without that file.`,
    );
  }
  return parts.join("/");
}
