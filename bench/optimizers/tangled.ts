// The routing job in a harder world: rules interact, a longer skill is followed less well, and any edit flips a few
// unrelated answers. docs/benchmarks.md describes it.

import {
  allRulesIn,
  chanceOn,
  overTopics,
  type Rule,
  random,
  SKILL,
  TOPICS,
  teamOf,
  topicOf,
  untaught,
  type World,
  wrongTeam,
} from "./job";

/** The share of a topic's requests that follow the rule of its twin, until the topic has a rule of its own. */
const PULL = 0.25;
/** When a topic has rules that disagree, the share of its requests that follow the first of them, and not the last. */
const FIRST_RULE_SHARE = 1 / 3;
/** The target follows half of the rules once this many characters have been added to the skill. A rule has about 50. */
const HALF_FOLLOWED_CHARS = 4000;
/** The shares of answers that are drawn afresh for each document, and for each ask. Any case can be among them. */
const NOISE = { wording: 0.1, asking: 0.05 };

/** The topics come in pairs that look alike: the first with the thirteenth, and so on. */
const twinOf = (topic: string): string =>
  TOPICS[(TOPICS.indexOf(topic) + TOPICS.length / 2) % TOPICS.length] ?? "";

function chanceUnder(world: World, inOrder: readonly Rule[], topic: string): number {
  const rules = new Map(inOrder.map((rule) => [rule.topic, rule]));
  const chance = chanceOn(world, rules, topic);
  const twin = rules.get(twinOf(topic));
  if (!twin || rules.has(topic)) return chance;
  const pulled = chanceOn(world, new Map([[topic, { ...twin, topic }]]), topic);
  return (1 - PULL) * chance + PULL * pulled;
}

function tangledChance(world: World, document: string, topic: string): number {
  const rules = allRulesIn(document);
  const taught =
    (1 - FIRST_RULE_SHARE) * chanceUnder(world, rules, topic) +
    FIRST_RULE_SHARE * chanceUnder(world, rules.toReversed(), topic);
  const followed = 1 / (1 + Math.max(0, document.length - SKILL.length) / HALF_FOLLOWED_CHARS);
  return followed * taught + (1 - followed) * untaught(world, topic);
}

export const tangledScore = (world: World, document: string): number =>
  overTopics((topic) => tangledChance(world, document, topic));

export function tangledAnswer(world: World, document: string, input: string, asked: number): string {
  const topic = topicOf(input);
  const team = teamOf(world, topic);
  if (document.includes(`"${input}", answer ${team}.`)) return team;
  const draw =
    random("unsteady", input, document, asked) < NOISE.asking
      ? random("asking", input, document, asked)
      : random("shaken", input, document) < NOISE.wording
        ? random("wording", input, document)
        : random("case", input);
  return draw < tangledChance(world, document, topic) ? team : wrongTeam(input, team);
}
