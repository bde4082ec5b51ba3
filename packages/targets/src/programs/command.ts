import { join } from "node:path";
import { type CallWatch, type Episode, InputError, ModelError, type Step } from "@whetstone/core";
import { z } from "zod";

import { hasSkill } from "../agent/prompt";
import { environmentKeys } from "../functions/keys";
import { episodeSchema } from "../functions/target";
import { type Acted, filesForAgent } from "../workspace/in-workspace";
import { assertNotWindows, findProgram, type Variables } from "./access";
import { putFile } from "./copy";
import { deferred } from "./deferred";
import { parseJson, stderrOf } from "./json-lines";
import { type Job, programEpisode, type Room } from "./room";

const MOST_OUTPUT_MB = 8;
/** A process that the program left behind can hold its output open for ever. */
const PIPES_OPEN_MS = 500;

const turnsSchema = z.object({ turns: z.int().min(1) });

/** Gives the program's path. Throws an `InputError` when there is none. */
export async function checkCommand(name: string, env: Variables): Promise<string> {
  assertNotWindows("A command");
  const program = name === "" ? null : await findProgram(name, env);
  if (program !== null) return program;
  throw new InputError(
    `command/${name} names no program that can be run. Give one on PATH, or the path of an executable file, as in command/./agent.sh. It takes no arguments.`,
  );
}

/** All that the program is told. It never holds a check, or what a mock expects. */
function inputFor({ skill, testCase, agent }: Job, input: string, skills: string): unknown {
  const {
    id,
    context = [],
    tags = [],
    replies = [],
    files = [],
    tools = null,
    mocks = [],
    env = {},
  } = testCase;
  const { name, description, guidance } = skill;
  return {
    ...{ id, input, context, tags, replies, tools, env },
    files: files.map(({ path }) => path),
    mocks: mocks.map(({ expect: _expect, ...mock }) => mock),
    skill: hasSkill(skill) ? { name, description, guidance, path: join(skills, name) } : null,
    ...{ load: agent.load, maxTurns: agent.maxTurns, timeLimitMs: agent.timeLimitMs },
  };
}

type Output = { stdout: string; timedOut: boolean };

async function run(program: string, env: Variables, job: Job, room: Room, stdin: string): Promise<Output> {
  const ended = deferred<{ timedOut: boolean } | { error: unknown }>();
  const fail = (kind: "transient" | "rejected", what: string): void =>
    ended.resolve({ error: new ModelError(kind, environmentKeys().blank(`Your command ${what}`.trim())) });
  const child = room
    .start(program, [], env)
    .on("error", ({ message }) => fail("transient", `could not be started: ${message}`));
  const chunks: Buffer[] = [];
  const timer = setTimeout(() => ended.resolve({ timedOut: true }), job.agent.timeLimitMs);
  room.signal.addEventListener("abort", () => ended.resolve({ error: room.signal.reason }));
  if (child.pid !== undefined) {
    const stderr = stderrOf(child);
    let bytes = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= MOST_OUTPUT_MB * 2 ** 20) chunks.push(chunk);
      else fail("rejected", `wrote more than ${MOST_OUTPUT_MB} MB. Have it print only its reply.`);
    });
    const exited = (code: number | null, signal: string | null): void =>
      code === 0
        ? ended.resolve({ timedOut: false })
        : fail("transient", `failed (${signal ?? `exit code ${code}`}). ${stderr()}`);
    child.on("close", exited).on("exit", (code, signal) => {
      clearTimeout(timer);
      setTimeout(() => setImmediate(exited, code, signal), PIPES_OPEN_MS).unref();
    });
    child.stdin.end(stdin);
  }
  const ending = await ended.promise;
  clearTimeout(timer);
  if ("error" in ending) throw ending.error;
  return { ...ending, stdout: Buffer.concat(chunks).toString() };
}

function actedOf({ stdout, timedOut }: Output, { testCase }: Job, input: string): Omit<Acted, "durationMs"> {
  const json = parseJson(stdout);
  const isEpisode = typeof json === "object" && json !== null && "output" in json;
  const { data, error } = episodeSchema.safeParse(isEpisode ? json : stdout.trim());
  if (!data) {
    const where = error.issues[0]?.path.join(".");
    throw new ModelError(
      "fatal",
      `Your command printed an episode in which "${where}" is wrong. It must print text, or JSON such as { "output": "…" }.`,
    );
  }
  const turns = turnsSchema.safeParse(json).data?.turns;
  const checks = (testCase.checks ?? []).filter(({ weight }) => weight !== 0);
  const unreported = [
    !data.transcript &&
      checks.some(({ grader }) => ["tool", "order", "calls"].includes(grader)) &&
      "transcript",
    !data.loaded && checks.some(({ grader }) => grader === "loaded") && "loaded",
    !turns && checks.some((check) => check.grader === "usage" && check.of === "turns") && "turns",
  ].find(Boolean);
  if (unreported && !timedOut)
    throw new ModelError("left-out", `A check needs "${unreported}", which your command did not print.`);
  const { files: _files, ...episode } = data;
  const steps: Step[] = [
    { kind: "user", text: input },
    { kind: "assistant", text: data.output },
  ];
  return {
    ...episode,
    transcript: data.transcript ?? steps,
    turns: turns ?? 1,
    missing: [],
    ...(timedOut && { limit: "time" }),
  };
}

/** The user's own program is trusted, so it has their whole environment and no sandbox. The episode is one call. */
export async function commandEpisode(
  program: string,
  env: Variables,
  job: Job,
  watch: CallWatch,
): Promise<Episode> {
  let isSent = false;
  try {
    const episode = await programEpisode(job, async (room) => {
      const skills = join(room.root, "skills");
      for (const file of filesForAgent(job.skill)) await putFile(skills, file);
      await watch.sending();
      isSent = true;
      const began = performance.now();
      const output = await run(
        program,
        { ...env, PWD: room.work },
        job,
        room,
        JSON.stringify(inputFor(job, room.firstMessage, skills)),
      );
      return {
        ...actedOf(output, job, room.firstMessage),
        durationMs: Math.round(performance.now() - began),
      };
    });
    const keys = environmentKeys();
    // Blanking the key would change what is graded, and so could give a wrong score.
    const leaked = keys.foundIn(episode.output + JSON.stringify(episode.work));
    if (!leaked) return JSON.parse(keys.blank(JSON.stringify(episode)));
    throw new ModelError(
      "transient",
      `Your command wrote the value of ${leaked}, which looks like a key. Its work was not stored or graded.`,
    );
  } catch (error) {
    if (isSent && job.signal.aborted) watch.lost("dropped");
    else if (isSent) watch.turnedAway();
    throw error;
  }
}
