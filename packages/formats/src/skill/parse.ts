import { InputError, LIMITS } from "@whetstone/core";
import { type Decoded, decode } from "../text/decode";
import { checkSize } from "../text/size";
import { type Frontmatter, readFrontmatter } from "./frontmatter";
import { findLayout, type Layout } from "./layout";

export type ParsedSkill = {
  text: string;
  layout: Layout;
  yaml: string;
  frontmatter: Frontmatter;
  description: string;
  body: string;
};

export const SHORTEN_SKILL = "Move long reference material into files beside it.";

export function openSkill(bytes: Uint8Array): Decoded {
  checkSize("The skill", bytes, LIMITS.skillBytes, SHORTEN_SKILL);
  const file = decode(bytes, "Choose the SKILL.md itself, saved as UTF-8 text.");
  if (file.text.trim() === "") {
    throw new InputError("The skill is empty. Write its instructions, or choose another file.");
  }
  return file;
}

/** `text` has LF line ends. */
export function parseSkill(text: string): ParsedSkill {
  const layout = findLayout(text);
  const yaml = layout.yaml ? text.slice(layout.yaml.start, layout.yaml.end) : "";
  const frontmatter = readFrontmatter(yaml);
  const description = frontmatter.description?.text ?? "";
  return { text, layout, yaml, frontmatter, description, body: text.slice(layout.bodyStart) };
}
