// The shape of a run as it is stored. Stores parse what they read with these, and never patch it: when a shape changes,
// raise `STATE_VERSION` and migrate the stored runs. Keys that are not named here are kept.

import { z } from "zod";

import { FOLDS } from "../limits";
import { METHOD_NAMES } from "../methods/table";
import { FATES } from "../search/memory";
import { STOP_REASONS } from "../search/state";
import { SKIP_CAUSES } from "../skill/edits/edit";
import { CLAIMS, type Claim } from "../stats/finding";
import { VERDICTS } from "../stats/score";
import { ANSWERS } from "../stats/these-cases";
import { runPriceSchema } from "../trials/money/price";
import type { RunConfig, RunState } from "./config";
import { storedOptions } from "./options";
import type { Plan } from "./plan";

const number = z.number();
const maybeNumber = number.nullable();
const texts = z.array(z.string());
const numbers = <Key extends string>(...keys: Key[]): Record<Key, z.ZodNumber> =>
  Object.fromEntries(keys.map((key) => [key, number])) as Record<Key, z.ZodNumber>;

export const configSchema = z.looseObject({
  ...storedOptions,
  ...numbers("maxCalls", "heldCalls", "verdictCases"),
  heldShare: number.optional(),
  kind: z.enum(["task", "trigger"]),
  harness: z.enum(["chat", "agent"]),
  whyHarness: z.string(),
  method: z.enum(METHOD_NAMES).nullable(),
  claim: z.enum(Object.keys(CLAIMS) as [Claim]),
  targets: texts,
  abilities: z.record(
    z.string(),
    z.object({
      title: z.string(),
      note: z.string().nullable(),
      free: z.boolean(),
      reads: z.enum(["routing-table", "documents", "files"]),
      writes: z.boolean(),
      answersWithSilence: z.boolean(),
      agentOnly: z.literal(true).optional(),
      oneCall: z.literal(true).optional(),
      ownTokens: number.optional(),
    }),
  ),
  optimizer: z.string().nullable(),
  judge: z.string().nullable(),
  graders: texts,
  skillName: z.string(),
  rivals: z.array(z.object({ name: z.string(), description: z.string() })),
  rivalCases: z
    .array(
      z.object({
        id: z.string(),
        input: z.string(),
        rival: z.string(),
        use: z.enum(["train", "validation"]),
      }),
    )
    .optional(),
  routes: z.literal(true).optional(),
  prices: z.record(z.string(), runPriceSchema),
  baseline: z.enum(["version", "no-skill"]).nullable(),
  variants: z.array(z.object({ edit: number, hash: z.string(), adds: z.boolean(), cited: texts })).optional(),
  secondRound: z.enum(["none", "always", "if-worse"]),
  tooFewToValidate: z.literal(true).optional(),
  onSeenCases: z.literal(true).optional(),
  needsScore: z.boolean(),
  folds: z.literal(FOLDS).optional(),
  budgetSetByUser: z.boolean(),
  whyUntested: z.string().nullable(),
}) satisfies z.ZodType<RunConfig>;

const score = z.looseObject({ mean: maybeNumber, ...numbers("cases", "passed", "judged", "unjudged") });
const interval = z.object(numbers("low", "high"));

const comparison = z.object(numbers("before", "after", "cases", "fixed", "broken"));
const worth = z.object({
  ...numbers("scoreWith", "scoreWithout", "cases"),
  gain: interval.extend({ mean: number }),
});

const tries = z.object(numbers("passed", "tried"));
const changedCases = z.array(z.object({ id: z.string(), before: tries, after: tries }));

const standing = z.object({
  candidate: number,
  hash: z.string(),
  documents: z.looseObject({ description: z.string(), skill: z.string(), guidance: z.string().nullable() }),
  filesBefore: z.record(z.string(), z.string()).optional(),
  train: score.nullable(),
  validation: score.nullable(),
});

const edit = z.looseObject({
  op: z.enum(["add", "delete", "replace"]),
  target: z.enum(["description", "skill", "guidance"]),
  file: z.string().optional(),
  find: z.string(),
  text: z.string(),
  reason: z.string(),
  cases: texts,
});

const sighting = z.object({ caseId: z.string(), hash: z.string() });

const lesson = z.object({
  epoch: number,
  fate: z.enum(FATES),
  key: z.string(),
  parentHash: z.string(),
  edits: z.array(edit),
  tally: z.object(numbers("cases", "fixed", "broken")).nullable(),
  seen: z.array(sighting),
});

export const stateSchema = z.looseObject({
  ...numbers("version", "rules", "epoch", "candidates", "peak", "idleEpochs", "callsSpent"),
  optimizerCalls: number.optional(),
  upgrade: z.object({ ...numbers("rules", "epoch"), regraded: z.boolean() }).optional(),
  config: configSchema,
  phase: z.enum(["baseline", "epoch", "verdict", "done"]),
  original: standing,
  best: standing,
  banned: texts,
  rejected: z.array(z.array(edit)),
  descriptions: z.array(z.object({ hash: z.string(), description: z.string() })),
  passRate: maybeNumber,
  skipped: z.array(z.object({ edit, cause: z.enum(SKIP_CAUSES), why: z.string() })),
  search: z.object({
    ...numbers("cursor", "window", "dryEpochs"),
    pool: z.array(sighting.extend({ cited: z.literal(true).optional() })),
    races: number.optional(),
    passing: z.array(sighting).optional(),
    relapses: z.array(sighting).optional(),
    lessons: z.array(lesson).optional(),
  }),
  own: z.custom<object>().optional(),
  folds: z
    .object({
      bests: z.array(
        standing
          .pick({ candidate: true, hash: true, documents: true })
          .extend({ limit: z.enum(["budget", "cost"]).optional(), tested: comparison.optional() }),
      ),
      began: z.object(numbers("epoch", "calls", "usd")),
      abandoned: z.enum(["budget", "cost"]).optional(),
    })
    .optional(),
  stop: z.enum(STOP_REASONS).nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  paired: z
    .looseObject({
      ...numbers("before", "after", "cases", "fixed", "broken", "tried", "modelWritten"),
      gain: interval.extend({ mean: number }),
      scores: z.object({ before: score, after: score }),
    })
    .nullable(),
  onTheseCases: z
    .object({
      answer: z.enum(ANSWERS).nullable(),
      chances: z.object(numbers("worse", "better")),
      rounds: z.literal([1, 2]),
      tested: number,
      broken: changedCases,
      fixed: changedCases,
      flaky: texts,
    })
    .optional(),
  worths: z.array(z.object({ edit: number, worth: worth.nullable() })).optional(),
  measurement: z
    .object({ score, interval: interval.nullable(), modelWritten: number, compared: comparison.optional() })
    .nullable(),
}) satisfies z.ZodType<RunState>;

const sizes = z.object(numbers("train", "validation", "sealed", "measured"));

export const planSchema = z.looseObject({
  ...numbers("leftOut", "seen"),
  sizes,
  questions: sizes.optional(),
  opensSealed: z.boolean(),
  verdict: z.looseObject(numbers("cases", "detectableGain")).nullable(),
  whyUntested: z.string().nullable(),
  lines: z.array(
    z.looseObject({
      label: z.string(),
      role: z.enum(["target", "optimizer", "judge"]),
      ...numbers("times", "each"),
    }),
  ),
  mostCalls: z.object(numbers("target", "optimizer", "judge", "total")),
  warnings: texts,
}) satisfies z.ZodType<Plan>;
