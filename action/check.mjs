// Runs the check and writes its summary. The exit code is an output, with which the action's last step ends.

import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { baseOf, isShallow } from "./base.mjs";
import { runCheck, wordsOf } from "./run-check.mjs";
import { annotate, readEvent, setOutputs, variable } from "./runner.mjs";

/** @import { Ending } from "./run-check.mjs" */

const KEYS = [
  ...["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "CODEX_API_KEY"],
  ...["AZURE_OPENAI_API_KEY", "AZURE_CLIENT_SECRET", "AWS_BEARER_TOKEN_BEDROCK", "AWS_SECRET_ACCESS_KEY"],
  ...["AWS_SESSION_TOKEN", "GOOGLE_APPLICATION_CREDENTIALS"],
  ...["WHETSTONE_MODEL_API_KEY", "WHETSTONE_API_KEY"],
];
const ERROR_CHARS = 2000;

const event = readEvent();
const pull = event.pull_request;
const [dir, results] = [variable("INPUT_DIR") || ".", variable("RESULTS")];
const base = baseOf(event, dir);
const flags = [...(base ? [`--since=${base}`] : []), ...wordsOf(variable("INPUT_ARGS"))];
const hasKey = KEYS.some((name) => variable(name) !== "");

/** @returns {string | null} What to do, when GitHub keeps the repository's secrets from this run. */
function whyNoSecrets() {
  if (!pull || hasKey) return null;
  // The repository is null when the fork has been deleted.
  if (pull.head.repo?.full_name !== pull.base.repo?.full_name)
    return `GitHub gives no secrets to a fork's pull request, so there is no key. To measure it, a maintainer reads the change, pushes it to a branch of this repository and opens a pull request from there: \`git fetch origin pull/${pull.number}/head && git push origin FETCH_HEAD:refs/heads/pr-${pull.number}\``;
  return variable("GITHUB_ACTOR") === "dependabot[bot]"
    ? "GitHub gives Dependabot only its own secrets, so there is no key. Add it in the repository's settings, under Secrets and variables, Dependabot."
    : null;
}

/**
 * A check that could not measure still lints. Its summary gets a heading that nobody can take for a pass.
 * @param {Ending} first
 * @param {string | null} noSecrets
 * @returns {Promise<{ code: number, summary: string }>}
 */
async function lintOnly(first, noSecrets) {
  const lint = await runCheck(dir, [...flags, "--dry-run"], results);
  const lacksOnlyKey = noSecrets !== null && lint.report !== null;
  const isAllowed = lacksOnlyKey && variable("INPUT_ALLOW_UNMEASURED_FORKS") === "true";
  const code = lint.code === 3 || isAllowed ? lint.code : first.code || 1;
  const error = (lint.error || first.error || "The check ended early. The job's log says why.").slice(
    0,
    ERROR_CHARS,
  );
  const advice = [
    base && !lint.report && isShallow(dir) && "The clone is shallow. Give actions/checkout `fetch-depth: 0`.",
    lint.report &&
      !hasKey &&
      "No key is set. Add it as a secret of the repository, and pass it in the step's `env`.",
  ].filter(Boolean);
  annotate(
    code === 0 ? "warning" : "error",
    `Nothing was measured. ${lacksOnlyKey ? noSecrets : [error, ...advice].join("\n")}`,
  );
  const linted = lint.report ? ` The lint ${lint.code === 0 ? "passed" : "failed"}.` : "";
  const blocks = [
    `## ${code === 0 ? "⚠️" : "❌"} Whetstone: Nothing was measured.${linted}`,
    // Indented, it is a block of code that no text in it can end.
    ...(lacksOnlyKey ? [noSecrets] : [error.replace(/^/gm, "    "), ...advice]),
    lint.markdown?.replace(/^.*\n+/, ""),
  ];
  return { code, summary: blocks.filter(Boolean).join("\n\n") };
}

const first = await runCheck(dir, flags, results);
const noSecrets = whyNoSecrets();
// A server that turns out to need a key stops the check at its first call.
const wasRefused = noSecrets !== null && first.report?.exit_reason === "stopped";
const { code, summary } =
  first.markdown === null || wasRefused
    ? await lintOnly(first, noSecrets)
    : { code: first.code, summary: first.markdown };
if (first.report?.exit_reason === "no_model")
  annotate("warning", "Nothing was measured, since no model is set. Name one in whetstone.yaml.");

const page = `${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}/actions/runs/${variable("GITHUB_RUN_ID")}`;
const name = variable("INPUT_NAME").replace(/[^\p{L}\p{N}./-]+/gu, " ");
const footer = `Checked at ${pull?.head.sha ?? variable("GITHUB_SHA")}${name && `, as \`${name}\``}. [The run](${page}) has the log and the JUnit report.`;
const whole = `${summary.trimEnd()}\n\n${footer}\n`;
writeFileSync(join(results, "summary.md"), whole);
appendFileSync(variable("GITHUB_STEP_SUMMARY"), whole);

const isUntouched =
  first.code === 0 &&
  first.report?.weakened.length === 0 &&
  first.report.skills.every(({ status }) => status === "unchanged");
setOutputs({ "exit-code": code, "has-news": !isUntouched });
