import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import ignore, { type Ignore } from "ignore";

/** The text of a `.gitignore`, and the folder that it applies in: "" for the top one, or such as "skills/mail/". */
export type IgnoreFile = { folder: string; text: string };

/** Gives the file or the folder that keeps a path of the skill out of Git, or undefined. A folder ends in a slash. */
export type IgnoreTest = (path: string) => string | undefined;

export const isIgnoreFile = (path: string): boolean => /(^|\/)\.gitignore$/.test(path);

export function ignoreFileOf({ path, bytes }: { path: string; bytes: Uint8Array }): IgnoreFile {
  // Windows PowerShell's `>` writes UTF-16. Git cannot read that, but its author still meant to exclude those files.
  return { folder: path.slice(0, -".gitignore".length), text: legacyHookDecode(bytes, "utf-8") };
}

/** A name that only a rule for everything in a folder matches. */
const ANY_NAME = "\u2060any\u2060";

type Layer = { folder: string; lines: string[]; verdictOn(path: string): boolean | undefined };

/** The rules of one `.gitignore`. `verdictOn` tests the path itself, even when a folder above it is ignored. */
function layerOf(folder: string, lines: string[], ignoreCase: boolean): Layer {
  const byDepth = new Map<number, Ignore>();
  const verdicts = new Map<string, boolean | undefined>();
  function verdictOn(whole: string): boolean | undefined {
    if (!verdicts.has(whole)) verdicts.set(whole, test(whole));
    return verdicts.get(whole);
  }
  function test(whole: string): boolean | undefined {
    if (!whole.startsWith(folder) || whole === folder) return undefined;
    const path = whole.slice(folder.length);
    const depth = path.replace(/\/$/, "").split("/").length - 1;
    let rules = byDepth.get(depth);
    if (!rules) {
      const foldersAbove = Array.from({ length: depth }, (_, level) => `!/${"*/".repeat(level + 1)}`);
      rules = ignore({ ignoreCase, allowRelativePaths: true }).add([...lines, ...foldersAbove]);
      byDepth.set(depth, rules);
    }
    const { ignored, unignored } = rules.test(path);
    return ignored || unignored ? ignored : undefined;
  }
  return { folder, lines, verdictOn };
}

/** Compiling a long file's rules is slow, and every skill of a repository asks for the same files. */
const compiled = { exact: new WeakMap<IgnoreFile, Layer>(), anyCase: new WeakMap<IgnoreFile, Layer>() };

function layerOfFile(file: IgnoreFile, ignoreCase: boolean): Layer {
  const { folder, text } = file;
  const known = ignoreCase ? compiled.anyCase : compiled.exact;
  const layer =
    known.get(file) ?? layerOf(folder, text.split(text.includes("\n") ? /\r?\n/ : "\r"), ignoreCase);
  known.set(file, layer);
  return layer;
}

/** A deeper folder's rules win. Of two files for one folder, the later wins. */
function isIgnored(layers: readonly Layer[], path: string): boolean {
  return layers.findLast((layer) => layer.verdictOn(path) !== undefined)?.verdictOn(path) ?? false;
}

/**
 * Applies Git's rules to the paths inside a skill, whose SKILL.md is at `skillPath`. A rule that ignores the skill's
 * whole folder, such as `.claude/` or `skills/**`, says nothing about which of its files belong, so it does not count.
 */
export function ignoreTestOf(
  files: readonly IgnoreFile[],
  skillPath: string,
  { ignoreCase = false } = {},
): IgnoreTest {
  const root = skillPath.replace(/[^/]*$/, "");
  const all = files
    .toSorted((a, b) => a.folder.length - b.folder.length)
    .map((file) => layerOfFile(file, ignoreCase));
  function withoutWholeFolderRules({ folder, lines }: Layer): Layer {
    const coversAll = (line: string): boolean => {
      const { verdictOn } = layerOf(folder, [line], ignoreCase);
      return verdictOn(skillPath) === true && verdictOn(root + ANY_NAME) === true;
    };
    const others = lines.filter((line) => !coversAll(line));
    return layerOf(folder, others, ignoreCase);
  }
  const layers = isIgnored(all, skillPath) ? all.map(withoutWholeFolderRules) : all;
  return (path) => {
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
    return [...folders, path].find((step) => isIgnored(layers, root + step));
  };
}
