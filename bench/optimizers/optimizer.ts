// The simulated optimizer. It knows only what its prompt says.

import { pick, random, rulesIn, TEAMS } from "./job";

type Failure = { id: string; input: string; topic: string; team: string };
type Proposal = { text: string; failures: Failure[] };

const RULES_A_REPLY = 3;

/** Half are right. The rest are wrong, over-general, empty or memorised, in equal parts. */
function writeRule({ input, topic, team }: Failure, prompt: string): string {
  const chance = random("kind", prompt, topic);
  if (chance < 0.5) return `- When a request is about ${topic}, answer ${team}.`;
  const other = pick(
    TEAMS.filter((name) => name !== team),
    random("other", prompt, topic),
  );
  const poor = [
    `- When a request is about ${topic}, answer ${other}.`,
    `- When a request is about ${topic} or anything like it, answer ${team}.`,
    `- Think carefully about requests on ${topic}.`,
    `- For the request "${input}", answer ${team}.`,
  ];
  return pick(poor, (chance - 0.5) * 2);
}

/** Rules for the topics that fail most, leaving out those for which the document already says the right thing. */
function propose(document: string, failures: readonly Failure[], prompt: string): Proposal[] {
  const rules = rulesIn(document);
  const byTopic = new Map<string, Failure[]>();
  for (const failure of failures) {
    const rule = rules.get(failure.topic);
    if (rule?.team === failure.team && !rule.broad) continue;
    byTopic.set(failure.topic, [...(byTopic.get(failure.topic) ?? []), failure]);
  }
  return Array.from(byTopic, ([topic, own]) => ({ own, rank: own.length + random("tie", prompt, topic) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, RULES_A_REPLY)
    .map(({ own }) => ({ text: writeRule(own[0] as Failure, prompt), failures: own }));
}

function failuresIn(prompt: string, pattern: RegExp): Failure[] {
  return Array.from(prompt.matchAll(pattern), ({ groups }) => groups as Failure);
}

const INPUT = String.raw`(?<input>Request \S+ is about (?<topic>\w+)\.)`;
const WHETSTONE_CASE = new RegExp(
  String.raw`<case id="(?<id>\d+)">\n<input>${INPUT}.*?Expected (?<team>\w+)\.`,
  "gs",
);
const GEPA_CASE = new RegExp(
  String.raw`${INPUT}\s+## Generated Outputs\s+\w+\s+## Feedback\s+The generated response is incorrect\. The correct answer is '(?<team>\w+)'`,
  "g",
);

/** Answers Whetstone with edits, and GEPA with a whole new instruction. The rules are made the same way. */
export function optimize(prompt: string): string {
  const skill = /^<skill>\n(.*?)<\/skill>/s.exec(prompt)?.[1];
  if (skill !== undefined) {
    const edits = propose(skill, failuresIn(prompt, WHETSTONE_CASE), prompt).map(({ text, failures }) => {
      return { op: "add", target: "skill", find: "", text, reason: "", cases: failures.map(({ id }) => id) };
    });
    return JSON.stringify({ edits, rationale: "" });
  }
  const instruction = /```\n(.*?)\n```/s.exec(prompt)?.[1] ?? "";
  const rules = propose(instruction, failuresIn(prompt, GEPA_CASE), prompt).map(({ text }) => text);
  return ["```", instruction, ...rules, "```"].join("\n");
}
