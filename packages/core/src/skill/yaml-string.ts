// YAML 1.1 readers break lines at some of these characters, and refuse the others.
// Claude Code and some other agents end the frontmatter at any three hyphens, even inside a value.
const NEEDS_ESCAPE = /[^\P{Cc}\n]|[\u2028\u2029\uFEFF\uFFFE\uFFFF]|(?<=--)-/gu;

/** Whether a skill's frontmatter can hold the text only between double quotes. */
export const needsYamlEscapes = (text: string): boolean => text.search(NEEDS_ESCAPE) >= 0;

/** The text on one line, between `mark`s. Text that needs escapes always gets double quotes. */
export function yamlString(text: string, mark: "'" | '"' = '"'): string {
  if (mark === "'" && !needsYamlEscapes(text) && !text.includes("\n"))
    return `'${text.replaceAll("'", "''")}'`;
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(NEEDS_ESCAPE, escaped);
}
