// Keeps the check's one comment on the pull request. It never fails the job, since the job's summary has the same text.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { annotate, readEvent, variable } from "./runner.mjs";

/** The author of whatever is written with a workflow's own token. No person can have this name. */
const AUTHOR = "github-actions[bot]";
const PAGE_SIZE = 100;
const TIMEOUT_MS = 30_000;

/** @type {{ outboundFetch: typeof fetch }} Node's own `fetch` ignores the runner's proxy. */
const { outboundFetch } = await import(new URL("../apps/cli/dist/outbound-fetch.mjs", import.meta.url).href);

const marker = `<!-- ${variable("CHECK_ID")} -->`;
const issues = `${variable("GITHUB_API_URL")}/repos/${variable("GITHUB_REPOSITORY")}/issues`;

/** @typedef {{ id: number, body?: string, user: { login: string } | null }} Comment */

class Refusal extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`GitHub answered ${status}`);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {string} [body]
 * @returns {Promise<unknown>}
 */
async function ask(method, path, body) {
  const response = await outboundFetch(`${issues}/${path}`, {
    method,
    headers: {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${variable("GITHUB_TOKEN")}`,
      "content-type": "application/json",
      "user-agent": "whetstone",
    },
    body: body === undefined ? null : JSON.stringify({ body }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  await response.body?.cancel();
  throw new Refusal(response.status);
}

/**
 * @param {number} pull
 * @returns {Promise<Comment | undefined>}
 */
async function ownComment(pull) {
  for (let page = 1; ; page++) {
    const comments = /** @type {Comment[]} */ (
      await ask("GET", `${pull}/comments?per_page=${PAGE_SIZE}&page=${page}`)
    );
    const own = comments.find(({ user, body }) => user?.login === AUTHOR && body?.startsWith(marker));
    if (own || comments.length < PAGE_SIZE) return own;
  }
}

/**
 * @param {number} pull
 * @returns {Promise<void>}
 */
async function post(pull) {
  const body = `${marker}\n${readFileSync(join(variable("RESULTS"), "summary.md"), "utf8")}`;
  const own = await ownComment(pull);
  if (own) await ask("PATCH", `comments/${own.id}`, body);
  // A pull request that never touched a skill gets no comment.
  else if (variable("HAS_NEWS") === "true") await ask("POST", `${pull}/comments`, body);
}

const pull = readEvent().pull_request;
if (pull) {
  await post(pull.number).catch((error) => {
    const cause =
      error instanceof Refusal && error.status === 403
        ? "GitHub refused it. A fork's or Dependabot's token can only read, and any other needs `pull-requests: write` in the workflow's permissions"
        : error.message;
    annotate("warning", `The comment was not posted: ${cause}. The result is in the job's summary.`);
  });
}
