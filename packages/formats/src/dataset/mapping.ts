import type { ColumnRole, ReadOptions } from "../dataset-types";
import { keyOf } from "./names";

/** The column of exactly this name, or else the only one that has it in another letter case or spacing. */
export function columnNamed(columns: readonly string[], name: string): string | undefined {
  if (columns.includes(name)) return name;
  const key = keyOf(name);
  const alike = columns.filter((column) => keyOf(column) === key);
  return alike.length === 1 ? alike[0] : undefined;
}

/** The roles that the user chose, keyed by each column's name as the file spells it. */
export function chosenRoles(
  columns: readonly string[],
  { mapping = {} }: ReadOptions,
): Map<string, ColumnRole> {
  return new Map(Object.entries(mapping).map(([name, role]) => [columnNamed(columns, name) ?? name, role]));
}
