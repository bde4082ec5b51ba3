import { RE2JS } from "re2js";

const PARTS = /\*\*\/|\*\*|\[!?[^\]]+\]|[*?{},]|\\?./gsu;

/**
 * Gives a test for paths. The usual glob libraries build patterns that backtrack, and a glob comes from a dataset or a
 * model, so this one uses RE2. A text that is no valid glob matches only itself.
 */
export function globTest(glob: string): (path: string) => boolean {
  const plain = glob.replace(/^(\.\/)+/, "");
  if (!/[*?[{]/.test(plain)) return (path) => path === plain;
  let depth = 0;
  const source = plain.replace(PARTS, (part) => {
    if (part === "{") depth += 1;
    if (part === "," && depth > 0) return "|";
    if (part === "}" && depth > 0) depth -= 1;
    else if (part === "}") return "\\}";
    if (part.length > 2 && part.startsWith("[")) return part.replace(/^\[!/, "[^");
    return (
      { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")" }[part] ??
      RE2JS.quote(part.replace(/^\\/, ""))
    );
  });
  try {
    const pattern = RE2JS.compile(source, RE2JS.DOTALL);
    return (path) => path === plain || pattern.matches(path);
  } catch {
    return (path) => path === plain;
  }
}
