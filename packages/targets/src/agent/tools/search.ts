import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { excerpt, WORKSPACE_ROOT } from "@whetstone/core";
import { RE2JS } from "re2js";
import { z } from "zod";

import { globTest } from "../../workspace/glob";
import { isByProduct, readIfAble, textOf } from "../../workspace/text";
import { count, type Desk, defineTool, flag, relativePath, ToolError } from "./tool";

const MOST_PATHS = 100;
const MOST_LINES = 250;
const LINE_CHARS = 500;
/** Searching happens in our own process, so it stops at these sizes, and lets other work in between lines. */
const SEARCHED_BYTES = 8 * 1024 * 1024;
const SEARCHED_LINE_CHARS = 20_000;
const PATTERN_CHARS = 1000;
const LONGEST_HOLD_MS = 20;

const TYPES: Record<string, string> = {
  js: "{js,jsx,mjs,cjs}",
  ts: "{ts,tsx,mts,cts}",
  python: "py",
  rust: "rs",
  csharp: "cs",
  ruby: "rb",
  markdown: "md",
  yaml: "{yaml,yml}",
};

const folder = z.string().optional().describe("Where to search. The default is the working folder.");
const pattern = z.string().min(1).max(PATTERN_CHARS);

/** The files at or under a path, each with its path from there. */
async function filesUnder(
  where: string | undefined,
  { workspace }: Desk,
): Promise<{ path: string; within: string }[]> {
  const root = relativePath(where ?? ".");
  const found = (await workspace.list()).flatMap(({ path }) => {
    if (path === root) return { path, within: posix.basename(path) };
    const within = root === "" ? path : path.startsWith(`${root}/`) ? path.slice(root.length + 1) : null;
    return within === null || isByProduct(within) ? [] : { path, within };
  });
  if (found.length === 0 && root !== "") throw new ToolError(`${where} does not exist, or has no files.`);
  return found;
}

function firstOf(lines: readonly string[], most: number): string {
  const more = lines.length - most;
  return [
    ...lines.slice(0, most),
    ...(more > 0 ? [`(The output was cut. There are ${more} more.)`] : []),
  ].join("\n");
}

export const glob = defineTool(
  "Glob",
  "Lists the files whose paths match a glob, such as **/*.csv.",
  z.object({ pattern: pattern.describe("The glob."), path: folder }),
  async (input, desk) => {
    const isAbsolute = input.pattern.startsWith(`${WORKSPACE_ROOT}/`);
    const matches = globTest(isAbsolute ? input.pattern.slice(WORKSPACE_ROOT.length + 1) : input.pattern);
    const found = (await filesUnder(isAbsolute ? "." : input.path, desk)).filter(({ within }) =>
      matches(within),
    );
    return (
      firstOf(
        found.map(({ path }) => path),
        MOST_PATHS,
      ) || "No files found."
    );
  },
);

const grepSchema = z.object({
  pattern: pattern.describe("A regular expression, as ripgrep takes it."),
  path: folder,
  glob: pattern.optional().describe("Searches only the files that match this glob, such as *.md."),
  type: z.string().max(30).optional().describe("Searches only this type of file, such as py."),
  output_mode: z
    .enum(["content", "files_with_matches", "count"])
    .optional()
    .describe("The default is files_with_matches."),
  "-i": flag.describe("Ignores letter case."),
  "-n": flag.describe("Shows line numbers. The default is true."),
  "-A": count.describe("Lines to show after each match."),
  "-B": count.describe("Lines to show before each match."),
  "-C": count.describe("Lines to show on both sides of each match."),
  head_limit: count.describe("The most lines of output."),
  multiline: flag.describe("Lets a match span lines."),
});
type Search = z.infer<typeof grepSchema>;

function compile({ pattern: source, "-i": ignoreCase, multiline }: Search): RE2JS {
  try {
    return RE2JS.compile(
      source,
      RE2JS.MULTILINE | (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0) | (multiline ? RE2JS.DOTALL : 0),
    );
  } catch (error) {
    throw new ToolError(`The pattern is not valid. ${error instanceof Error ? error.message : ""}`);
  }
}

/** The indexes of the lines that match. */
async function matchingLines(
  compiled: RE2JS,
  lines: readonly string[],
  search: Search,
  desk: Desk,
): Promise<Set<number>> {
  const found = new Set<number>();
  if (search.multiline) {
    const text = lines.join("\n");
    if (text.length > 5 * SEARCHED_LINE_CHARS)
      throw new ToolError("A file is too large for a multiline search. Narrow the search.");
    const lineAt = (index: number): number => text.slice(0, index).split("\n").length - 1;
    for (const matcher = compiled.matcher(text); found.size < MOST_LINES && matcher.find(); ) {
      for (let [line, last] = [lineAt(matcher.start()), lineAt(matcher.end())]; line <= last; line += 1)
        found.add(line);
    }
    return found;
  }
  let since = performance.now();
  for (const [index, line] of lines.entries()) {
    if (compiled.matcher(line.slice(0, SEARCHED_LINE_CHARS)).find()) found.add(index);
    if (performance.now() - since < LONGEST_HOLD_MS) continue;
    await setImmediate(undefined, { signal: desk.signal });
    if (desk.timeLeftMs() <= 0) throw new ToolError("The search ran out of time.");
    since = performance.now();
  }
  return found;
}

function linesShown(
  path: string,
  lines: readonly string[],
  found: ReadonlySet<number>,
  search: Search,
): string[] {
  if (search.output_mode === "count") return [`${path}:${found.size}`];
  if (search.output_mode !== "content") return [path];
  const [above, below] = [search["-B"] ?? search["-C"] ?? 0, search["-A"] ?? search["-C"] ?? 0];
  const matches = [...found];
  let next = 0;
  return lines.flatMap((line, index) => {
    while ((matches[next] ?? Number.POSITIVE_INFINITY) + below < index) next += 1;
    if ((matches[next] ?? Number.POSITIVE_INFINITY) - above > index) return [];
    return [path, ...(search["-n"] === false ? [] : [index + 1]), excerpt(line, LINE_CHARS)].join(
      found.has(index) ? ":" : "-",
    );
  });
}

export const grep = defineTool("Grep", "Searches the text of files.", grepSchema, async (search, desk) => {
  const compiled = compile(search);
  const globs = [search.glob ?? [], search.type ? `*.${TYPES[search.type] ?? search.type}` : []].flat();
  const tests = globs.map((each) => globTest(each.includes("/") ? each : `**/${each}`));
  let output: string[] = [];
  let room = SEARCHED_BYTES;
  for (const { path, within } of await filesUnder(search.path, desk)) {
    if (!tests.every((test) => test(within))) continue;
    const bytes = await readIfAble(desk.workspace, path, room);
    const text = bytes === null ? undefined : textOf(bytes, true);
    if (text === undefined) continue;
    const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
    const found = await matchingLines(compiled, lines, search, desk);
    if (found.size > 0) output = output.concat(linesShown(path, lines, found, search));
    room -= bytes?.length ?? 0;
    if (room <= 0) break;
  }
  const shown = firstOf(output, search.head_limit || MOST_LINES) || "No matches found.";
  return room > 0 ? shown : `${shown}\n(Only the first 8 MB were searched. Narrow the search, or use Bash.)`;
});
