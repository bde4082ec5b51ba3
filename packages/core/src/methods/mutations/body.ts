import type { Case } from "../../cases/case";
import { expectationsOf, notMet } from "../../graders/judge/expectations";
import { blocksOf, descendants, inline, plainText } from "../../skill/markdown";
import { phrasesOf, routesByWorkflow, routingTables, shortName } from "../../skill/routing-table";
import type { Failure } from "../../trials/evaluators/failure";
import type { Mutation, Variant } from "./mutation";
import { addToSection } from "./sections";
import { describeBody, expectedValues, idsOf, type Weaknesses } from "./weaknesses";

const MOST_ITEMS = 5;
const MOST_EXAMPLES = 10;
const ITEM_CHARS = 200;
const KEY_INSTRUCTION = /\b(?:must|always|never|only|do not|don't|ensure|make sure)\b/i;

const quote = (text: string): string => `"${inline(text, ITEM_CHARS)}"`;

/** A line for a section, and the failure that it comes from. */
type Item = { text: string; failure: Failure };

function termsIn({ checks = [] }: Case, which: "required" | "forbidden"): string[] {
  return checks.flatMap((check) => (check.grader === "terms" ? check[which] : []));
}

/** The required terms that an answer left out, and the forbidden terms that it used. */
function faultsOf({ testCase, answer }: Failure): { missing: string[]; forbidden: string[] } {
  const says = (term: string): boolean => answer.toLowerCase().includes(term.toLowerCase());
  return {
    missing: termsIn(testCase, "required").filter((term) => !says(term)),
    forbidden: termsIn(testCase, "forbidden").filter(says),
  };
}

/** The written expectations that the judge failed. */
function unmet({ testCase, feedback }: Failure): string[] {
  return expectationsOf(testCase)
    .filter((expectation) => feedback.includes(notMet(expectation)))
    .map((expectation) => inline(expectation, ITEM_CHARS));
}

function notes(failure: Failure): string[] {
  const { missing, forbidden } = faultsOf(failure);
  const { desiredBehavior } = failure.testCase;
  return [
    ...(desiredBehavior ? [`Aim: ${inline(desiredBehavior, ITEM_CHARS)}`] : []),
    ...unmet(failure).map((expectation) => `Aim: ${expectation}`),
    ...missing.map((term) => `Answers have left out ${quote(term)} where it was needed.`),
    ...forbidden.map((term) => `Answers have said ${quote(term)} where they must not.`),
  ];
}

function examples({ testCase }: Failure): string[] {
  const [expected] = expectedValues(testCase);
  const required = termsIn(testCase, "required");
  if (expected !== undefined) return [`For ${quote(testCase.input)}, the answer is ${quote(expected)}.`];
  if (required.length === 0) return [];
  return [`For ${quote(testCase.input)}, the answer mentions ${required.map(quote).join(" and ")}.`];
}

function checks(failure: Failure): string[] {
  const { missing, forbidden } = faultsOf(failure);
  const oneValue = failure.testCase.checks?.some(({ grader }) =>
    ["label", "exact", "number"].includes(grader),
  );
  return [
    ...missing.map((term) => `Does the answer mention ${quote(term)}, if it applies?`),
    ...forbidden.map((term) => `Is the answer free of ${quote(term)}?`),
    ...unmet(failure).map((expectation) => `Does this hold, if it applies: ${expectation}`),
    ...(oneValue ? ["Does the answer give one result, and no alternatives?"] : []),
  ];
}

/** The lines that the most failures share, five at a time. */
function pagesOf(items: readonly Item[]): { texts: string[]; failures: Failure[] }[] {
  const byText = new Map<string, Failure[]>();
  for (const { text, failure } of items) {
    const failures = byText.get(text);
    if (failures) failures.push(failure);
    else byText.set(text, [failure]);
  }
  const ranked = [...byText].sort(([, a], [, b]) => b.length - a.length);
  return Array.from({ length: Math.ceil(ranked.length / MOST_ITEMS) }, (_, index) => {
    const page = ranked.slice(index * MOST_ITEMS, (index + 1) * MOST_ITEMS);
    return { texts: page.map(([text]) => text), failures: [...new Set(page.flatMap(([, each]) => each))] };
  });
}

type Naming = Pick<Mutation, "mutation" | "title"> & { heading: string };

function targeted({ heading, ...naming }: Naming, linesFor: (failure: Failure) => string[]): Mutation {
  const variants = (weaknesses: Weaknesses): Variant[] => {
    const failed = [...weaknesses.failedExpectations, ...weaknesses.unrouted];
    const items = failed.flatMap((failure) => linesFor(failure).map((text) => ({ text, failure })));
    return pagesOf(items).map(({ texts, failures }) => ({
      weakness: describeBody(weaknesses),
      edits: ({ skill }) =>
        addToSection(skill, { heading, items: texts, reason: `${naming.title}.`, cases: idsOf(failures) }),
    }));
  };
  return { ...naming, kind: "targeted", surface: "body", variants };
}

function fixed({ heading, ...naming }: Naming, itemsOf: (skill: string) => string[]): Mutation {
  const variants = (weaknesses: Weaknesses): Variant[] => [
    {
      weakness: describeBody(weaknesses),
      edits: ({ skill }) =>
        addToSection(skill, { heading, items: itemsOf(skill), reason: `${naming.title}.`, cases: [] }),
    },
  ];
  return { ...naming, kind: "fixed", surface: "body", variants };
}

/** The first sentence that gives an instruction, or else the very first sentence. */
function keyInstruction(skill: string): string[] {
  const sentences = descendants(blocksOf(skill))
    .filter(({ type }) => type === "paragraph")
    .flatMap((paragraph) => plainText(paragraph).split(/(?<=[.!?])\s+|(?<=[。！？])/))
    .filter((sentence) => /[.!。！]$/.test(sentence) && sentence.length <= ITEM_CHARS);
  const key = sentences.find((sentence) => KEY_INSTRUCTION.test(sentence)) ?? sentences[0];
  return key ? [`**Important:** ${inline(key, ITEM_CHARS)}`] : [];
}

function triggerExamples(skill: string): string[] {
  return [...routesByWorkflow(routingTables(skill))]
    .flatMap(([workflow, [first]]) => {
      const [phrase] = phrasesOf(first?.triggers ?? "");
      return phrase ? [`${quote(phrase)} goes to ${inline(shortName(workflow), ITEM_CHARS)}.`] : [];
    })
    .slice(0, MOST_EXAMPLES);
}

export const BODY_MUTATIONS: Mutation[] = [
  targeted(
    { mutation: "expectation-note", title: "A note on failed expectations", heading: "Known weak spots" },
    notes,
  ),
  targeted(
    {
      mutation: "expectation-examples",
      title: "Examples from failed expectations",
      heading: "Worked examples",
    },
    examples,
  ),
  targeted({ mutation: "checklist", title: "A closing checklist", heading: "Before you answer" }, checks),
  fixed(
    { mutation: "stress-instruction", title: "Stress a key instruction", heading: "Above all" },
    keyInstruction,
  ),
  fixed(
    { mutation: "trigger-examples", title: "Examples made from the triggers", heading: "Routing examples" },
    triggerExamples,
  ),
];
