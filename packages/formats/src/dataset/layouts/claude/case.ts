import { posix } from "node:path";

import { type ContextMessage, OUR_TOOLS } from "@whetstone/core";

import type { Plugin } from "../../around/plugin";
import { type References, RowFault } from "../../table";
import { itemsOf, textAt, textOf } from "../../value";
import { quote, quoteAll, type Warnings } from "../../warnings";
import { readFile, readMarkdown } from "../case-files";
import {
  type Fields,
  fieldsOf,
  numberAt,
  otherKeys,
  type PlainCheck,
  rowOf,
  textsAt,
  type Unsupported,
} from "../suite-case";
import { type Grader, graderChecks } from "./graders";
import { readMocks } from "./mocks";
import { forOtherSkill, withBareSkill } from "./skills";
import { readTranscript } from "./transcript";
import { workspaceOf } from "./workspace";

const DEFAULT_TURNS = 10;
const DEFAULT_SECONDS = 300;
const READ_ONLY = ["Read", "Glob", "Grep", "Skill"];

const KEYS = [
  ...[
    "schema_version",
    "name",
    "description",
    "tags",
    "plugins",
    "runs",
    "expected_outcome",
    "context",
    "graders",
  ],
  ...[
    "execution",
    "prompt",
    "model",
    "max_turns",
    "timeout_seconds",
    "allowed_tools",
    "append_system_prompt",
    "env",
  ],
];

/** `mocks` is the folder of the mocks that all of the suite's cases share. */
export type Suite = { plugin: Plugin; mocks: string; references: References; warnings: Warnings };

/** The fields of `case.yaml`, under those of `prompt.md`. */
function fieldsIn(folder: string, references: References): Fields {
  const has = (name: string): boolean => references.kindOf(folder + name) === "file";
  const yaml = fieldsOf(
    has("case.yaml") ? readFile(`${folder}case.yaml`, references, (file) => file.value()) : null,
  );
  const markdown = has("prompt.md") ? readMarkdown(`${folder}prompt.md`, references) : undefined;
  const [unknown] = otherKeys(markdown?.fields, KEYS);
  if (unknown !== undefined)
    throw new RowFault(
      `Its prompt.md has the key ${quote(unknown)}, which is not known. Correct it, or remove it.`,
    );
  const fields = new Map([...yaml, ...fieldsOf(yaml.get("execution")), ...(markdown?.fields ?? [])]);
  return markdown?.body ? fields.set("prompt", markdown.body) : fields;
}

function gradersIn(folder: string, fields: Fields, references: References): Grader[] {
  const files = references.list(`${folder}graders`).filter((name) => name.endsWith(".md"));
  return [
    ...itemsOf(fields.get("graders")).map((each) => ({
      name: textAt(each, "name"),
      fields: fieldsOf(each),
      body: "",
    })),
    ...files.map((name) => ({
      name: name.slice(0, -3),
      ...readMarkdown(`${folder}graders/${name}`, references),
    })),
  ];
}

/** A case that lists no tools can read, and gets those that its graders look for, as `--allow-tools` would give it. */
function toolsOf(
  fields: Fields,
  checks: (PlainCheck | Unsupported)[],
  warn: (message: string) => void,
): string[] {
  const listed = textsAt(fields, "allowed_tools").flatMap((text) =>
    text.replace(/\([^)]*\)/g, "").split(/[\s,]+/),
  );
  const absent = listed.filter((name) => /^(?:Web\w+|Agent|Task)$/.test(name));
  if (absent.length > 0) warn(`The case allows ${quoteAll(absent)}, which the agent does not have.`);
  const needed = checks.flatMap((check) => {
    if ("unsupported" in check) return [];
    if (check.grader === "order") return [check.before.tool, check.after.tool];
    if (check.grader === "tool") return check.min > 0 ? [check.tool] : [];
    if (check.grader === "file" && check.negate) return [];
    return check.path !== undefined || check.on === "created-paths" ? ["Write", "Edit"] : [];
  });
  const names = fields.has("allowed_tools") ? listed : [...READ_ONLY, ...needed];
  return OUR_TOOLS.filter((tool) => names.includes(tool));
}

/** `folder` is the case's, and ends in a slash unless it is the dataset's own. */
export function rowOfCase(
  folder: string,
  line: number,
  { plugin, references, warnings, ...suite }: Suite,
): Fields {
  const warn = (message: string): void => warnings.add({ code: "suite-setting", message }, line);
  const fields = fieldsIn(folder, references);
  const prompt = textAt(fields, "prompt");
  if (prompt === "") throw new RowFault("It has no prompt. Write one in prompt.md.");
  for (const key of otherKeys(fields, KEYS)) warn(`The key ${quote(key)} is not known, and was not used.`);
  const graders = gradersIn(folder, fields, references);

  // A plugin's own server has the plugin's name in its tools' names. The case itself shows best whether this is one.
  const written = textOf([fields, ...graders.map((grader) => grader.fields)]).match(/mcp__[\w-]+/g) ?? [];
  const nameOf = (server: string, tool: string): string => {
    const prefix = written
      .map((name) => name.split("__")[1])
      .find((each) => `_${each}`.endsWith(`_${server}`));
    const name = `mcp__${prefix ?? (plugin.name ? `plugin_${plugin.name}_${server}` : server)}__${tool}`;
    return name.replace(/[^\w-]/g, "_");
  };
  const { mocks, lacks } = readMocks([suite.mocks, `${folder}mocks/`], nameOf, references);
  if (
    references.kindOf(suite.mocks) &&
    references.list(suite.mocks).length === 0 &&
    suite.mocks.startsWith("../")
  )
    lacks.push("Its suite's mocks are outside the folder that was given. Give the whole suite.");
  const tools = [...OUR_TOOLS, ...mocks.map(({ name }) => name)];
  const checks = graderChecks(graders, { folder, tools, references }).map((check) =>
    withBareSkill(check, plugin),
  );

  const historyFile = textAt(fields.get("context"), "history_file");
  const history = historyFile ? readTranscript(folder + historyFile, references) : [];
  if (history.some(({ isPlain }) => !isPlain))
    lacks.push(
      "Its history has tool calls or images, and only earlier messages of text can be given to an agent.",
    );
  const appended = textAt(fields, "append_system_prompt");
  const system: ContextMessage[] = appended ? [{ role: "system", content: appended }] : [];
  const transcripts = [historyFile, ...graders.map((grader) => textAt(grader.fields, "baseline_file"))];
  return rowOf({
    id: textAt(fields, "name") || posix.basename(folder),
    prompt,
    context: [...system, ...history.map(({ role, content }) => ({ role, content }))],
    tags: textsAt(fields, "tags"),
    ...workspaceOf(
      folder,
      fields.get("context"),
      transcripts.map((path) => posix.join(folder, path)),
      references,
    ),
    allowed_tools: toolsOf(fields, checks, warn),
    mocks,
    env: fields.get("env"),
    max_turns: numberAt(fields, "max_turns") ?? DEFAULT_TURNS,
    max_seconds: numberAt(fields, "timeout_seconds") ?? DEFAULT_SECONDS,
    checks,
    lacks: [...forOtherSkill(folder, prompt, checks, plugin), ...lacks],
  });
}
