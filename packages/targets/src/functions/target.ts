import {
  type Case,
  type ContextMessage,
  type Episode,
  type ListedSkill,
  ModelError,
  type Skill,
  type SkillFolder,
  type Target,
  type TargetContext,
} from "@whetstone/core";
import { z } from "zod";

import type { TargetKind } from "../kind";
import { callFunction, checkReturned } from "./call";
import { environmentKeys } from "./keys";

/** What your functions are told of a case. It never holds the expected answer. */
export type CaseInput = {
  /** The dataset's own id, or else the row's number. Use it to look up anything else that you know of the case. */
  id: string;
  /** What the user asks. */
  input: string;
  /** The messages that come before `input`, when the dataset gives a conversation. */
  context: ContextMessage[];
  tags: string[];
  /** Aborts when the call has run out of time, or the run is stopped. */
  signal: AbortSignal;
};

export type TargetInput = CaseInput & {
  skill: Skill;
  /** On a trigger set: the skills that your agent can choose from. Return those that it chose as `loaded`. */
  skills?: readonly ListedSkill[];
  /** The case's files after its set-up, by path. Return those that your agent made or changed as `files`. */
  files: SkillFolder;
  /** The user's next turns, each for when your agent stops. */
  replies: string[];
};

/** An episode as a function may return it. Only `output` is needed. */
export type ReturnedEpisode = Pick<Episode, "output"> &
  Partial<Omit<Episode, "usage" | "work">> & { usage?: Partial<Episode["usage"]> };

/** Your own agent. If it throws, its trial is unjudged. */
export type TargetFunction = (
  given: TargetInput,
) => string | ReturnedEpisode | Promise<string | ReturnedEpisode>;

/** The lists are copies, so that a function which changes them cannot change a later trial. */
export function caseInput({ id, input, context = [], tags = [] }: Case, signal: AbortSignal): CaseInput {
  return { id, input, context: structuredClone(context), tags: [...tags], signal };
}

const tokens = z.number().min(0);

/** Converts a value to JSON and back, so that it is the same as when it is replayed from the journal. */
const asJson = z.array(z.unknown()).transform((value, context): unknown[] => {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    context.addIssue("It cannot be written as JSON.");
    return z.NEVER;
  }
});

export const episodeSchema = z.preprocess(
  (value) => (typeof value === "string" ? { output: value } : value),
  z.object({
    output: z.string(),
    stop: z.enum(["finished", "cut-off", "refused"]).default("finished"),
    loaded: z.array(z.string()).optional(),
    transcript: asJson.optional(),
    files: z.record(z.string(), z.string().nullable()).optional(),
    usage: z
      .object({
        inputTokens: tokens.nullable().default(null),
        outputTokens: tokens.nullable().default(null),
        cacheReadTokens: tokens.optional(),
        cacheWriteTokens: tokens.optional(),
      })
      .default({ inputTokens: null, outputTokens: null }),
  }),
);

/** A trial that changes its files must not change another's. Bytes can be large, so they are copied only when read. */
function ownCopy(files: SkillFolder): SkillFolder {
  const copy = { ...files };
  for (const [path, content] of Object.entries(files)) {
    if (typeof content === "string") continue;
    let bytes: Uint8Array | undefined;
    Object.defineProperty(copy, path, { get: () => (bytes ??= new Uint8Array(content)) });
  }
  return copy;
}

const NAME = { option: "target", title: "Your target function" };

function open(agent: TargetFunction): Target {
  const keys = environmentKeys();
  async function call(
    skill: Skill,
    testCase: Case,
    context: TargetContext,
    files: SkillFolder,
  ): Promise<Episode> {
    const returned = await callFunction(NAME, context, (signal) =>
      agent({
        ...caseInput(testCase, signal),
        skill: { ...skill, files: ownCopy(skill.files) },
        skills: context.prompt.skills,
        files,
        replies: [...(testCase.replies ?? [])],
      }),
    );
    const episode = checkReturned(
      NAME,
      returned,
      episodeSchema,
      'text, or an episode such as { output: "…" }',
    );
    // Blanking the key would change what is graded, and so could give a wrong score.
    const leaked = keys.foundIn(episode.output + JSON.stringify(episode.files ?? {}));
    if (leaked)
      throw new ModelError(
        "transient",
        `${NAME.title} replied with the value of ${leaked}, which looks like a key. The reply was not stored or graded.`,
      );
    return JSON.parse(keys.blank(JSON.stringify(episode)));
  }
  return {
    async run(skill, testCase, context) {
      const { agent: given, signal } = context;
      if (!given) return call(skill, testCase, context, {});
      const { onFiles } = await import("./on-files");
      return onFiles(skill, testCase, { agent: given, signal }, (files) =>
        call(skill, testCase, context, files),
      );
    },
  };
}

/** A user's own function as the target. It gets the skill's whole folder. */
export const functionTarget: TargetKind = {
  name: "function/",
  abilities: {
    title: "A target function",
    note: null,
    free: false,
    reads: "files",
    writes: false,
    answersWithSilence: false,
    oneCall: true,
  },
  open: (name, sources) => open(sources.userFunction(name)),
};
