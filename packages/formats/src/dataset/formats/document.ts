import { InputError } from "@whetstone/core";
import type { BadRow } from "../../dataset-types";
import { claudeCase } from "../layouts/claude/suite";
import { rowsOfColumns } from "../layouts/column-lists";
import { dotnetSuite } from "../layouts/dotnet/suite";
import { promptfooTests } from "../layouts/promptfoo-config";
import { labelRoutingTests } from "../layouts/promptfoo-routing";
import { Variables } from "../layouts/promptfoo-vars";
import { plainRows, withInstruction } from "../layouts/rows";
import { viewerRows } from "../layouts/viewer";
import { wazaSuite } from "../layouts/waza/suite";
import { type References, RowFault, type Table } from "../table";
import type { Warnings } from "../warnings";
import { findLists, isSkillCreator, type Outline, wholeValue } from "./lists";
import { type Item, type RowList, tableOf } from "./objects";
import { withColonTexts } from "./yaml/colons";

/** A JSON or YAML document. `faults` are its broken parts outside any list. */
export type ParsedDocument = { line: number; root: Outline; faults: BadRow[] };

function tableOfLists(
  lists: readonly RowList[],
  { unread }: Variables,
  warnings: Warnings,
  references: References,
): Table {
  const plain = lists.map((list) => plainRows(list, { references, warnings }));
  const skillName = labelRoutingTests(plain, warnings);
  return { ...tableOf(plain), unread, skillName };
}

export function tableOfItems(items: Item[], warnings: Warnings, references: References): Table {
  const variables = new Variables(references, warnings);
  return tableOfLists([variables.inList({ items })], variables, warnings, references);
}

function listsOfCases(root: Outline, references: References, warnings: Warnings): RowList[] {
  const known =
    viewerRows(root) ??
    wazaSuite(root, references, warnings) ??
    dotnetSuite(root, references) ??
    claudeCase(root, references, warnings);
  const lists = known ? [known] : findLists(root, warnings);
  const instruction = root instanceof Map ? root.get("task_prefix") : null;
  return typeof instruction === "string"
    ? lists.map((list) => withInstruction(list, instruction.trim()))
    : lists;
}

/** A document that holds no list of cases is itself the one case. */
function asCase({ line, root, faults: [fault] }: ParsedDocument): Item {
  try {
    return fault ?? { line, value: wholeValue(root) };
  } catch (thrown) {
    if (!(thrown instanceof RowFault)) throw thrown;
    return { line, cause: thrown.cause };
  }
}

export function tableOfDocuments(
  documents: readonly ParsedDocument[],
  warnings: Warnings,
  references: References,
): Table {
  const variables = new Variables(references, warnings);
  let roles: Table["roles"];
  const lists = documents.flatMap((document): RowList[] => {
    const { root, faults } = document;
    const config = promptfooTests(root, references, variables, warnings);
    roles ??= config?.roles;
    const found = config
      ? [config]
      : listsOfCases(root, references, warnings).map((list) => variables.inList(list));
    if (found.length > 0) return [...found.map((list) => withColonTexts(list, warnings)), { items: faults }];
    const [fault] = faults;
    if (fault && documents.length === 1)
      throw new InputError(`Line ${fault.line}: ${fault.cause} Correct the file, then try again.`);
    const columns = documents.length === 1 ? rowsOfColumns(root, document.line, warnings) : null;
    return [columns ?? variables.inList({ items: [asCase(document)] })];
  });
  const skillCreator = documents.some(({ root }) => isSkillCreator(root));
  const top = documents[0]?.root;
  const named = top instanceof Map ? (top.get("skill_name") ?? top.get("skill")) : null;
  const skillName = typeof named === "string" && /^[\w .-]{1,64}$/.test(named) ? named.trim() : null;
  const table = tableOfLists(lists, variables, warnings, references);
  return { ...table, skillCreator, skillName: skillName ?? table.skillName, roles };
}
