import { InputError, needsYamlEscapes, yamlString } from "@whetstone/core";

import { lineEnd } from "../text/lines";
import { type Field, readFrontmatter } from "./frontmatter";

function block(text: string, old: string, comment: string): string {
  const lines = text.replace(/\n$/, "").split("\n");
  const marker = (old.startsWith(">") && lines.length === 1 ? ">" : "|") + (text.endsWith("\n") ? "" : "-");
  const indent = /\n( +)\S/.exec(old)?.[1] ?? "  ";
  return [marker + comment, ...lines.map((line) => line && indent + line)].join("\n");
}

/** Ways to write the text, the one most like the old value first. */
function* spellings(text: string, style: Field["style"], old: string): Generator<string> {
  const comment = style === "block" ? old.slice(0, lineEnd(old, 0)).replace(/^\S+/, "") : "";
  const printable = !needsYamlEscapes(text);
  if (printable && style === "block") yield block(text, old, comment);
  // A single word gets quotes, because another YAML reader could take it for a boolean or a date.
  if (printable && style === "plain" && /^\p{L}[^\n ]* [^\n]+$/u.test(text)) yield text;
  yield yamlString(text) + comment;
}

export function withValue(yaml: string, { start, end }: Pick<Field, "start" | "end">, value: string): string {
  const [before, after] = [yaml.slice(0, start), yaml.slice(end)];
  // An empty value may touch its colon or a comment. A list may start in the key's own column.
  const lead = /[ \t]$/.test(before) ? "" : " ";
  const trail = after.startsWith("#") ? " " : "";
  return before + lead + value + trail + after;
}

function* replacements(yaml: string, field: Field, text: string): Generator<string> {
  for (const value of spellings(text, field.style, yaml.slice(field.start, field.end)))
    yield withValue(yaml, field, value);
}

function* insertions(yaml: string, text: string): Generator<string> {
  const [, indent = "", first] = /^( *)([^\s#])/m.exec(yaml) ?? [];
  if (first === "{") yield yaml.replace("{", () => `{description: ${yamlString(text)}, `);
  for (const value of spellings(text, "plain", "")) yield `${yaml}${indent}description: ${value}\n`;
}

/** The frontmatter with only its description changed. Each spelling is read back before it is trusted. */
export function withDescription(yaml: string, text: string): string {
  const before = readFrontmatter(yaml);
  const attempts = before.description ? replacements(yaml, before.description, text) : insertions(yaml, text);
  for (const attempt of attempts) {
    const { description, fault } = readFrontmatter(attempt);
    if (description?.text === text && description.style !== "loose" && (before.fault || !fault))
      return attempt;
  }
  throw new InputError(
    "The description cannot be written into this frontmatter. Correct its YAML, then try again.",
  );
}
