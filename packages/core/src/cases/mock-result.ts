import type { MockTool } from "./work";

const PLACEHOLDER = /\{\{\s*(?:input\.([\w.-]+)|file:((?:[^{}]|\{input\.[\w.-]+\})+?))\s*\}\}/g;

function fieldOf(input: unknown, path: string): string {
  const step = (from: unknown, key: string): unknown =>
    from instanceof Object && Object.hasOwn(from, key) ? Reflect.get(from, key) : undefined;
  const value = path.split(".").reduce(step, input) ?? "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** What a mock answers to one call. */
export function mockResult(
  { result, failed, fixtures }: MockTool,
  input: unknown,
): { text: string; failed: boolean } {
  if (!fixtures) return { text: result, failed: failed ?? false };
  let missing: string | undefined;
  const text = result.replace(PLACEHOLDER, (_whole, field?: string, file = "") => {
    if (field) return fieldOf(input, field);
    const name: string = file.replace(/\{input\.([\w.-]+)\}/g, (_: string, inner: string) =>
      fieldOf(input, inner),
    );
    if (!Object.hasOwn(fixtures, name)) missing = name;
    return fixtures[name] ?? "";
  });
  return missing === undefined
    ? { text, failed: failed ?? false }
    : { text: `The mock has no file ${missing}.`, failed: true };
}
