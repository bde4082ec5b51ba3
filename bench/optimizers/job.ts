// A simulated routing job in which every document has a known true score. docs/benchmarks.md describes it.

import { createHash } from "node:crypto";

export const TOPICS = `anchor basalt cobalt dynamo ember fjord garnet harbor indigo juniper kelp lantern
  magnet nickel onyx pollen quartz rudder saffron timber umber velvet walnut zephyr`.split(/\s+/);
export const TEAMS = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"];
export const SKILL = `Send each request to one team: ${TEAMS.join(", ")}. Answer with its name.\n`;

/** The chance of a right answer on a topic that has the right rule, and on one that has a wrong rule. */
const WITH_RIGHT_RULE = 0.9;
const WITH_WRONG_RULE = 0.1;
/** The share of a neighbouring topic's requests that an over-general rule takes. */
const SPILL = 0.5;
/** What decides a trial: the case alone, the case and the exact wording of the document, or the ask itself. */
const NOISE = { wording: 0.2, asking: 0.1 };

/** In a `barren` world no rule changes how a new request is answered, so there is nothing to learn. */
export type World = { seed: number; barren: boolean };

export function random(...parts: (string | number)[]): number {
  return createHash("md5").update(parts.join("\0")).digest().readUIntBE(0, 6) / 2 ** 48;
}

export function pick<Item>(items: readonly Item[], chance: number): Item {
  return items[Math.floor(chance * items.length)] as Item;
}

const WEIGHTS = TOPICS.map((_, rank) => 1 / (rank + 2));
const TOTAL_WEIGHT = WEIGHTS.reduce((sum, weight) => sum + weight, 0);

export const teamOf = ({ seed }: World, topic: string): string => pick(TEAMS, random("team", seed, topic));
export const untaught = ({ seed }: World, topic: string): number => 0.3 + 0.4 * random("known", seed, topic);

export function makeCases(world: World, count: number): { input: string; team: string }[] {
  return Array.from({ length: count }, (_, number) => {
    let left = random("topic", world.seed, number) * TOTAL_WEIGHT;
    const topic = TOPICS.find((_topic, rank) => {
      left -= WEIGHTS[rank] ?? 0;
      return left < 0;
    }) as string;
    return { input: `Request ${world.seed}-${number} is about ${topic}.`, team: teamOf(world, topic) };
  });
}

export type Rule = { topic: string; team: string; broad: boolean };

export function allRulesIn(document: string): Rule[] {
  const found = document.matchAll(/When a request is about (\w+)( or anything like it)?, answer (\w+)\./g);
  return Array.from(found, ([, topic = "", broad, team = ""]) => ({ topic, team, broad: Boolean(broad) }));
}

/** Each topic's rule. Of two, the later holds. */
export function rulesIn(document: string): Map<string, Rule> {
  return new Map(allRulesIn(document).map((rule) => [rule.topic, rule]));
}

/** The chance of a right answer on a topic, under these rules. */
export function chanceOn(world: World, rules: Map<string, Rule>, topic: string): number {
  if (world.barren) return untaught(world, topic);
  const byRule = ({ team }: Rule): number =>
    team === teamOf(world, topic) ? WITH_RIGHT_RULE : WITH_WRONG_RULE;
  const own = rules.get(topic);
  const rank = TOPICS.indexOf(topic);
  const neighbours = [-2, -1, 1, 2].flatMap(
    (step) => rules.get(TOPICS.at((rank + step) % TOPICS.length) ?? "") ?? [],
  );
  return neighbours
    .filter(({ broad }) => broad)
    .reduce(
      (chance, rule) => (1 - SPILL) * chance + SPILL * byRule(rule),
      own ? byRule(own) : untaught(world, topic),
    );
}

/** The mean over all requests, of a chance that depends on the topic. */
export function overTopics(chanceOf: (topic: string) => number): number {
  return TOPICS.reduce((sum, topic, rank) => sum + (WEIGHTS[rank] ?? 0) * chanceOf(topic), 0) / TOTAL_WEIGHT;
}

/** The expected score on a request that nobody has seen. */
export function trueScore(world: World, document: string): number {
  const rules = rulesIn(document);
  return overTopics((topic) => chanceOn(world, rules, topic));
}

export const topicOf = (input: string): string => /about (\w+)\.$/.exec(input)?.[1] ?? "";

export function wrongTeam(input: string, team: string): string {
  return pick(
    TEAMS.filter((other) => other !== team),
    random("mistake", input),
  );
}

/** The target's answer, when it is asked this for the `asked`th time. */
export function answer(world: World, document: string, input: string, asked: number): string {
  const topic = topicOf(input);
  const team = teamOf(world, topic);
  if (document.includes(`"${input}", answer ${team}.`)) return team;
  // Each draw is uniform, so the chance of a right answer is the same whichever decides.
  const source = random("source", input);
  const draw =
    source < NOISE.asking
      ? random("asking", input, document, asked)
      : source < NOISE.asking + NOISE.wording
        ? random("wording", input, document)
        : random("case", input);
  return draw < chanceOn(world, rulesIn(document), topic) ? team : wrongTeam(input, team);
}
