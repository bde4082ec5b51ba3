import { excerpt } from "@whetstone/core";

import { lineAt } from "../text/lines";
import type { ParsedSkill } from "./parse";
import { readParsedSkill } from "./read";

export type SkillFinding = { level: "error" | "warning"; code: string; message: string; line?: number };

/** The folder of a skill. `isInstalled` says that agents load skills from the folder above it. */
type Folder = { name: string; isInstalled: boolean };

const MOST_NAME_CHARS = 64;
const MOST_COMPATIBILITY_CHARS = 500;

/** The warnings of `readSkill` that break a rule of the specification. */
const ERRORS = [
  "no-frontmatter",
  "unclosed-frontmatter",
  "frontmatter-not-first",
  "colour-codes",
  "invalid-yaml",
  "unquoted-description",
  "no-name",
  "no-description",
  "long-description",
];

const KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];
const looseKey = (key: string): string =>
  key
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace("licence", "license");

/** As in the specification's reference validator, a name may have the letters and digits of any script. */
function isValidName(name: string): boolean {
  const isShort = [...name].length <= MOST_NAME_CHARS;
  return isShort && name === name.toLowerCase() && /^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u.test(name);
}

function* lintFields(skill: ParsedSkill, folder: Folder | null): Generator<SkillFinding> {
  const lineOf = (offset: number): number => lineAt(skill.text, (skill.layout.yaml?.start ?? 0) + offset);
  const { name: field, keys } = skill.frontmatter;
  const name = field?.text.trim().normalize("NFKC");
  if (field && name) {
    const [line, shown] = [lineOf(field.start), `“${excerpt(name, 80)}”`];
    if (!isValidName(name)) {
      const message = `The name ${shown} is not valid. Use up to ${MOST_NAME_CHARS} lowercase letters and digits, with single hyphens between words.`;
      yield { level: "error", code: "invalid-name", message, line };
    } else if (folder && name !== folder.name.normalize("NFKC")) {
      const message = `The name ${shown} differs from the folder's, “${folder.name}”, and some agents refuse such a skill. Rename one of them.`;
      // Publishers put their own name in front, and their installers then name the folder after the skill.
      const isPrefixed = name.endsWith(`-${folder.name}`);
      yield {
        level: folder.isInstalled && !isPrefixed ? "error" : "warning",
        code: "name-mismatch",
        message,
        line,
      };
    }
  }
  for (const { name: key, offset, text, isMap } of keys) {
    const meant = KEYS.find((known) => looseKey(known) === looseKey(key));
    const length = [...(text ?? "")].length;
    if (meant !== undefined && meant !== key) {
      const message = `Agents do not know the key “${key}”. Write it as “${meant}”.`;
      yield { level: "warning", code: "misspelt-key", message, line: lineOf(offset) };
    } else if (key === "compatibility" && length > MOST_COMPATIBILITY_CHARS) {
      const message = `“compatibility” has ${length} characters. Shorten it to ${MOST_COMPATIBILITY_CHARS} or fewer.`;
      yield { level: "error", code: "long-compatibility", message, line: lineOf(offset) };
    } else if (key === "compatibility" && text === null) {
      const message = "“compatibility” is not text, so strict readers refuse it. Write it as a sentence.";
      yield { level: "warning", code: "invalid-field", message, line: lineOf(offset) };
    } else if (key === "metadata" && !isMap && text !== "") {
      const message =
        "“metadata” is not a set of keys and values. Write each as “key: value” on an indented line.";
      yield { level: "warning", code: "invalid-field", message, line: lineOf(offset) };
    }
  }
}

/**
 * Reads a SKILL.md, and holds it to the Agent Skills specification. `folder` is null when its name means nothing, as that
 * of a clone does.
 */
export function lintBySpecification(
  bytes: Uint8Array,
  folder: Folder | null,
): { name: string | null; description: string; text: string; findings: SkillFinding[] } {
  const { reading, skill } = readParsedSkill(bytes);
  const known = reading.warnings
    .filter(({ code }) => code !== "invalid-name")
    .map(({ code, message, lines = [] }): SkillFinding => {
      const level = ERRORS.includes(code) ? "error" : "warning";
      return { level, code, message, ...(lines[0] !== undefined && { line: lines[0] }) };
    });
  const { name, description } = reading;
  return { name, description, text: skill.text, findings: [...known, ...lintFields(skill, folder)] };
}
