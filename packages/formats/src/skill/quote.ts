import { yamlString } from "@whetstone/core";
import { withValue } from "./description";
import type { Field } from "./frontmatter";
import type { ParsedSkill } from "./parse";

// A wrapped line that starts with "#88" is a comment too.
const COMMENT = /^(?:[ \t]*#[^\n]*)?(?:\n[ \t]+#\S[^\n]*)*/;

/** What YAML drops from the end of a description without quotes, as it is written. */
export function cutOff(field: Field, yaml: string): string {
  return field.style === "plain" ? (COMMENT.exec(yaml.slice(field.end))?.[0].trimEnd() ?? "") : "";
}

/** The description in quotes, alone and in the whole file. Null when every reader already gets all of it. */
export function quoteDescription(skill: ParsedSkill): { value: string; text: string } | null {
  const { text, layout, yaml } = skill;
  const field = skill.frontmatter.description;
  if (!field || !layout.yaml) return null;
  const rest = cutOff(field, yaml);
  if (rest === "" && field.style !== "loose") return null;

  const whole = (field.text + rest.replace(/[ \t]*\n[ \t]+/g, " ")).trim();
  // Single quotes need no backslash, so the line can also be copied out of JSON.
  const value = yamlString(whole, "'");
  const fixed = withValue(yaml, { start: field.start, end: field.end + rest.length }, value);
  return { value, text: text.slice(0, layout.yaml.start) + fixed + text.slice(layout.yaml.end) };
}
