import { type CaseFile, type Check, checkSchema } from "@whetstone/core";

import { hasNegatingKey, NEGATED_TWICE } from "../assertions/negation";
import { type Outcome, weighted } from "../assertions/outcome";
import { booleanOf, keyOf } from "../names";
import { type Cell, itemsOf, textAt, textOf, type Value } from "../value";
import { quote } from "../warnings";
import { toolNamed } from "./tools";

type Written = Map<string, Value>;

export type CheckReading = {
  /** Attaches a check's own files. */
  attach(files: Value): CaseFile[];
  /** Reads a check on the reply's text. */
  readText(written: Written): Outcome[];
};

/** A check's keys, by their names in any spelling. It remembers which were asked for. */
class Keys {
  private readonly values: Map<string, Value>;
  private readonly unread: Map<string, string>;

  constructor(written: Written) {
    this.values = new Map([...written].map(([name, value]) => [keyOf(name), value]));
    this.unread = new Map([...written.keys()].map((name) => [keyOf(name), name]));
    this.get("type", "kind", "id", "name", "description", "text", "weight", "skill_only", "negate");
  }

  /** The value of the first of these keys that is there. */
  get(...names: string[]): Cell {
    for (const name of names) this.unread.delete(keyOf(name));
    return names.map((name) => this.values.get(keyOf(name))).find((value) => value != null);
  }

  text = (...names: string[]): string | undefined => textOf(this.get(...names)) || undefined;

  number(...names: string[]): number | undefined {
    const text = this.text(...names);
    return text === undefined ? undefined : Number(text);
  }

  flag = (name: string): true | undefined => booleanOf(this.text(name) ?? "") || undefined;

  get unknown(): string | undefined {
    return [...this.unread.values()][0];
  }
}

function callOf(keys: Keys): object {
  const tool = keys.text("tool");
  return { tool: tool === undefined ? null : toolNamed(tool), inputMatch: keys.text("input_match") };
}

const stepOf = (cell: Cell): object | undefined =>
  cell === undefined ? undefined : callOf(new Keys(cell instanceof Map ? cell : new Map([["tool", cell]])));

function fileCheck(keys: Keys, negate: boolean): object {
  const [path, pattern] = [keys.text("path", "glob", "file") ?? "", keys.text("content_pattern")];
  if (pattern !== undefined) return { grader: "regex", pattern, negate, path };
  return { grader: "file", path, created: keys.flag("created"), negate: negate || undefined };
}

function toolCheck(keys: Keys, negate: boolean): object {
  if (negate) return { grader: "tool", ...callOf(keys), min: 0, max: 0 };
  const max = keys.number("max");
  return { grader: "tool", ...callOf(keys), min: keys.number("min") ?? (max === 0 ? 0 : 1), max };
}

function commandCheck(keys: Keys, _negate: boolean, { attach }: CheckReading): object {
  const [files, seconds] = [attach(keys.get("files") ?? null), keys.number("max_seconds")];
  return {
    grader: "command",
    run: keys.text("run", "command") ?? "",
    files: files.length > 0 ? files : undefined,
    stdin: keys.text("stdin"),
    exitCode: keys.number("exit_code"),
    outputMatch: keys.text("output_match"),
    timeoutMs: seconds === undefined ? undefined : seconds * 1000,
  };
}

type Kind = { read(keys: Keys, negate: boolean, reading: CheckReading): object; negates?: boolean | "may" };

const usage = (of: string): Kind => ({
  read: (keys) => ({ grader: "usage", of, max: keys.number("value", "max") }),
});
const loaded: Kind["read"] = (_, negate) => ({ grader: "loaded", negate: negate || undefined });

/** The checks on an agent's work, by their `type`. `negates` is true when the type's name already holds a “not”. */
const KINDS = new Map<string, Kind>([
  ["file_exists", { read: fileCheck, negates: "may" }],
  ["file_matches_glob", { read: fileCheck, negates: "may" }],
  ["file_not_exists", { read: fileCheck, negates: true }],
  ["tool_used", { read: toolCheck, negates: "may" }],
  ["tool_not_used", { read: toolCheck, negates: true }],
  [
    "tool_order",
    {
      read: (keys) => ({
        grader: "order",
        before: stepOf(keys.get("before")),
        after: stepOf(keys.get("after")),
      }),
    },
  ],
  ["skill_loaded", { read: loaded, negates: "may" }],
  ["skill_not_loaded", { read: loaded, negates: true }],
  ["command", { read: commandCheck }],
  ["command_succeeds", { read: commandCheck }],
  ["max_turns", usage("turns")],
  ["max_tokens", usage("tokens")],
  ["max_seconds", usage("seconds")],
]);

