import { InputError, LIMITS } from "@whetstone/core";
import { type Decoded, decode } from "../text/decode";
import { checkSize } from "../text/size";
import { type Frontmatter, readFrontmatter } from "./frontmatter";
import { findLayout, type Layout } from "./layout";

export type ParsedSkill = {
  /** Without the colour codes of its frontmatter, on the same lines as the file. */
  text: string;
  hadColourCodes: boolean;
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

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code starts with the escape character.
const COLOUR_CODE = /\x1B\[[\d;:]*[mK]/g;

/** Colour codes come along when a file is copied from a terminal, and would hide a key or a `---`. The body keeps its own. */
function withPlainHead(text: string): string {
  const plain = text.replace(COLOUR_CODE, "");
  if (plain === text) return text;
  const head = plain.slice(0, findLayout(plain).bodyStart);
  if (head === plain) return head;
  return (
    head +
    text
      .split("\n")
      .slice(head.split("\n").length - 1)
      .join("\n")
  );
}

/** `written` has LF line ends. */
export function parseSkill(written: string): ParsedSkill {
  const text = withPlainHead(written);
  const layout = findLayout(text);
  const yaml = layout.yaml ? text.slice(layout.yaml.start, layout.yaml.end) : "";
  const frontmatter = readFrontmatter(yaml);
  const description = frontmatter.description?.text ?? "";
  const body = text.slice(layout.bodyStart);
  return { text, hadColourCodes: text !== written, layout, yaml, frontmatter, description, body };
}
