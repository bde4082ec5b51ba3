import { InputError } from "@whetstone/core";
import type { BadRow } from "../../dataset-types";
import { rowsOfColumns } from "../layouts/column-lists";
import { promptfooTests } from "../layouts/promptfoo-config";
import { labelRoutingTests } from "../layouts/promptfoo-routing";
import { RowFault, type Table } from "../table";
import type { Warnings } from "../warnings";
import { findLists, isSkillCreator, type Outline, wholeValue } from "./lists";
import { type Item, type RowList, tableOf } from "./objects";
import { withColonTexts } from "./yaml/colons";

/** A JSON or YAML document. `faults` are its broken parts outside any list. */
export type ParsedDocument = { line: number; root: Outline; faults: BadRow[] };

export function tableOfRows(lists: readonly RowList[], warnings: Warnings): Table {
  return tableOf(labelRoutingTests(lists, warnings));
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

export function tableOfDocuments(documents: readonly ParsedDocument[], warnings: Warnings): Table {
  let roles: Table["roles"];
  const lists = documents.flatMap((document): RowList[] => {
    const { root, faults } = document;
    const config = promptfooTests(root, warnings);
    roles ??= config?.roles;
    const found = config ? [config] : findLists(root, warnings);
    if (found.length > 0) return [...found.map((list) => withColonTexts(list, warnings)), { items: faults }];
    const [fault] = faults;
    if (fault && documents.length === 1)
      throw new InputError(`Line ${fault.line}: ${fault.cause} Correct the file, then try again.`);
    const columns = documents.length === 1 ? rowsOfColumns(root, document.line, warnings) : null;
    return [columns ?? { items: [asCase(document)] }];
  });
  const skillCreator = documents.some(({ root }) => isSkillCreator(root));
  const named = documents[0]?.root instanceof Map ? documents[0].root.get("skill_name") : null;
  const skillName = typeof named === "string" && /^[\w .-]{1,64}$/.test(named) ? named.trim() : null;
  return { ...tableOfRows(lists, warnings), skillCreator, skillName, roles };
}
