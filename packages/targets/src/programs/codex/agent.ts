import { type Case, type Check, type Episode, InputError, type Model, ModelError } from "@whetstone/core";
import { type Exchange, proxySecrets } from "@whetstone/models";

import { installedProgram } from "../access";
import { type Job, programEpisode } from "../room";
import { Session } from "../session";
import { Conversation } from "./conversation";
import { openGate } from "./gate";
import { type CodexSpec, launch, signInOf, skillsIn } from "./launch";

const PROGRAM = { title: "Codex", name: "codex", variable: "WHETSTONE_CODEX_BIN" };

/** Codex gives a command's variables to the program that builds the sandbox too, where these would take effect. */
const UNSAFE_VARIABLE = /^(LD_|DYLD_|GLIBC_|GCONV_|CODEX_|WHETSTONE_)|^(PATH|HOME|TMPDIR|LOCPATH|NLSPATH)$/;

/** Gives the program's path. Throws an `InputError` when it cannot be an agent here. */
export async function checkCodex(spec: CodexSpec): Promise<string> {
  const program = await installedProgram(PROGRAM, spec.env);
  if (spec.apiKey !== null || signInOf(spec)) return program;
  throw new InputError(
    "Codex is not signed in. Run `codex login`, with its sign-in kept in a file, or set OPENAI_API_KEY.",
  );
}

/** The tools that the agent must call for a check to pass. */
function toolsNeeded(check: Check): (string | null)[] {
  if (check.weight === 0) return [];
  if (check.grader === "tool") return check.min > 0 ? [check.tool] : [];
  if (check.grader === "order") return [check.before.tool, check.after.tool];
  return check.grader === "calls" ? check.tools : [];
}

/** Why Codex could not be scored fairly on a case, or null. */
function obstacleIn({ tools, checks = [], env = {} }: Case): string | null {
  if (tools && !(tools.includes("Bash") && (tools.includes("Write") || tools.includes("Edit")))) {
    return "It limits the agent's tools, and Codex cannot work without commands and patches.";
  }
  const lacked = checks.flatMap(toolsNeeded).find((tool) => tool && ["Read", "Glob", "Grep"].includes(tool));
  if (lacked) return `A check needs a call of ${lacked}, and Codex has no such tool.`;
  const variable = Object.keys(env).find((name) => UNSAFE_VARIABLE.test(name));
  return variable ? `It sets ${variable}, which in Codex would take effect outside the sandbox.` : null;
}

export async function codexEpisode(
  program: string,
  spec: CodexSpec,
  relay: (exchange: Exchange) => Model,
  job: Job,
): Promise<Episode> {
  const obstacle = obstacleIn(job.testCase);
  if (obstacle) throw new ModelError("left-out", obstacle);
  return programEpisode(job, async (room) => {
    const session = new Session(job, room, {
      title: PROGRAM.title,
      skills: skillsIn(room),
      secrets: [spec.apiKey ?? "", ...proxySecrets(spec.env)],
    });
    const gate = await openGate(session, relay);
    try {
      return await session.run(async () =>
        new Conversation(await launch(program, spec, job, room, gate.url), session).hold(spec.modelId, gate),
      );
    } finally {
      await gate.close();
    }
  });
}
