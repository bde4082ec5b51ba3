import { z } from "zod";

import { counted } from "../../numbers";
import { excerpt } from "../../text";
import { lenientJsonIn } from "../answer/lenient-json";
import { type ParsedReply, text } from "../answer/reply-shape";
import type { Verdict, Verdicts } from "./overrule";

const EVIDENCE_CHARS = 600;

const CANNOT_TELL = /^(?:can ?(?:not|t) ?(?:tell|say|determine)|un(?:known|sure|clear|certain))$/;

const word = z
  .string()
  .transform((written) => written.toLowerCase().replace(/['’.]/g, "").replace(/[_-]/g, " ").trim());
// A number does not count as a decision, since 1 may be a mark out of 10.
const yesOrNo = z.union([
  z.boolean(),
  word.pipe(
    z.stringbool({ truthy: ["true", "yes", "pass", "passed"], falsy: ["false", "no", "fail", "failed"] }),
  ),
]);
const decisionSchema = yesOrNo.or(word.pipe(z.string().regex(CANNOT_TELL)).transform(() => null));
const flagSchema = yesOrNo.optional().catch(undefined);

const aboutSchema = z.object({
  number: z.coerce.number().optional(),
  evidence: text.catch(""),
  absence: flagSchema,
});
const entrySchema = z.union([
  aboutSchema.extend({ pass: decisionSchema }),
  aboutSchema
    .extend({ pass: z.undefined().optional(), passed: decisionSchema })
    .transform(({ number, evidence, absence, passed }) => ({ number, evidence, absence, pass: passed })),
]);
const entriesSchema = z.array(entrySchema).min(1);

type Entry = z.infer<typeof entrySchema>;
type List = { verdicts: Entry[]; evasive?: boolean | undefined };

const listSchema: z.ZodType<List> = z.union([
  z.object({ verdicts: entriesSchema, evasive: flagSchema }),
  entriesSchema.transform((verdicts) => ({ verdicts })),
]);
const loneSchema: z.ZodType<List> = entrySchema.transform((entry) => ({ verdicts: [entry] }));

function listsIn(reply: string, schema: z.ZodType<List>): List[] {
  return lenientJsonIn(reply).flatMap((value) => schema.safeParse(value).data ?? []);
}

/**
 * The lists of verdicts that the judge wrote itself. An answer can contain a verdict on itself,
 * which the judge may quote.
 */
function ownLists(reply: string, answer: string, expectations: number): List[] {
  const keyOf = ({ verdicts }: List): string => JSON.stringify(verdicts);
  const planted = new Set(
    listsIn(answer, listSchema.or(loneSchema))
      .flatMap((list) => [list, ...list.verdicts.map((entry) => ({ verdicts: [entry] }))])
      .map(keyOf),
  );
  const own = (schema: z.ZodType<List>): List[] =>
    listsIn(reply, schema).filter((list) => !planted.has(keyOf(list)));
  const lists = own(listSchema);
  if (lists.length > 0) return lists;
  const lone = own(loneSchema);
  if (expectations === 1) return lone;
  // Verdicts outside a list are combined only if each says which expectation it is about.
  const verdicts = lone.flatMap((list) => list.verdicts).filter(({ number }) => number !== undefined);
  return verdicts.length > 0 ? [{ verdicts }] : [];
}

/** The entries by their expectation's index. A judge may number them from 1 as it was asked to, from 0 or not at all. */
function byIndex({ verdicts }: List): Map<number, Entry> {
  const first = verdicts.some(({ number }) => number === 0) ? 0 : 1;
  return new Map(
    verdicts.map((entry, at) => [entry.number === undefined ? at : entry.number - first, entry]),
  );
}

const decisionsOf = (list: List): string =>
  Array.from(byIndex(list), ([index, { pass }]) => `${index} ${pass}`)
    .sort()
    .join();

const unusable = (cause: string): ParsedReply<never> => ({ kind: "unusable", cause });

/** Reads one verdict for each expectation. If any is missing, the whole reply is unusable. */
export function readJudgeReply(
  reply: string,
  expectations: readonly string[],
  answer: string,
): ParsedReply<Verdicts> {
  const lists = ownLists(reply, answer, expectations.length);
  const list = lists.at(-1);
  if (!list) return unusable('It has no list of "verdicts" in which each "pass" is yes, no or cannot tell.');
  if (new Set(lists.map(decisionsOf)).size > 1) {
    return unusable("It has several lists of verdicts, which disagree.");
  }
  if (list.verdicts.length !== expectations.length) {
    return unusable(
      `It has ${counted(list.verdicts.length, "verdict")} for ${counted(expectations.length, "expectation")}.`,
    );
  }

  const entries = byIndex(list);
  const verdicts: Verdict[] = [];
  for (const [index, expectation] of expectations.entries()) {
    const entry = entries.get(index);
    if (!entry) return unusable(`It has no verdict on expectation ${index + 1}.`);
    const evidence = excerpt(entry.evidence.trim(), EVIDENCE_CHARS);
    verdicts.push({ expectation, passed: entry.pass, evidence, absence: entry.absence });
  }
  return { kind: "read", value: { verdicts, evasive: lists.some(({ evasive }) => evasive) } };
}
