import { posix } from "node:path";
import { shellWord } from "@whetstone/core";

import { List, type Outline, wholeValue } from "../../formats/lists";
import type { RowList } from "../../formats/objects";
import { isBad, type References } from "../../table";
import { type Cell, itemsOf, textAt, toValue, type Value } from "../../value";
import { quoteAll } from "../../warnings";
import {
  avoidsTool,
  exactAt,
  type Fields,
  type FileSource,
  fieldsOf,
  isOff,
  isOn,
  itemOf,
  numberAt,
  rowOf,
  type SuiteCheck,
  textsAt,
  usable,
  usesTool,
} from "../suite-case";
import { dotnetCheck } from "./assertions";
import { scenarioOf } from "./stimuli";

const DEFAULT_SECONDS = 120;

/** The keys that this layout reads. Any other key of a scenario is a column like those of any dataset. */
const READ_KEYS =
  /^(?:name|setup|assertions|timeout|(?:expect|reject)_tools|max_(?:turns|tokens)|expect_activation)$/;

/** A source starts from the skill's folder, which is `plugins/PLUGIN/skills/SKILL` for `tests/PLUGIN/SKILL`. */
function sourceOf(written: string, { kindOf }: References): string {
  const source = written.replaceAll("\\", "/");
  const inSuite = /^(?:\.\.\/)+tests\/[^/]+\/[^/]+\/(.+)/.exec(source)?.[1];
  const places = [posix.join("../../../plugins/PLUGIN/skills/SKILL", source), source, inSuite ?? source];
  return places.find((place) => kindOf(place)) ?? source;
}

function filesOf(setup: Cell, references: References): FileSource[] {
  const listed = itemsOf(fieldsOf(setup).get("files")).map((file): FileSource => {
    const [path, source] = [textAt(file, "path").replace(/^\.\//, ""), textAt(file, "source")];
    return (fieldsOf(file).get("content") ?? null) === null
      ? { path, from: sourceOf(source || path, references) }
      : { path, content: exactAt(file, "content") };
  });
  if (!isOn(setup, "copy_test_files")) return listed;
  if (!references.atHand) return [{ path: ".", from: "." }];
  // A listed file replaces a copied one, so a folder that holds one is copied entry by entry.
  const copied = (folder: string): FileSource[] =>
    references.list(folder).flatMap((name) => {
      const path = folder + name;
      if (/^eval\.[\w.]*ya?ml$/.test(path) || listed.some((file) => file.path === path)) return [];
      const holdsListed = name.endsWith("/") && listed.some((file) => file.path.startsWith(path));
      return holdsListed ? copied(path) : { path, from: path };
    });
  return [...copied(""), ...listed];
}

/** A command may fail, as a build that is meant to break does. Only a missing program fails the set-up. */
function setupOf(setup: Cell): string | undefined {
  const commands = textsAt(setup, "commands");
  const lines = commands.map(
    (command) => `bash -c ${shellWord(command.trim())} || [ $? -ne 127 ] || exit 127`,
  );
  return lines.join("\n") || undefined;
}

function limitsOf(scenario: Fields): SuiteCheck[] {
  const checks = [
    ...textsAt(scenario, "expect_tools").map(usesTool),
    ...textsAt(scenario, "reject_tools").map(avoidsTool),
  ];
  for (const unit of ["turns", "tokens"] as const) {
    const max = numberAt(scenario, `max_${unit}`);
    if (max !== undefined) checks.push({ grader: "usage", of: unit, max });
  }
  if (isOn(scenario, "expect_activation")) checks.push({ grader: "loaded" });
  if (isOff(scenario, "expect_activation")) checks.push({ grader: "loaded", negate: true });
  return checks;
}

function rowOfScenario(scenario: Fields, references: References): Value {
  const setup = scenario.get("setup");
  const seconds = numberAt(scenario, "timeout") ?? DEFAULT_SECONDS;
  const others = ["skills", "agents"].flatMap((kind) => textsAt(setup, `additional_required_${kind}`));
  const row = rowOf({
    id: textAt(scenario, "name"),
    prompt: exactAt(scenario, "prompt"),
    files: filesOf(setup, references),
    setup: setupOf(setup),
    max_seconds: seconds,
    checks: limitsOf(scenario),
    lacks: others.length > 0 ? [`It needs other skills or agents: ${quoteAll(others)}.`] : [],
  });
  const assertions = itemsOf(scenario.get("assertions")).map((assertion) => {
    const check = dotnetCheck(assertion, seconds);
    return check ? toValue(usable(check)) : assertion;
  });
  return new Map([
    ...row,
    ...[...scenario].filter(([key]) => !READ_KEYS.test(key)),
    ["assertions", assertions],
  ]);
}

function isScenario(value: Value): boolean {
  const scenario = fieldsOf(value);
  return (
    scenario.has("prompt") &&
    (scenario.get("setup") instanceof Map ||
      ["rubric", "expect_tools", "reject_tools", "expect_activation"].some((key) => scenario.has(key)) ||
      itemsOf(scenario.get("assertions")).some((each) =>
        /^(?:output|file|exit|run)_/.test(textAt(each, "type")),
      ))
  );
}

/** The scenarios in an `eval.yaml` of dotnet/skills. Null for any other document. */
export function dotnetSuite(root: Outline, references: References): RowList | null {
  if (!(root instanceof Map)) return null;
  const list = root.get("stimuli") ?? root.get("scenarios");
  if (!(list instanceof List)) return null;
  const isVally = root.has("stimuli");
  const written = list.items.flatMap((item) => (isBad(item) ? [] : [fieldsOf(item.value)]));
  // Whetstone's own format may name its list “scenarios” too.
  const isOwn = (row: Fields): boolean =>
    row.has("checks") || row.has("files") || !((row.get("setup") ?? new Map()) instanceof Map);
  if (written.some(isOwn) || !written.some((row) => (isVally ? row.has("graders") : isScenario(row))))
    return null;
  const settings = (): Fields =>
    fieldsOf(wholeValue(new Map([...root].filter(([key]) => key !== "stimuli"))));
  const items = list.items.map((item) => {
    if (isBad(item) || !(item.value instanceof Map)) return item;
    const row = item.value;
    return itemOf(item.line, () =>
      rowOfScenario(isVally ? scenarioOf(row, settings(), references.folderName) : row, references),
    );
  });
  return { items };
}