function validated(check: object): Outcome {
  const parsed = checkSchema.safeParse(JSON.parse(JSON.stringify(check)));
  if (parsed.success) return { check: parsed.data };
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? `“${issue.path.join(".")}”: ` : "";
  return { ungraded: `a check with a fault (${place}${issue?.message.replace(/\.$/, "")})` };
}

/** What any check may have beside its own keys. */
const marksOf = (keys: Keys): Pick<Check, "name" | "skillOnly"> => ({
  name: keys.text("name"),
  skillOnly: keys.flag("skill_only"),
});

function onWork(type: string, { read, negates }: Kind, written: Written, reading: CheckReading): Outcome {
  const keys = new Keys(written);
  const byKey = hasNegatingKey(written);
  if (byKey && negates !== "may") return negates ? NEGATED_TWICE : { ungraded: `a negated “${type}” check` };
  const check = { ...read(keys, byKey || negates === true, reading), ...marksOf(keys) };
  // A misspelt key would otherwise make the check easier than its author meant.
  const { unknown } = keys;
  return unknown === undefined
    ? validated(check)
    : { ungraded: `a “${type}” check with the unknown key ${quote(unknown)}` };
}

const FOR_JUDGE = /^$|llm|judge|rubric/;
const PROMPTFOO_TYPES = ["is_json", "contains_json", "starts_with"];
const SUBJECT_KEYS = ["path", "on", "skill_only"];

/** Text checks that have a type only in Whetstone's own format. */
function ownTextCheck(type: string, written: Written): Outcome[] | null {
  const oneOf = itemsOf(written.get("value") ?? written.get("values")).map(textOf);
  if (!["number", "label"].includes(type) || oneOf.length === 0 || hasNegatingKey(written)) return null;
  return weighted(written, () => [validated({ grader: type, oneOf })]);
}

/** A check on the reply that has a name, or a type that only Whetstone and promptfoo know. Null for any other. */
function onReply(type: string, written: Written, reading: CheckReading): Outcome[] | null {
  const name = type === "" ? "" : textAt(written, "name");
  const needsReading = name !== "" || PROMPTFOO_TYPES.includes(type);
  const outcomes = ownTextCheck(type, written) ?? (needsReading ? reading.readText(written) : null);
  if (!outcomes?.every((outcome) => "check" in outcome)) return null;
  return outcomes.map((outcome) => {
    const named = validated({ ...outcome.check, name: name || undefined });
    return { ...named, weight: outcome.weight, set: outcome.set };
  });
}

/** A check on text that reads a file or the transcript, in place of the reply. */
function onText(type: string, written: Written, reading: CheckReading): Outcome[] | null {
  const keys = new Keys(written);
  const [path, on] = [keys.text("path"), keys.text("on")];
  // Other tools give a JSONPath under the same key.
  if (path?.startsWith("$")) return null;
  if (path === undefined && on === undefined && !keys.flag("skill_only"))
    return onReply(type, written, reading);
  const plain = new Map([...written].filter(([key]) => !SUBJECT_KEYS.map(keyOf).includes(keyOf(key))));
  const plainType = textAt(written, "type").replace(/^file[_-]/i, "");
  if (plainType !== "") plain.set("type", plainType);
  return (ownTextCheck(type, plain) ?? reading.readText(plain)).map((outcome) => {
    if ("ungraded" in outcome) return outcome;
    // The description of a type that is not known may say less than its other keys do.
    if ("expectation" in outcome && !FOR_JUDGE.test(type))
      return { ungraded: `checks of the type ${quote(type)} on files` };
    const check =
      "check" in outcome ? outcome.check : { grader: "judge", expectations: [outcome.expectation] };
    const { weight, set } = outcome;
    return { ...validated({ ...check, path, on, ...marksOf(keys) }), weight, set };
  });
}

/** Reads a check on an agent's work, as Whetstone's own format writes it. Null for any other check. */
export function readWorkCheck(written: Written, reading: CheckReading): Outcome[] | null {
  const type = (textAt(written, "type") || textAt(written, "kind")).toLowerCase().replace(/[\s-]/g, "_");
  const kind = KINDS.get(type);
  if (kind) return weighted(written, () => [onWork(type, kind, written, reading)]);
  // Most checks have none of these keys, and a large file has many checks.
  const mayHaveSubject = [...written.keys()].some((key) => /^(?:path|on|skill.?only)$/i.test(key));
  return (mayHaveSubject ? onText : onReply)(type, written, reading);
}
