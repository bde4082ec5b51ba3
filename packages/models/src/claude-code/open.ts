import { InputError } from "@whetstone/core";
import { z } from "zod";

import { AttemptFailure, toModelError } from "../failure";
import { parseJson } from "../json";
import { secretsOf } from "../secrets";
import type { Post } from "../send";
import { allowedVariables, type Variables } from "./environment";
import { SIGN_IN } from "./failures";
import { invocationOf } from "./invocation";
import { findProgram } from "./program";
import { readReply } from "./reply";
import { run } from "./run";

export type ClaudeCodeOptions = {
  /** The program's path and the allow-listed variables are taken from here, and from nowhere else. */
  env: Variables;
  disablePlugins?: string[];
};

const signedOutSchema = z.object({ loggedIn: z.literal(false) });

/** Starts nothing. `post` fails with an `AttemptFailure`, and `check` with an `InputError`. */
export function openClaudeCode(
  modelId: string,
  apiKey: string,
  { env: given, disablePlugins = [] }: ClaudeCodeOptions,
): { post: Post; check(): Promise<void> } {
  if (!/^\w[!-~]*$/.test(modelId)) {
    throw new InputError(
      `"${modelId}" is not a Claude Code model. Use an alias such as sonnet, or a full id.`,
    );
  }
  const env = allowedVariables(given, apiKey);
  return {
    async post(request, signal) {
      const invocation = invocationOf(modelId, request, disablePlugins);
      const program = await findProgram(env);
      const output = await run(program, { ...invocation, env: { ...env, ...invocation.env } }, signal);
      try {
        return readReply(output, request);
      } catch (error) {
        // The program has run, so the request may be billed unless its failure says otherwise.
        throw error instanceof AttemptFailure ? new AttemptFailure({ lost: true, ...error.failure }) : error;
      }
    },
    async check() {
      try {
        await checkSignIn(await findProgram(env), env);
      } catch (error) {
        if (!(error instanceof AttemptFailure)) throw error;
        // A time-out does not show that the user is signed out, so the run goes ahead.
        if (error.failure.kind !== "fatal") return;
        throw new InputError(toModelError(error.failure, "Claude Code", secretsOf(apiKey)).message);
      }
    },
  };
}

async function checkSignIn(program: string, env: Variables): Promise<void> {
  // A version without `auth` would take the word for a prompt, but it stops at the unknown `--json`.
  // No settings are read, as in a call.
  const args = ["--setting-sources", "", "auth", "status", "--json"];
  const invocation = { args, env, stdin: "", files: {}, timeoutMs: 20_000 };
  const { stdout } = await run(program, invocation, new AbortController().signal);
  if (signedOutSchema.safeParse(parseJson(stdout)).success) {
    throw new AttemptFailure({ kind: "fatal", what: "is not signed in", next: SIGN_IN });
  }
}
