// The file that `draft` and `harvest` write for a person to look through.

import { type Case, type Check, expectedNumber, InputError, storableJson } from "@whetstone/core";
import type { CaseDraft } from "@whetstone/core/drafting";
import { isMap, isSeq, LineCounter, parseDocument, stringify } from "yaml";
import { z } from "zod";

import { booleanOf } from "../dataset/names";
import { exported } from "../dataset/write";
import type { DraftedCase } from "../results/types/drafts";
import { decode } from "../text/decode";
import { checkSize } from "../text/size";
import { holdsDrafts } from "./marks";

export const DRAFTS_BYTES = 16 * 1024 * 1024;

export type DraftsFile = {
  skill: string;
  /** The input keys of the cases that the drafting model saw. */
  examplesSeen: string[];
  drafts: (CaseDraft & { id: number; accept: boolean })[];
};

const HEADER = `# These cases are drafts. None of them counts until you accept it.
# Read each one, correct it if need be, and change "accept: no" to "accept: yes" for those that you want. Then run
#   whetstone accept THIS_FILE --eval-set YOUR_DATASET
# or import this file on the Drafts tab of a dataset in the dashboard.
`;

export function draftedCase({ content, reason, source }: CaseDraft, id: number): DraftedCase {
  const { id: _id, ...row } = exported({ ...content, id: "" } as Case);
  const fields = Object.entries({ id, ...row, input: content.input, reason, source });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as DraftedCase;
}

export function writeDraftsFile({ skill, examplesSeen, drafts }: DraftsFile): string {
  const yaml = (value: unknown): string => stringify(value, { lineWidth: 0 });
  const items = drafts.map((draft) => {
    const { id, ...fields } = draftedCase(draft, draft.id);
    return yaml([{ id, accept: draft.accept ? "yes" : "no", ...fields }]);
  });
  const seen = `# Hashes of the cases that the model saw, which a dashboard will then not seal.\nexamples_seen: [${examplesSeen.join(", ")}]\n`;
  return [
    HEADER + yaml({ whetstone_drafts: 1, skill }),
    "drafts:",
    ...items,
    ...(examplesSeen.length > 0 ? [seen] : []),
  ].join("\n");
}

const text = z.string("It must be text. Put quotes around it.");
const filled = text.refine((value) => value.trim() !== "", "It is empty. Type it, or delete the draft.");
const texts = z
  .union(
    [text.transform((one) => [one]), z.array(text)],
    "It must be a list of texts. Put quotes around each.",
  )
  .transform((all) => [...new Set(all.map((each) => each.trim()))].filter(Boolean))
  .default([]);
const yesOrNo = text.transform((word) => booleanOf(word)).pipe(z.boolean("Write yes or no."));

const draftSchema = z.strictObject({
  id: z
    .string("It must be a whole number.")
    .regex(/^\d{1,9}$/, "It must be a whole number.")
    .transform(Number),
  accept: z.union([z.literal("").transform(() => false), yesOrNo], "Write yes or no.").default(false),
  input: filled,
  context: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), content: filled })).optional(),
  should_trigger: yesOrNo.optional(),
  expected: filled.optional(),
  grader: z.enum(["label", "exact", "number"], "Write label, exact or number.").default("exact"),
  required_terms: texts,
  forbidden_terms: texts,
  expectations: texts,
  observed_failure: text.optional(),
  desired_behavior: text.optional(),
  written_by: text.max(300).optional(),
  reason: text.max(1000).default(""),
  source: text.max(1000).optional(),
});

type Fields = z.output<typeof draftSchema>;

const fileSchema = z.object({
  whetstone_drafts: z.literal("1", "Another version of Whetstone wrote the file. Use that version."),
  skill: text.default(""),
  drafts: z.union([z.literal("").transform((): Fields[] => []), z.array(z.unknown())], "It must be a list."),
  examples_seen: z
    .array(text.regex(/^[0-9a-f]{32}$/, "It must be a hash. Undo the edit."))
    .max(1000)
    .default([]),
});

