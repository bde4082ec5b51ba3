import { z } from "zod";

import { form } from "../uploads/testing/form";

/** A field's value, or undefined to leave it to its schema. `path` is such as "targets.0.connectionId". */
export type Filler = (name: string, path: string) => unknown;

/** The schemas that a value may be, or be parsed into. */
function alternatives(schema: z.core.$ZodType): z.core.$ZodType[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return alternatives(def.innerType);
  if (def.type === "pipe") return [...alternatives(def.in), ...alternatives(def.out)];
  if (def.type === "union") return def.options.flatMap(alternatives);
  if (def.type === "intersection") return [...alternatives(def.left), ...alternatives(def.right)];
  return [schema];
}

function children(schema: z.core.$ZodType): [string, z.core.$ZodType][] {
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape);
  if (schema instanceof z.ZodArray) return [["0", schema.element]];
  if (schema instanceof z.ZodTuple) return Object.entries(schema.def.items);
  return schema instanceof z.ZodRecord ? [["any", schema.valueType]] : [];
}

/** The path of every field at any depth, those of optional parts and of each side of a union included. */
export function fieldPaths(schema: z.core.$ZodType, prefix = ""): string[] {
  const fields = alternatives(schema).flatMap(children);
  return [
    ...new Set(fields.flatMap(([name, field]) => [prefix + name, ...fieldPaths(field, `${prefix}${name}.`)])),
  ];
}

/** An input for `schema`: what `fill` gives, and the least that the schema needs besides. */
export function buildInput(schema: z.core.$ZodType, fill: Filler, path = ""): unknown {
  const nameOf = (at: string) => at.split(".").at(-1) ?? "";
  const given = path === "" ? undefined : fill(nameOf(path), path);
  if (given !== undefined) return given;

  const prefix = path && `${path}.`;
  const wanted = fieldPaths(schema, prefix).some((at) => fill(nameOf(at), at) !== undefined);
  if (!wanted && path !== "" && z.safeParse(schema, undefined).success) return undefined;

  const options = alternatives(schema);
  const list = options.find((option) => option instanceof z.ZodArray);
  if (list) return [buildInput(list.element, fill, `${prefix}0`)];
  const object = options.find((option) => option instanceof z.ZodObject);
  if (object) {
    const entries = children(object).map(([name, field]) => [name, buildInput(field, fill, prefix + name)]);
    const fields = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    return options.some((option) => option instanceof z.ZodCustom && option.safeParse(new FormData()).success)
      ? form(fields)
      : fields;
  }

  const choices = options.flatMap((option): unknown[] => [...(option._zod.values ?? [])]);
  const value = [...choices, 1, "text", false, null].find((guess) => z.safeParse(schema, guess).success);
  if (value === undefined)
    throw new Error(`No value is known for the input field "${path}". Add a sample of it.`);
  return value;
}
