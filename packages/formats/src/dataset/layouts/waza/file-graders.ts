import { posix } from "node:path";
import { shellWord } from "@whetstone/core";

import type { References } from "../../table";
import { itemsOf, textAt } from "../../value";
import { quote } from "../../warnings";
import { type Fields, type FileSource, literalPath, numberAt, type SuiteCheck, textsAt } from "../suite-case";

/** Where a grader's own files land, once the agent has finished. */
const OWN_FOLDER = ".waza";
const PROGRAM_SECONDS = 30;
const SCRIPT = /^[^\s=]+\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|ps1)$/;

const exists = (path: string): SuiteCheck => ({ grader: "file", path: literalPath(path) });

export const notBeside = (path: string): SuiteCheck => ({
  unsupported: `a grader whose file ${quote(path)} is not in the suite's folder`,
});

/** A grader's path starts from wherever waza is run: the suite's folder, or one above it. */
export function findBeside(path: string, { kindOf }: References): string | undefined {
  const parts = posix.normalize(path).split("/");
  if (parts[0] === "" || parts[0] === "..") return undefined;
  return parts.map((_, start) => parts.slice(start).join("/")).find((end) => kindOf(end) === "file");
}

export const fileChecks = (config: Fields): SuiteCheck[] => [
  ...textsAt(config, "must_exist").map(exists),
  ...textsAt(config, "must_not_exist").map(
    (path): SuiteCheck => ({ grader: "file", path: literalPath(path), negate: true }),
  ),
  ...itemsOf(config.get("content_patterns")).flatMap((entry) => {
    const path = textAt(entry, "path");
    const patterns = (key: string, negate: boolean): SuiteCheck[] =>
      textsAt(entry, key).map((pattern) => ({ grader: "regex", pattern, negate, path: literalPath(path) }));
    return [exists(path), ...patterns("must_match", false), ...patterns("must_not_match", true)];
  }),
];

export function diffChecks(config: Fields, references: References): SuiteCheck[] {
  return itemsOf(config.get("expected_files")).flatMap((entry) => {
    const [path, snapshot] = [textAt(entry, "path"), textAt(entry, "snapshot")];
    const fragments = textsAt(entry, "contains").map(
      (fragment): SuiteCheck => ({
        grader: "contains",
        values: [fragment.replace(/^[+-]/, "").trim()],
        mode: "all",
        ignoreCase: false,
        negate: fragment.startsWith("-"),
        path: literalPath(path),
      }),
    );
    if (snapshot === "") return [exists(path), ...fragments];
    const from = findBeside(posix.join(textAt(config, "context_dir") || "fixtures", snapshot), references);
    if (from === undefined) return [notBeside(snapshot)];
    const own = `${OWN_FOLDER}/${from}`;
    const run = `diff ${shellWord(own)} ${shellWord(`./${path}`)}`;
    return [exists(path), { grader: "command", run, files: [{ path: own, from }] }, ...fragments];
  });
}

export function programChecks(config: Fields, references: References): SuiteCheck[] {
  const files: FileSource[] = [];
  const words: string[] = [];
  for (const word of [textAt(config, "command"), ...textsAt(config, "args")]) {
    const from = /^[^\s=]+$/.test(word) ? findBeside(word, references) : undefined;
    if (from === undefined && SCRIPT.test(word)) return [notBeside(word)];
    words.push(shellWord(from === undefined ? word : `${OWN_FOLDER}/${from}`));
    if (from === undefined) continue;
    // A script may load the files beside it.
    const whole = from.includes("/") ? posix.dirname(from) : from;
    files.push({ path: `${OWN_FOLDER}/${whole}`, from: whole, executable: true });
  }
  return [
    {
      grader: "command",
      run: `WAZA_WORKSPACE_DIR="$PWD" ${words.join(" ")}`,
      ...(files.length > 0 && { files }),
      stdin: "messages",
      timeoutMs: (numberAt(config, "timeout") || PROGRAM_SECONDS) * 1000,
    },
  ];
}
