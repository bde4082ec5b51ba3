import { type CallContext, type Episode, type Grader, withoutReasoning } from "@whetstone/core";
import { z } from "zod";

import { callFunction, checkReturned } from "./call";
import { environmentKeys } from "./keys";
import { type CaseInput, caseInput } from "./target";

export type GraderInput = CaseInput & {
  /** The target's reply, without its reasoning. */
  output: string;
  episode: Episode;
};

/** A score from 0 to 1, with feedback for the optimizer and for people. Or the reason why the reply cannot be judged. */
export type GraderResult = { score: number; feedback?: string } | { unjudged: string };

/** Your own grader. If it throws, its trial is unjudged. */
export type GraderFunction = (given: GraderInput) => GraderResult | Promise<GraderResult>;

const scoredSchema = z.object({ score: z.number().min(0).max(1), feedback: z.string().nullish() });
const unjudgedSchema = z.object({ unjudged: z.string(), score: z.undefined().optional() });

const WANTED = "{ score, feedback } with a score from 0 to 1, or { unjudged: reason }";

export function functionGrader(grade: GraderFunction, index: number): Grader<CallContext> {
  const option = `graders[${index}]`;
  const name = { option, title: `Your grader ${grade.name ? `${grade.name} (${option})` : option}` };
  const keys = environmentKeys();
  return async (testCase, episode, context) => {
    const output = withoutReasoning(episode.output);
    const returned = await callFunction(name, context, (signal) =>
      grade({ ...caseInput(testCase, signal), output, episode: structuredClone(episode) }),
    );
    const unjudged = unjudgedSchema.safeParse(returned).data?.unjudged;
    if (unjudged !== undefined) return { kind: "unjudged", reason: keys.blank(unjudged) };
    const { score, feedback } = checkReturned(name, returned, scoredSchema, WANTED);
    return { kind: "judged", score, feedback: keys.blank(feedback ?? "") };
  };
}
