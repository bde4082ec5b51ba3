// Turns what was found in logs into drafts, with the secrets taken out.

import { excerpt, storable } from "@whetstone/core";
import type { CaseDraft } from "@whetstone/core/drafting";

import { redact } from "../secrets/redact";
import { type Finding, REQUEST_CHARS } from "./conversation";

/** A finding, with the program that wrote its log and the name of that file. */
export type Found = Finding & { program: string; file: string };

const NOTE_CHARS = 1000;

const REASONS: Record<Finding["how"], string> = {
  loaded: "The skill loaded by itself.",
  delegated: "A subagent loaded the skill while it worked on this request.",
  named: "The user asked for the skill by name. The name is taken out here.",
  named_later: "The skill did not load, and the user's next message asked for it by name.",
  declined: "The skill loaded, and the user then said not to use it.",
};

function sourceOf({ program, file, line, time }: Found): string {
  const day = /^\d{4}-\d\d-\d\d/.exec(time)?.[0];
  return storable(`${program}, ${day ? `${day}, ` : ""}${file}, line ${line}`);
}

/**
 * The trigger draft and the task draft of a request. The task has checks only if the user corrected the result, and is null
 * if they did not want the skill.
 */
export function draftsOf(found: Found): { trigger: CaseDraft; task: CaseDraft | null; secrets: number } {
  let secrets = 0;
  // A text is cut only after its secrets are out, since half of a key would no longer be recognized.
  function safe(text: string, length: number): string {
    const { text: kept, removed } = redact(text.slice(0, REQUEST_CHARS));
    secrets += removed;
    return excerpt(
      storable(kept)
        .replace(/\r\n?/g, "\n")
        .replace(/[^\P{Cc}\n\t]/gu, "")
        .trim(),
      length,
    );
  }
  const { how, corrected, isFirst } = found;
  const [input, source] = [safe(found.input, Infinity), sourceOf(found)];
  const later = isFirst ? "" : " It came later in a conversation, so check that it makes sense alone.";
  const trigger = {
    content: { input, shouldTrigger: how !== "declined" },
    reason: REASONS[how] + later,
    source,
  };
  if (how === "declined") return { trigger, task: null, secrets };
  if (!corrected) return { trigger, task: { ...trigger, content: { input, checks: [] } }, secrets };

  const corrections = [...new Set(corrected.corrections.map((text) => safe(text, NOTE_CHARS)))];
  const observedFailure = safe(corrected.answer, NOTE_CHARS);
  const expectations = corrections.map((text) => `The answer gives a user no reason to reply: “${text}”`);
  const content: CaseDraft["content"] = {
    input,
    checks: [{ grader: "judge", expectations }],
    ...(observedFailure && { observedFailure }),
    desiredBehavior: corrections.join("\n"),
  };
  return { trigger, task: { content, reason: `The user corrected the result.${later}`, source }, secrets };
}