function checksOf(fields: Fields): Check[] {
  const { expected, grader, required_terms: required, forbidden_terms: forbidden, expectations } = fields;
  const checks: Check[] = [];
  if (expected !== undefined) {
    const value = grader === "number" ? expectedNumber(expected) : expected.trim();
    if (value === null) throw new InputError("expected: It must be a plain number.");
    checks.push({ grader, oneOf: [value] });
  }
  if (required.length + forbidden.length > 0)
    checks.push({ grader: "terms", required, forbidden, expected: [], oneOf: [] });
  if (expectations.length > 0) checks.push({ grader: "judge", expectations });
  return checks;
}

function contentOf(fields: Fields): CaseDraft["content"] {
  const { context, should_trigger: shouldTrigger, written_by: writtenBy } = fields;
  const { observed_failure: observedFailure, desired_behavior: desiredBehavior } = fields;
  const shared = { input: fields.input.trim(), ...(writtenBy && { writtenBy }) };
  const checks = checksOf(fields);
  if ((shouldTrigger === undefined) === (checks.length === 0))
    throw new InputError(
      "A draft needs either should_trigger, or a check such as expectations. Give it one of the two.",
    );
  if (shouldTrigger !== undefined) return { ...shared, shouldTrigger };
  return {
    ...shared,
    checks,
    ...(context?.length && { context }),
    ...(fields.grader === "label" && fields.expected && { label: fields.expected.trim() }),
    ...(observedFailure && { observedFailure: observedFailure.trim() }),
    ...(desiredBehavior && { desiredBehavior: desiredBehavior.trim() }),
  };
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value, { reportInput: true });
  const [issue] = error?.issues ?? [];
  if (!issue) return data as Value;
  if (issue.code === "unrecognized_keys")
    throw new InputError(`A draft has no field named ${issue.keys[0]}. Correct it, or remove it.`);
  const message = issue.input === undefined ? "It is missing. Add it." : issue.message;
  throw new InputError(
    issue.path.length > 0
      ? `${String(issue.path[0])}: ${message}`
      : "It must be a draft, with an id and an input.",
  );
}

function valueOfYaml(source: string, lineCounter: LineCounter): { value: unknown; starts: number[] } {
  // With the failsafe schema every value is text, so that an answer such as 007 or "no" stays as it was typed.
  const document = parseDocument(source, { schema: "failsafe", lineCounter, prettyErrors: false });
  const [fault] = document.errors;
  if (fault) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    throw new InputError(`Line ${line}: Broken YAML. ${fault.message}. Correct the file, then try again.`);
  }
  const list = document.get("drafts");
  const starts = isSeq(list) ? list.items.map((item) => (isMap(item) && item.range?.[0]) || 0) : [];
  try {
    return { value: storableJson(document.toJS({ maxAliasCount: 0 })), starts };
  } catch (cause) {
    throw new InputError("A value starts with *, which YAML takes for an alias. Put quotes around it.", {
      cause,
    });
  }
}

/** Reads the file after a person has edited it. It throws at the first fault, and names its line. */
export function readDraftsFile(bytes: Uint8Array): DraftsFile {
  checkSize("The file", bytes, DRAFTS_BYTES, "Delete some of its drafts.");
  const source = decode(bytes, "Save it as UTF-8.").text.replace(/\r\n?/g, "\n");
  if (!holdsDrafts(source))
    throw new InputError(
      "It is not a file of drafts. Choose one that whetstone draft or whetstone harvest wrote.",
    );
  const lines = new LineCounter();
  const { value, starts } = valueOfYaml(source, lines);
  const file = checked(fileSchema, value);
  const ids = new Set<number>();
  const drafts = file.drafts.map((each, index) => {
    try {
      const fields = checked(draftSchema, each);
      const { id, accept, reason, source: from } = fields;
      if (ids.size === ids.add(id).size) throw new InputError(`Two drafts have the id ${id}. Change one.`);
      return { id, accept, content: contentOf(fields), reason, ...(from && { source: from }) };
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      throw new InputError(`The draft on line ${lines.linePos(starts[index] ?? 0).line}: ${cause.message}`, {
        cause,
      });
    }
  });
  return { skill: file.skill, examplesSeen: file.examples_seen, drafts };
}
