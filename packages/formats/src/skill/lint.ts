import { excerpt, LIMITS } from "@whetstone/core";

import type { Warning } from "../dataset-types";
import { lineAt, splitLines } from "../text/lines";
import type { Field } from "./frontmatter";
import type { ParsedSkill } from "./parse";
import { cutOff, quoteDescription } from "./quote";

const ADVISED_BODY_LINES = 500;

export type SkillWarning = Warning & {
  /** The whole file, with LF line ends, after the quotes that the message asks for are put in. */
  quotedText?: string;
};

/** A warning at an offset. */
type Finding = [code: string, offset: number, message: string, quotedText?: string];

function* lintName(name: Field | null): Generator<Finding> {
  if (!name?.text.trim()) {
    yield ["no-name", name?.start ?? 0, "The frontmatter has no name. Add a line such as “name: my-skill”."];
  } else if (!/^[a-z0-9-]{1,64}$/.test(name.text)) {
    const rule = "Use 1 to 64 lowercase letters, digits and hyphens.";
    yield ["invalid-name", name.start, `Some agents refuse the name “${excerpt(name.text, 80)}”. ${rule}`];
  }
}

function* lintQuoting(skill: ParsedSkill): Generator<Finding> {
  const field = skill.frontmatter.description;
  const fix = quoteDescription(skill);
  if (!field || !fix) return;
  const advice = `Put the whole text in quotes: “description: ${fix.value}”`;
  if (field.style === "loose") {
    const cause = field.text.includes(": ") ? "has a colon outside quotes" : "is not valid YAML text";
    const message = `The description ${cause}, so strict readers refuse it. It was read whole.`;
    yield ["unquoted-description", field.start, `${message} ${advice}`, fix.text];
    return;
  }
  const tail = field.text.length > 60 ? `…${field.text.slice(-60).toWellFormed()}` : field.text;
  const kept = tail === "" ? "nothing" : `only “${tail}”`;
  const rest = excerpt(cutOff(field, skill.yaml).trim(), 60);
  const message = `YAML keeps ${kept} of the description, and takes “${rest}” for a comment.`;
  yield ["description-cut-at-comment", field.end, `${message} ${advice}`, fix.text];
}

function* lintDescription(field: Field | null): Generator<Finding> {
  const length = [...(field?.text ?? "")].length;
  if (!field?.text.trim()) {
    const message = "There is no description. Add one: agents decide by it when to load the skill.";
    yield ["no-description", field?.start ?? 0, message];
  } else if (length > LIMITS.descriptionChars) {
    const message = `The description has ${length} characters. Shorten it to ${LIMITS.descriptionChars} or fewer.`;
    yield ["long-description", field.start, message];
  }
}

function* lintFrontmatter(skill: ParsedSkill): Generator<Finding> {
  const { name, description, fault } = skill.frontmatter;
  const inDescription =
    fault &&
    description?.style === "loose" &&
    fault.offset > skill.yaml.lastIndexOf("\n", description.start - 1) &&
    fault.offset <= description.end;
  if (fault && !inDescription) {
    const message = `The frontmatter is not valid YAML, so strict readers refuse it: ${excerpt(fault.cause, 120)}.`;
    yield ["invalid-yaml", fault.offset, `${message} Correct the line, or put its value in quotes.`];
  }
  yield* lintName(name);
  yield* lintQuoting(skill);
  yield* lintDescription(description);
}

function* lint(skill: ParsedSkill): Generator<Finding> {
  const { yaml, unclosedAt, bodyStart } = skill.layout;
  if (yaml) {
    if (skill.hadColourCodes) {
      const message =
        "The frontmatter has a terminal's colour codes. It was read without them, but strict readers refuse it. Remove them.";
      yield ["colour-codes", 0, message];
    }
    if (!skill.text.startsWith("---")) {
      const message =
        "Something comes before the frontmatter, so strict readers miss it. Start the file with “---”.";
      yield ["frontmatter-not-first", yaml.start - 1, message];
    }
    for (const [code, offset, ...rest] of lintFrontmatter(skill)) yield [code, yaml.start + offset, ...rest];
  } else if (unclosedAt !== null) {
    const message =
      "The frontmatter is never closed, so the whole file was read as the body. Add a “---” line after it.";
    yield ["unclosed-frontmatter", unclosedAt, message];
  } else {
    const message =
      "There is no frontmatter. Add a name and a description between two “---” lines at the top.";
    yield ["no-frontmatter", 0, message];
  }
  const lines = splitLines(skill.body).length;
  if (skill.body.trim() === "") {
    yield ["empty-body", bodyStart - 1, "The skill has no instructions. Write them below the frontmatter."];
  } else if (lines >= ADVISED_BODY_LINES) {
    const advice = `To keep it under the advised ${ADVISED_BODY_LINES}, move reference material into files beside it.`;
    yield ["long-body", bodyStart, `The body has ${lines} lines. ${advice}`];
  }
}

export function lintSkill(skill: ParsedSkill): SkillWarning[] {
  return [...lint(skill)].map(([code, offset, message, quotedText]) => ({
    code,
    message,
    lines: [lineAt(skill.text, offset)],
    ...(quotedText && { quotedText }),
  }));
}
