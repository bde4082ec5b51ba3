import { spawnSync } from "node:child_process";

/** @import { Event } from "./runner.mjs" */

/**
 * @param {string} dir
 * @param {string[]} args
 * @returns {string}
 */
const git = (dir, ...args) =>
  (spawnSync("git", ["-C", dir, ...args], { encoding: "utf8" }).stdout ?? "").trim();

/**
 * The commit to compare with. Null for an event that proposes no change, on which every skill is measured.
 * @param {Event} event
 * @param {string} dir
 * @returns {string | null}
 */
export function baseOf({ pull_request: pull, merge_group: group }, dir) {
  if (!pull) return group?.base_sha ?? null;
  // GitHub checks out a trial merge. The event's base can be older than that merge's first parent, and comparing
  // with it would blame this pull request for what others have merged since.
  const [first = "", second] = git(dir, "rev-parse", "HEAD^@").split("\n");
  return second === pull.head.sha ? first : pull.base.sha;
}

/**
 * @param {string} dir
 * @returns {boolean}
 */
export const isShallow = (dir) => git(dir, "rev-parse", "--is-shallow-repository") === "true";
