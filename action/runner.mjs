// How a step talks to GitHub's runner. The action's scripts use only Node, since GitHub installs nothing for them.

import { appendFileSync, readFileSync } from "node:fs";

/**
 * @typedef {{ sha: string, repo: { full_name: string } | null }} Side
 * @typedef {object} Event The parts of the event that started the workflow which the action reads.
 * @property {{ number: number, base: Side, head: Side }} [pull_request]
 * @property {{ base_sha: string }} [merge_group]
 */

/**
 * @param {string} name
 * @returns {string}
 */
export const variable = (name) => process.env[name]?.trim() ?? "";

/** @returns {Event} */
export const readEvent = () => JSON.parse(readFileSync(variable("GITHUB_EVENT_PATH"), "utf8"));

/**
 * @param {Record<string, string | number | boolean>} outputs Each value must fit on one line.
 * @returns {void}
 */
export function setOutputs(outputs) {
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value}\n`);
  appendFileSync(variable("GITHUB_OUTPUT"), lines.join(""));
}

/**
 * Shows a message on the run's page.
 * @param {"error" | "warning" | "notice"} level
 * @param {string} message
 * @returns {void}
 */
export function annotate(level, message) {
  console.log(`::${level} title=Whetstone::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);
}
