import { counted, dollars } from "@whetstone/core/wording";
import type { AuditEvent } from "@whetstone/db";
import { listPaths } from "@whetstone/formats/package";

import { AUDIT_ACTIONS } from "./actions";
import type { AuditTarget, Details } from "./targets";

/** What the actor did, in parts: `before`, then the target's label if `named` is true, then `after`. */
export type Sentence = { before: string; named: boolean; after: string };

const PHRASES: Record<string, string | undefined> = AUDIT_ACTIONS;

/**
 * Matches the words in a phrase that refer to its target, such as "a skill", so that the target's name can replace
 * them.
 */
const MENTION =
  /\b(?:an?|the) (run|batch|review|skill|dataset|connection|webhook|member|API key)\b(?! policy)/;
const NEEDS_NO_NOUN = ["run", "batch", "review", "member"];

/** These actions need no target in their sentence, because it is the actor or the workspace itself. */
const GOES_WITHOUT_SAYING = [
  "member.join",
  "member.link",
  "member.change-email",
  "member.recover",
  "password.change",
  "policy.update",
  "schedule.save",
  "schedule.remove",
];

const ENDINGS: Record<string, ((details: Details) => string) | undefined> = {
  "skill.go-live": ({ from, to }) => change(from, to, "version "),
  "skill.roll-back": ({ from, to }) => change(from, to, "version "),
  "member.change-role": ({ from, to }) => change(from, to, ""),
  "skill.add-version": ({ number }) => aside(number, "version "),
  "skill.purge": namedPaths,
  "skill.keep": namedPaths,
  "dataset.add-version": ({ number }) => aside(number, "version "),
  "dataset.link": ({ skill }) => (isPlain(skill) ? ` to the skill ${skill}` : ""),
  "run.start": ({ continues, batchNumber }) =>
    aside(continues, "going on from run ") + aside(batchNumber, "in batch "),
  "batch.start": (details) => (details.scheduled === true ? " on schedule" : "") + newLimits(details),
  "schedule.save": newLimits,
  "run.resume": newLimits,
  "member.join": ({ role, issuer }) => (issuer ? " through the identity provider" : "") + aside(role, "as "),
  "member.change-email": ({ from, to }) => change(from, to, ""),
  "invitation.create": ({ role }) => aside(role, "as "),
  "key.create": ({ role }) => aside(role, "as "),
  "review.approve": ({ selfApproved, changedText }) =>
    selfApproved === true ? " (self-approved)" : changedText === true ? " (after changing its text)" : "",
};

function isPlain(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}

function aside(value: unknown, prefix: string): string {
  return isPlain(value) ? ` (${prefix}${value})` : "";
}

function namedPaths({ paths }: Details): string {
  return Array.isArray(paths) ? ` (${listPaths(paths.map(String))})` : "";
}

function newLimits({ maxCostUsd, maxCalls, timeoutMs }: Details): string {
  const limits = [
    typeof maxCostUsd === "number" && `a spending limit of ${dollars(maxCostUsd)}`,
    typeof maxCalls === "number" && `a budget of ${counted(maxCalls, "call")}`,
    typeof timeoutMs === "number" && `a time-out of ${timeoutMs / 1000} s`,
  ].filter((limit) => limit !== false);
  return limits.length > 0 ? ` (with ${new Intl.ListFormat("en-GB").format(limits)})` : "";
}

function change(from: unknown, to: unknown, prefix: string): string {
  return isPlain(from) && isPlain(to) ? ` (from ${prefix}${from} to ${to})` : aside(to, prefix);
}

export function toSentence(
  { action, actorId, details }: Pick<AuditEvent, "action" | "actorId" | "details">,
  { id, label }: Pick<AuditTarget, "id" | "label">,
): Sentence {
  if (action === "member.remove" && id === actorId)
    return { before: "left the workspace", named: false, after: "" };
  const phrase = PHRASES[action] ?? action;
  const ending = ENDINGS[action]?.(details as Details) ?? "";
  if (label === null || GOES_WITHOUT_SAYING.includes(action))
    return { before: phrase, named: false, after: ending };
  const mention = MENTION.exec(phrase);
  if (!mention) return { before: `${phrase}: `, named: true, after: ending };
  const [words, noun = ""] = mention;
  return {
    before: phrase.slice(0, mention.index) + (NEEDS_NO_NOUN.includes(noun) ? "" : `the ${noun} `),
    named: true,
    after: phrase.slice(mention.index + words.length) + ending,
  };
}
