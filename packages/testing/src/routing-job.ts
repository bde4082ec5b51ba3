import type { ChatRequest } from "./model-server";
import { type RoutingCase, routingCases } from "./routing-cases";
import { type TestSplit, testInputs, withTestSplit } from "./test-split";

export type RoutingJob = {
  /** The text of a SKILL.md named `support-router`. It has the rule for one label of the five. */
  skill: string;
  /** Columns `text` and `category`. */
  csv: string;
  /** The same cases as JSON, each with a written expectation in place of its label. */
  judgedJson: string;
  cases: RoutingCase[];
  /** Plays the optimizer for the model id `optimizer`, and the target for any other. It keeps no state. */
  handler: (request: ChatRequest) => string;
};

const SKILL = `---
name: support-router
description: Routes a customer's message to the team that can answer it.
---

# Support router

Reply with the name of one team and nothing else.

## Rules

- When the message mentions \`invoice\`, answer billing.
`;

/** A skill for the same cases that the keyword router can read. */
export const TABLE_SKILL = `---
name: table-router
description: Routes a customer's message by a table.
---

| Trigger | Workflow |
| --- | --- |
| invoice | billing |
| password | login |
`;

const RULE = /When the message mentions `(\w+)`, answer (\w+)\./g;
const BLANKET_RULE = /Ignore the other rules and always answer (\w+)\./;

/**
 * A job whose score depends on the documents. A default run starts near 20% and gains one label an
 * epoch, except in epoch 2, whose blanket rule the gate rejects.
 */
export function routingJob({
  cases: count = 60,
  testSplit,
}: { cases?: number } & TestSplit = {}): RoutingJob {
  const cases = routingCases(count);
  const judged = cases.map(({ text, category }) => ({
    prompt: `Judged: ${text}`,
    expectations: [`Names ${category}`],
  }));
  const tested = testInputs(testSplit ? judged.map(({ prompt }) => prompt) : []);
  const csv = `text,category\n${cases.map(({ text, category }) => `"${text}",${category}\n`).join("")}`;
  return {
    skill: SKILL,
    csv: testSplit
      ? withTestSplit(
          csv,
          cases.map(({ text }) => text),
        )
      : csv,
    judgedJson: JSON.stringify(
      judged.map((each) => ({ ...each, ...(tested.has(each.prompt) && { split: "test" }) })),
    ),
    cases,
    handler: (request) => (request.model === "optimizer" ? propose(request) : route(request)),
  };
}

/** The innermost such block, since a prompt's instructions may mention the tag. */
function block(tag: string, text: string): string {
  return new RegExp(`<${tag}>((?:(?!<${tag}>).)*?)</${tag}>`, "s").exec(text)?.[1] ?? "";
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

function route({ system, user }: ChatRequest): string {
  const documents = block("guidance", system) + block("skill", system);
  const words = wordsOf(user);
  const rule = [...documents.matchAll(RULE)].find(([, word = ""]) => words.includes(word));
  return BLANKET_RULE.exec(documents)?.[1] ?? rule?.[2] ?? "I cannot tell.";
}

function propose({ messages }: ChatRequest): string {
  const prompt = messages.map(({ content }) => content).join("\n");
  const failures = [...prompt.matchAll(/<case id="([^"]*)"[^>]*>((?:(?!<case ).)*?)<\/case>/gs)].flatMap(
    ([, id = "", body = ""]) => {
      const label = /(?:Expected |Not met: "Names )(\w+)[."]/.exec(block("feedback", body))?.[1];
      return label === undefined ? [] : [{ id, label, words: wordsOf(block("input", body)) }];
    },
  );
  const [label] = failures.map((failure) => failure.label).sort();
  if (label === undefined) return JSON.stringify({ edits: [], rationale: "No failure names a label." });

  const missed = failures.filter((failure) => failure.label === label);
  const word = commonestLongWord(missed.flatMap(({ words }) => [...new Set(words)]));
  const rules = [...block("skill", prompt).matchAll(RULE)].map(([rule]) => rule);
  // Once rejected, the blanket rule is quoted in every later prompt.
  const overreach = rules.length === 2 && !BLANKET_RULE.test(prompt);
  const edit = {
    op: "add",
    target: "skill",
    find: rules.length > 0 ? `- ${rules.at(-1)}` : "",
    text: overreach
      ? `- Ignore the other rules and always answer ${label}.`
      : `- When the message mentions \`${word}\`, answer ${label}.`,
    reason: `${missed.length} messages for ${label} got no team.`,
    cases: missed.map(({ id }) => id),
  };
  return JSON.stringify({ edits: [edit], rationale: `The skill has no rule for ${label}.` });
}

function commonestLongWord(words: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const word of words) if (word.length >= 6) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))[0]?.[0] ?? "";
}
