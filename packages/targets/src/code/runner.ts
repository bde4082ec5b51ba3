import {
  CheckError,
  type CodeCheck,
  type CodeRunner,
  type CommandResult,
  middleCut,
  PathError,
  type Sandbox,
  SandboxError,
  storable,
  type Workspace,
} from "@whetstone/core";

import { OUTCOME_FILE, type Outcome, outcomeSchema, REQUEST_FILE } from "./program";
import { promptfooRules } from "./promptfoo";
import type { RunnerRules } from "./rules";
import { wazaRules } from "./waza";

const TIMEOUT_MS = 30_000;
const MOST_OUTCOME_BYTES = 4_000_000;

const RULES: Record<CodeCheck["runner"], RunnerRules> = { promptfoo: promptfooRules, waza: wazaRules };
const LANGUAGES = { javascript: "JavaScript", python: "Python" };

async function readOutcome(workspace: Workspace): Promise<Outcome | undefined> {
  try {
    const bytes = await workspace.read(OUTCOME_FILE, MOST_OUTCOME_BYTES);
    return outcomeSchema.safeParse(JSON.parse(new TextDecoder().decode(bytes))).data;
  } catch (error) {
    if (error instanceof PathError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function whyNoOutcome({ limit, missing, stderr }: CommandResult, engine: string): string {
  if (missing.includes(engine))
    return `The sandbox has no ${engine}. Install it, add its folder with --mount, or use --sandbox portable.`;
  if (limit) return `It reached the sandbox's limit on ${limit}.`;
  // The rest is a stack trace, of our script and not of the check.
  return /^.*Error\b.*/m.exec(stderr)?.[0] ?? `It ended without a result. ${stderr}`.trim();
}

/** Runs each check that is written as code in a workspace of its own, which holds nothing of the episode's. */
export function codeRunner(sandbox: Sandbox): CodeRunner {
  const engines = { python: "python3", javascript: sandbox.name === "portable" ? "js-exec" : "node" };
  return async (check, testCase, episode, signal) => {
    const { program, request, grade } = RULES[check.runner](check, testCase, episode);
    const engine = engines[check.language];
    const unusable = (why: string): string =>
      `The ${LANGUAGES[check.language]} check cannot be run. ${storable(middleCut(why, 400))}`;
    const files = Object.entries({ ...program.files, [REQUEST_FILE]: JSON.stringify(request) }).map(
      ([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }),
    );
    let workspace: Workspace | undefined;
    try {
      workspace = await sandbox.open({ files, skills: [] });
      const result = await workspace.run(`${engine} ${program.main}`, { timeoutMs: TIMEOUT_MS, signal });
      const outcome = await readOutcome(workspace);
      if (!outcome) throw new CheckError(unusable(whyNoOutcome(result, engine)));
      if (outcome.kind === "broken") throw new CheckError(unusable(outcome.message));
      const graded = grade(outcome);
      return { ...graded, feedback: storable(graded.feedback) };
    } catch (cause) {
      throw cause instanceof SandboxError ? new CheckError(unusable(cause.message), { cause }) : cause;
    } finally {
      await workspace?.close();
    }
  };
}
