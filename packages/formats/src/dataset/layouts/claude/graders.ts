import { type CallMatch, type Check, checksLoading, middleCut } from "@whetstone/core";

import { type References, RowFault } from "../../table";
import { type Cell, textAt, textOf } from "../../value";
import { quote } from "../../warnings";
import { readText } from "../case-files";
import {
  exactAt,
  type Fields,
  isOff,
  lacksTool,
  literalPath,
  numberAt,
  otherKeys,
  type PlainCheck,
  type Unsupported,
} from "../suite-case";
import { readTranscript } from "./transcript";

/** `body` is the text of a grader's file, after its frontmatter. */
export type Grader = { name: string; fields: Fields; body: string };

/** `tools` are the names of all the tools that the agent could be given. */
type Around = { folder: string; tools: readonly string[]; references: References };
type Read = (grader: Grader, around: Around) => PlainCheck | Unsupported;
type Subject = Pick<Check, "path" | "on">;

const REFERENCE_CHARS = 20_000;
const NOT_TEXT = /\.(?:png|jpe?g|gif|webp|pdf|pptx|docx|xlsx)$/i;

/** What a grader can look at, and how the judge is told to. */
const SUBJECTS = new Map<string, [Subject, string]>([
  ["last_message", [{}, "the final reply"]],
  ["trace", [{ on: "claude-trace" }, ""]],
  ["files", [{ on: "created-paths" }, "the paths of the files that were created"]],
  ["mock_calls", [{ on: "mock-calls" }, "the calls to tools whose names start with mcp__"]],
]);

function subjectOf(written: Cell): [Subject, string] {
  const path = textAt(written, "path");
  if (path !== "") return [{ path: literalPath(path) }, `the file ${path}`];
  const known = SUBJECTS.get(textOf(written) || "last_message");
  if (known) return known;
  throw new RowFault(
    `A grader looks at ${quote(textOf(written))}. Choose from ${[...SUBJECTS.keys()].join(", ")} and { source: file, path }.`,
  );
}

const regex: Read = ({ fields, body }) => {
  const [flags, match] = [textAt(fields, "flags"), textAt(fields, "match") || "contains"];
  const [known, count] = /^(?:(?:not_)?contains|count:\s*(\d+))$/.exec(match) ?? [];
  if (!known) throw new RowFault(`“match” is ${quote(match)}. Use contains, not_contains or count:N.`);
  if (/[^dgimsu]/.test(flags)) return { unsupported: "patterns with flags other than i, m and s" };
  const leading = [..."ims"].filter((flag) => flags.includes(flag)).join("");
  const source = exactAt(fields, "pattern") || body;
  return {
    grader: "regex",
    pattern: source && (leading && `(?${leading})`) + source,
    negate: match === "not_contains",
    ...(count && { count: Number(count) }),
    ...subjectOf(fields.get("target"))[0],
  };
};

function callOf(written: Cell): CallMatch & { tool: string } {
  const inputMatch = exactAt(written, "input_match");
  return {
    tool: written instanceof Map ? textAt(written, "tool") : textOf(written),
    ...(inputMatch && { inputMatch }),
  };
}

const toolUsed: Read = ({ fields }, { tools }) => {
  const [call, min, max] = [callOf(fields), numberAt(fields, "min") ?? 1, numberAt(fields, "max")];
  if (min > 0 && !tools.includes(call.tool)) return lacksTool(call.tool);
  return { grader: "tool", ...call, min, ...(max !== undefined && { max }) };
};

const toolOrder: Read = ({ fields }, { tools }) => {
  const [before, after] = [callOf(fields.get("before")), callOf(fields.get("after"))];
  const unknown = [before, after].find(({ tool }) => !tools.includes(tool));
  return unknown ? lacksTool(unknown.tool) : { grader: "order", before, after };
};

const fileExists: Read = ({ fields }) => ({
  grader: "file",
  path: textAt(fields, "path"),
  created: true,
  ...(isOff(fields, "exists") && { negate: true }),
});

/** The judge is always shown all of the work, so the expectation says which part decides it. */
const llm: Read = ({ fields, body }) => {
  const [subject, part] = subjectOf(fields.get("focus"));
  if (NOT_TEXT.test(subject.path ?? "")) return { unsupported: "a judge's look at a file that is not text" };
  const criteria = textAt(fields, "criteria") || body;
  return {
    grader: "judge",
    expectations: [criteria && part ? `${criteria}\n\n(Judge only ${part}.)` : criteria],
    ...subject,
  };
};

const baseline: Read = ({ fields, body }, { folder, references }) => {
  const path = folder + textAt(fields, "baseline_file");
  const lines = path.endsWith(".jsonl")
    ? readTranscript(path, references).map(({ role, content }) => `${role}: ${content}`)
    : [readText(path, references)];
  const reference = middleCut(lines.join("\n"), REFERENCE_CHARS);
  const criteria = textAt(fields, "criteria") || body;
  const expectation = `The work meets these criteria at least as well as the reference session does: ${criteria}\n\nThe reference session: ${JSON.stringify(reference)}`;
  return { grader: "judge", expectations: [expectation] };
};

const TYPES = new Map<string, [keys: string[], Read]>([
  ["regex", [["pattern", "flags", "match", "target"], regex]],
  ["tool_used", [["tool", "input_match", "min", "max"], toolUsed]],
  ["tool_order", [["before", "after"], toolOrder]],
  ["file_exists", [["path", "exists"], fileExists]],
  ["llm", [["criteria", "focus"], llm]],
  ["baseline", [["baseline_file", "criteria"], baseline]],
]);

function checkOf(grader: Grader, around: Around): PlainCheck | Unsupported {
  const { name, fields } = grader;
  const [type, arm, weight = 1] = [textAt(fields, "type"), textAt(fields, "arm"), numberAt(fields, "weight")];
  const [keys, read] = TYPES.get(type) ?? [];
  if (!keys || !read)
    return {
      unsupported: type
        ? `graders of the type ${quote(type)}`
        : `the grader ${quote(name)}, which has no type`,
    };
  const [unknown] = otherKeys(fields, [...keys, "type", "name", "description", "weight", "arm"]);
  if (unknown !== undefined)
    return { unsupported: `a ${quote(type)} grader with the unknown key ${quote(unknown)}` };
  const check = read(grader, around);
  if ("unsupported" in check) return check;
  return {
    ...check,
    ...(name && { name }),
    ...(weight !== 1 && { weight }),
    ...((arm === "with-only" || (arm !== "both" && check.on === "mock-calls")) && { skillOnly: true }),
    ...(arm === "both" && checksLoading(check) && { bothArms: true }),
  };
}

/** When every grader would be left unscored against a baseline of no skill, all of them are scored. */
export function graderChecks(graders: readonly Grader[], around: Around): (PlainCheck | Unsupported)[] {
  const checks = graders.map((grader) => checkOf(grader, around));
  const needSkill = checks.flatMap((check) =>
    !("unsupported" in check) && (check.skillOnly || (checksLoading(check) && !check.bothArms)) ? check : [],
  );
  if (needSkill.length < checks.length) return checks;
  return needSkill.map(({ skillOnly: _, ...check }) =>
    checksLoading(check) ? { ...check, bothArms: true } : check,
  );
}
