import { z } from "zod";

import type { JudgeDecision } from "../graders/check";
import type { Reading } from "../proposers/ask-for";
import { jsonInText } from "../proposers/json-in-text";
import { text } from "../proposers/reply-shape";
import { excerpt } from "../text";
import { counted } from "../wording";

const EVIDENCE_CHARS = 600;

// A number is no decision: 1 may be a mark out of 10.
const decisionSchema = z.union([
  z.boolean(),
  z.stringbool({ truthy: ["true", "yes", "pass"], falsy: ["false", "no", "fail"] }),
]);
const aboutSchema = z.object({ number: z.coerce.number().optional(), evidence: text.catch("") });
const verdictSchema = z.union([
  aboutSchema.extend({ pass: decisionSchema }),
  aboutSchema
    .extend({ pass: z.undefined().optional(), passed: decisionSchema })
    .transform(({ number, evidence, passed }) => ({ number, evidence, pass: passed })),
]);
const verdictsSchema = z.array(verdictSchema).min(1);
const replySchema = z.union([
  z.object({ verdicts: verdictsSchema }).transform(({ verdicts }) => verdicts),
  verdictsSchema,
]);

type Verdicts = z.infer<typeof verdictsSchema>;

const loneSchema = verdictSchema.transform((verdict) => [verdict]);

function verdictsIn(reply: string, schema: z.ZodType<Verdicts>): Verdicts[] {
  return jsonInText(reply).flatMap((value) => {
    const { data } = schema.safeParse(value);
    return data ? [data] : [];
  });
}

const unusable = (cause: string): Reading<never> => ({ kind: "unusable", cause });

/** One decision for each expectation, or none: a missing one is never filled in. */
export function readJudgeReply(
  reply: string,
  expectations: readonly string[],
  answer: string,
): Reading<JudgeDecision[]> {
  // An answer can hold a verdict on itself, and a judge can quote it.
  const planted = new Set(
    verdictsIn(answer, replySchema.or(loneSchema)).map((verdicts) => JSON.stringify(verdicts)),
  );
  const own = (schema: z.ZodType<Verdicts>): Verdicts[] =>
    verdictsIn(reply, schema).filter((verdicts) => !planted.has(JSON.stringify(verdicts)));
  const lists = own(replySchema);
  const found = lists.length === 0 && expectations.length === 1 ? own(loneSchema) : lists;
  const verdicts = found.at(-1);
  if (!verdicts) return unusable('It has no list of "verdicts" in which each "pass" is true or false.');
  if (
    new Set(
      found.map((each) =>
        each
          .map(({ number, pass }, index) => [number ?? index + 1, pass].join())
          .sort()
          .join(),
      ),
    ).size > 1
  ) {
    return unusable("It has several lists of verdicts, which disagree.");
  }
  if (verdicts.length !== expectations.length) {
    return unusable(
      `It has ${counted(verdicts.length, "verdict")} for ${counted(expectations.length, "expectation")}.`,
    );
  }

  const byNumber = new Map(verdicts.map((verdict, index) => [verdict.number ?? index + 1, verdict]));
  const decisions: JudgeDecision[] = [];
  for (const [index, expectation] of expectations.entries()) {
    const verdict = byNumber.get(index + 1);
    if (!verdict) return unusable(`It has no verdict on expectation ${index + 1}.`);
    decisions.push({
      expectation,
      passed: verdict.pass,
      evidence: excerpt(verdict.evidence.trim(), EVIDENCE_CHARS),
    });
  }
  return { kind: "read", value: decisions };
}
