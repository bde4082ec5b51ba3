import type { CaseWork, GraderName, TaskCase } from "@whetstone/core";

import type { BadRow, ReadOptions } from "../dataset-types";
import { AssertionReader } from "./assertions/assertions";
import { TRAILING } from "./chat";
import { buildChecks, endsWithCheck } from "./checks";
import { ChoiceReader } from "./choices/choice-reader";
import { putChoice } from "./choices/question";
import { settleDecimalCommas } from "./decimal-commas";
import { commonestGrader } from "./describe";
import { type Draft, readDrafts, sharedParts } from "./drafts";
import { boxedOrWhole, isProse } from "./expected";
import { chooseGrader, namedGrader } from "./graders";
import { booleanOf } from "./names";
import { NeedsReader } from "./needs";
import type { RowReader } from "./row-reader";
import { isBad, type References, type Row, type Table } from "./table";
import { readWanted, type Wanted } from "./wanted";
import type { Notice, Warnings } from "./warnings";
import { type Attachments, OutOfReach } from "./work/attachments";
import { hasWorkColumns, readFiles, readWork } from "./work/read-work";

type TaskReading = {
  kind: "task";
  cases: TaskCase[];
  drafts: Draft[];
  badRows: BadRow[];
  grader: GraderName | null;
  /** A question that the user must answer before the file gives any cases. */
  question?: string;
};

/** What a row gives to an agent. `lacks` says why its files could not be attached. */
type Work = CaseWork & { lacks?: string };

const AMONG_NUMBERS = {
  code: "text-among-numbers",
  message:
    "Most expected values are numbers, but this one is graded as text. If it is a number, write it as 1200 or -2.5.",
};

const NUMBER_AS_LABEL = {
  code: "number-as-label",
  message:
    "The number is graded as a label, because the set also has words. If it is a quantity, choose the number grader.",
};

const REPLY_AS_EXPECTED = {
  code: "reply-as-expected",
  message: "The assistant's last message was read as the right answer, and is not sent.",
};

const SAMPLE_TO_JUDGE = {
  code: "sample-to-judge",
  message: "The right answer is a sentence or more, so a judge decides whether a reply agrees with it.",
};

/** The reason that the row itself gives for being left out of runs. */
function ownReason(row: Row, reader: RowReader, hasChecks: boolean, skip: boolean): string | undefined {
  const text = reader.text(row, "unsupported");
  // An export's reason stays in its cell when a person fills in the check that was missing.
  const marked = text === "" || (hasChecks && endsWithCheck(text, skip)) ? false : booleanOf(text);
  if (marked === false) return undefined;
  return marked ? "Its file marks it as unsupported." : text;
}

/** A conversation's last reply is the right answer, unless the row says what else to check. */
function takeReply(reply: string, wanted: Wanted, warn: (notice: Notice) => void): void {
  const { values, substrings, required, checks, expectations, ungraded } = wanted;
  if ([values, substrings, required, checks, expectations, ungraded].some((list) => list.length > 0)) {
    warn(TRAILING);
    return;
  }
  warn(REPLY_AS_EXPECTED);
  values.push([boxedOrWhole(reply)]);
  wanted.areSamples = true;
}

/** A question such as BoolQ's has `true` as its answer, but is answered with “yes”. */
function addYesOrNo({ values: [value = []], grader }: Wanted): void {
  const [only = "", other] = value;
  if (!grader && other === undefined && /^(?:true|false)$/i.test(only))
    value.push(booleanOf(only) ? "yes" : "no");
}

function workOf(row: Row, reader: RowReader, attachments: Attachments): Work {
  const work = readWork(row, reader);
  try {
    return { ...work, files: readFiles(row, reader, attachments) };
  } catch (thrown) {
    if (thrown instanceof OutOfReach) return { ...work, files: [], lacks: thrown.reason };
    throw thrown;
  }
}

const isForJudge = ({ areSamples, values }: Wanted): boolean =>
  areSamples && values.length === 1 && values.flat().every(isProse);

