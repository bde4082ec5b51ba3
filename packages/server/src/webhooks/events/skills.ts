import type { Tx } from "@whetstone/db";

import type { Actor } from "../../access/roles";
import { announce } from "../announce";

type Skill = { id: string; name: string };

/** A purge keeps the version's number, and takes files out of it. */
type LiveChange = { cause: "approval" | "rollback" | "purge"; from: number; to: number; note?: string };

function wordsOf(actor: string, skill: string, { cause, from, to }: LiveChange): [string, string] {
  switch (cause) {
    case "approval":
      return [
        "A new version is live",
        `${skill} went from version ${from} to ${to} with ${actor}'s approval.`,
      ];
    case "rollback":
      return ["A skill was rolled back", `${actor} rolled ${skill} back from version ${from} to ${to}.`];
    case "purge":
      return [
        "Files were purged from a live version",
        `${actor} purged files from version ${to} of ${skill}.`,
      ];
  }
}

export function announceLiveChange(
  tx: Tx,
  actor: Actor,
  { id, name }: Skill,
  change: LiveChange,
): Promise<void> {
  const { cause, from, to, note } = change;
  const [title, line] = wordsOf(actor.name, name, change);
  return announce(tx, actor.workspaceId, "skill.live_changed", () => ({
    ...{ title, lines: [line], note, path: `/skills/${id}` },
    facts: { actor: actor.name, skill: { id, name }, cause, from_version: from, to_version: to },
  }));
}

export function announceSkillAdded(tx: Tx, actor: Actor, { id, name }: Skill): Promise<void> {
  return announce(tx, actor.workspaceId, "skill.added", () => ({
    title: "A skill was added",
    lines: [`${actor.name} added ${name}. Its first version is live.`],
    path: `/skills/${id}`,
    facts: { actor: actor.name, skill: { id, name } },
  }));
}

export function announceSkillDeleted(tx: Tx, actor: Actor, { id, name }: Skill): Promise<void> {
  return announce(tx, actor.workspaceId, "skill.deleted", () => ({
    title: "A skill was deleted",
    lines: [`${actor.name} deleted ${name}, with all its versions.`],
    path: "/skills",
    facts: { actor: actor.name, skill: { id, name } },
  }));
}
