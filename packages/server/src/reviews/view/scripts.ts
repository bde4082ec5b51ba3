import { isScript } from "@whetstone/core";
import { agentFiles } from "@whetstone/formats/package";

import type { Draft } from "../model/draft";
import { type FolderFile, GUIDANCE, linesOf, SKILL, textOf } from "../model/folder";

const PROGRAM = /\.(exe|dll|so|dylib|jar|wasm|pyc|pyz|whl|node)$|(^|\/)[^./]+$/i;

function isCode(path: string, file: FolderFile): boolean {
  // The bytes of a file are not loaded when only its executable bit changes.
  if (!file.bytes) return isScript(path, "");
  return linesOf(file) ? isScript(path, textOf(file)) : PROGRAM.test(path);
}

/** The changed files that are code, before the change or after it. */
export function changedScripts({ base, proposed, cards }: Draft): Set<string> {
  const paths = new Set(cards.map(({ path }) => path).filter((path) => path !== SKILL && path !== GUIDANCE));
  const isLicence = (path: string): boolean => agentFiles([{ path }]).length === 0 && !path.includes(".");
  return new Set(
    [...paths].filter(
      (path) =>
        !isLicence(path) && [base.get(path), proposed.get(path)].some((file) => file && isCode(path, file)),
    ),
  );
}
