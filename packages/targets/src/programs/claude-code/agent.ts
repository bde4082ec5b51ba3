import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Episode, InputError } from "@whetstone/core";

import { findProgram, installedProgram, type Variables } from "../access";
import { type Job, programEpisode } from "../room";
import { Session } from "../session";
import { instructionsFor } from "../skill";
import { Calls } from "./calls";
import { Conversation } from "./conversation";
import { type ClaudeCodeSpec, launch, secretsOf, skillsIn } from "./launch";

const PROGRAM = { title: "Claude Code", name: "claude", variable: "WHETSTONE_CLAUDE_BIN" };
const NEXT = "Or measure one turn of text with --harness chat.";

/** Claude Code itself only looks for bubblewrap. Where that cannot start, each of the agent's commands would fail. */
async function checkSandbox(env: Variables): Promise<void> {
  const [bwrap, socat] = await Promise.all([findProgram("bwrap", env), findProgram("socat", env)]);
  if (!bwrap || !socat) {
    throw new InputError(
      `Claude Code's sandbox needs bwrap and socat on PATH. Install the packages bubblewrap and socat. ${NEXT}`,
    );
  }
  const args = [
    "--unshare-user",
    "--unshare-net",
    "--unshare-pid",
    "--ro-bind",
    "/",
    "/",
    "--proc",
    "/proc",
    bwrap,
    "--version",
  ];
  await promisify(execFile)(bwrap, args, { env: {} as NodeJS.ProcessEnv }).catch(
    ({ stderr = "" }: { stderr?: string }) => {
      throw new InputError(
        `Claude Code's sandbox cannot start here (${stderr.trim()}). Allow user namespaces on this system or in this container. ${NEXT}`,
      );
    },
  );
}

/** Gives the program's path. Throws an `InputError` when it cannot be an agent here. */
export async function checkClaudeCode({ env }: ClaudeCodeSpec): Promise<string> {
  const program = await installedProgram(PROGRAM, env);
  if (process.platform === "linux") await checkSandbox(env);
  return program;
}

export function claudeCodeEpisode(program: string, spec: ClaudeCodeSpec, job: Job): Promise<Episode> {
  return programEpisode(job, async (room) => {
    const session = new Session(job, room, {
      title: PROGRAM.title,
      skills: skillsIn(room),
      secrets: secretsOf(spec),
    });
    const calls = new Calls(session);
    calls.grow(
      JSON.stringify([instructionsFor(job, skillsIn(room)), job.testCase.context, job.testCase.mocks]),
    );
    try {
      return await session.run(async () =>
        new Conversation(await launch(program, spec, job, room), session, calls).hold(),
      );
    } finally {
      await calls.finish();
    }
  });
}
