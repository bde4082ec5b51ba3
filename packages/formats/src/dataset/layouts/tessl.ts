import { posix } from "node:path";
import { OUR_TOOLS } from "@whetstone/core";

import { SKILL_FILE } from "../../package/rules";
import type { Item } from "../formats/objects";
import { checkRowCount } from "../limits";
import { type References, RowFault } from "../table";
import { itemsOf, textAt, type Value } from "../value";
import { quote, quoteAll } from "../warnings";
import { readFile, readText } from "./case-files";
import type { FolderLayout, Lister } from "./folder-layout";
import {
  type Fields,
  fieldsOf,
  itemOf,
  numberAt,
  otherKeys,
  rowOf,
  type SuiteCase,
  type SuiteCheck,
} from "./suite-case";

const [TASK, CRITERIA, SCENARIO] = ["task.md", "criteria.json", "scenario.json"];
/** What else Tessl may put in a workspace. Running the task without it would give a wrong score. */
const PREPARATIONS = ["setup.sh", "resources/"];

const isScenario = (names: readonly string[]): boolean => names.includes(TASK) && names.includes(CRITERIA);

/** The folder itself if it is a scenario, or else the scenarios directly in it. */
function scenarioFolders(list: Lister): string[] {
  const names = list("");
  if (isScenario(names)) return [""];
  return names.filter((name) => /^[^.].*\/$/.test(name) && isScenario(list(name)));
}

function checksOf(criteria: Value): SuiteCheck[] {
  const items = itemsOf(fieldsOf(criteria).get("checklist"));
  if (items.length === 0) return [{ unsupported: `a ${quote(CRITERIA)} with no “checklist”` }];
  return items.map((item) => {
    const [name, description] = [textAt(item, "name"), textAt(item, "description")];
    const expectation = [name, description].filter(Boolean).join(": ");
    if (expectation === "") throw new RowFault("An item of the checklist has no description. Add one.");
    return { grader: "judge", expectations: [expectation], weight: numberAt(item, "max_score") };
  });
}

function workspaceOf(folder: string, references: References): Pick<SuiteCase, "files" | "lacks"> {
  const names = references.list(folder);
  const scenario = names.includes(SCENARIO)
    ? readFile(folder + SCENARIO, references, (file) => file.value())
    : null;
  const fixtures = [...fieldsOf(fieldsOf(scenario).get("fixtures"))];
  const isFolder = ([, fixture]: [string, Value]): boolean => textAt(fixture, "type") === "directory";
  const unread = [
    ...PREPARATIONS.filter((name) => names.includes(name)),
    ...otherKeys(scenario, ["description", "fixtures"]),
    ...fixtures.filter((each) => !isFolder(each)).map(([name]) => name),
  ];
  return {
    files: fixtures.filter(isFolder).map(([, fixture]) => ({
      path: textAt(fixture, "installPath") || ".",
      from: posix.join(folder, textAt(fixture, "path")),
    })),
    lacks: unread.length > 0 ? [`Whetstone cannot prepare its workspace from ${quoteAll(unread)}.`] : [],
  };
}

function rowOfScenario(folder: string, references: References): Fields {
  return rowOf({
    id: folder.slice(0, -1) || references.folderName,
    prompt: readText(folder + TASK, references).trim(),
    allowed_tools: [...OUR_TOOLS],
    checks: checksOf(readFile(folder + CRITERIA, references, (file) => file.value())),
    ...workspaceOf(folder, references),
  });
}

/** Tessl's scenarios: a folder for each case, with its task and a weighted checklist. */
export const tesslSuite: FolderLayout = {
  // Some teams use the same two file names for a format of their own.
  holdsSuite: (names, list, peek) =>
    !names.includes(SKILL_FILE) &&
    scenarioFolders(list).some((folder) => peek(folder + CRITERIA).includes("checklist")),

  read(references): Item[] {
    const folders = scenarioFolders(references.list);
    checkRowCount(folders.length);
    return folders.map((folder, index) => itemOf(index + 1, () => rowOfScenario(folder, references), folder));
  },

  // A scenario does not say which skill it is for, so only a skill's name in its words can tell.
  skillsOfCases: (_tree, cases, skills) =>
    cases.map(({ id, input, checks }) => {
      const words = new Set(`${id} ${input} ${JSON.stringify(checks)}`.split(/[^\w-]+/));
      // A name of one word, such as "review", is in many a task that is not for that skill.
      return skills.filter((name) => name.includes("-") && (words.has(name) || id.includes(name)));
    }),
};