export function readTaskCases(
  table: Table,
  reader: RowReader,
  attachments: Attachments,
  references: References,
  { grader: chosen, answersAs, skipUnsupportedChecks: skip = false }: ReadOptions,
  warnings: Warnings,
): TaskReading {
  const assertions = new AssertionReader(reader, attachments, references);
  const hasWork = hasWorkColumns(reader);
  const needs = new NeedsReader(reader);
  const choices = new ChoiceReader(
    table.rows.filter((row): row is Row => !isBad(row)),
    reader,
    answersAs,
  );
  if (choices.problem)
    return { kind: "task", cases: [], drafts: [], badRows: [], grader: null, question: choices.problem };
  const asksQuestions = !chosen && reader.columns("input").some(({ key }) => key === "question");

  const { drafts, badRows } = readDrafts(table, reader, warnings, (row, { input, reply }) => {
    const choice = choices.read(row);
    const wanted = readWanted(row, reader, assertions, choice !== null, chosen);
    wanted.ungraded.push(...needs.ungraded(row));
    if (reply) takeReply(reply, wanted, (notice) => reader.warn(notice, row));
    if (asksQuestions) addYesOrNo(wanted);
    const work = hasWork ? workOf(row, reader, attachments) : undefined;
    return { wanted, work, input: putChoice(input, choice, wanted, (chosen ?? wanted.grader) !== undefined) };
  });
  const numeric = drafts.filter(({ wanted }) => (wanted.grader ?? "number") === "number");
  settleDecimalCommas(numeric, table.separator ?? null, warnings);
  const values = drafts.flatMap(({ wanted }) =>
    wanted.values.length === 1 && (chosen || !isForJudge(wanted)) ? wanted.values : [],
  );
  const byShape = chooseGrader(values, chosen);
  const isNumber = (value: string[]): boolean => namedGrader("number")(value) !== null;
  // Computed on first use, because it takes a pass over every value and most files never need it.
  let mostlyNumbers: boolean | undefined;
  const areMostlyNumbers = (): boolean => {
    mostlyNumbers ??=
      values.filter((value) => /\p{N}/u.test(value[0] ?? "") && isNumber(value)).length * 2 > values.length;
    return mostlyNumbers;
  };
  const graders: (GraderName | null)[] = [];

  const cases = drafts.map((draft): TaskCase => {
    const { row, id, input, context, wanted } = draft;
    const named = chosen ? undefined : (wanted.grader ?? (isForJudge(wanted) ? "judge" : undefined));
    if (named && !wanted.grader) reader.warn(SAMPLE_TO_JUDGE, row);
    const built = buildChecks(wanted, {
      choose: named ? namedGrader(named) : byShape,
      skipUnsupported: skip,
      problemOf: (check) => assertions.problemOf(check),
      warn: (notice) => reader.warn(notice, row),
    });
    graders.push(built.grader);
    if (
      !chosen &&
      !wanted.grader &&
      wanted.values.length === 1 &&
      built.grader !== "number" &&
      areMostlyNumbers()
    ) {
      if (built.grader === "terms") reader.warn(AMONG_NUMBERS, row);
      if (built.grader === "label" && wanted.values.every(isNumber)) reader.warn(NUMBER_AS_LABEL, row);
    }

    const { files: attached = [], lacks, ...work } = draft.work ?? {};
    const files = attachments.withoutAnswers(attached, row.line);
    const testCase: TaskCase = { id, input, ...work, checks: built.checks, ...sharedParts(draft, reader) };
    const label = built.checks.find((check) => check.grader === "label")?.oneOf[0];
    const [observed, desired] = [reader.text(row, "observed_failure"), reader.text(row, "desired_behavior")];
    const unsupported =
      ownReason(row, reader, built.checks.length > 0, skip) ??
      lacks ??
      needs.unmet(row, input) ??
      draft.unsupported ??
      built.unsupported;
    if (files.length > 0) testCase.files = files;
    if (context) testCase.context = context;
    if (wanted.threshold) testCase.threshold = wanted.threshold;
    if (label) testCase.label = label;
    if (observed) testCase.observedFailure = observed;
    if (desired) testCase.desiredBehavior = desired;
    if (unsupported) testCase.unsupported = unsupported;
    return testCase;
  });
  return { kind: "task", cases, drafts, badRows, grader: commonestGrader(graders) };
}
