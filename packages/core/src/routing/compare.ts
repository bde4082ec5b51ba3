import { type Chances, type Stratum, shuffleTest } from "../stats/shuffle";
import { type Tries, triesOf } from "../stats/these-cases";
import { tallied } from "./figures";
import { isUnwanted, listedName } from "./merge";
import { type JudgedTry, judgedByQuery } from "./tries";
import type { RoutingQuery, RoutingTry } from "./types";

const HARMS = ["takes", "loses", "false-triggers"] as const;
type Harm = (typeof HARMS)[number];

/** One way in which one skill's new listing may have done harm. */
export type RoutingTest = {
  /** The changed skill, by the name that was given. */
  skill: string;
  /** It takes other skills' queries, loses its own, or loads for queries that no skill or not this one should get. */
  harm: Harm;
  /** Not yet corrected for the number of tests. */
  chances: Chances;
  /** The queries that went worse, the largest fall first. `passed` counts the tries without the harm. */
  queries: {
    id: string;
    input: string;
    /** The skills that should have loaded. */
    from: string[];
    /** The skills that now load on the failing tries, the most frequent first. */
    to: string[];
    before: Tries;
    after: Tries;
  }[];
};

/** The harm that a skill can do on a query, if any. Only its own loading counts, so noise among the others costs no power. */
function harmOn(query: RoutingQuery, skill: string): Harm | null {
  if (query.expected.includes(skill)) return "loses";
  if (!isUnwanted(query, skill)) return null;
  return query.expected.length > 0 ? "takes" : "false-triggers";
}

type Sides<Side> = Record<"before" | "after", Side>;

function testOne(
  queries: readonly RoutingQuery[],
  sides: Sides<ReadonlyMap<string, JudgedTry[]>>,
  skill: string,
  harm: Harm,
): Pick<RoutingTest, "chances" | "queries"> | null {
  // Loading beside the owner counts as taking, since an agent would then follow both skills.
  const harmed = ({ loaded }: JudgedTry): boolean => loaded.includes(skill) !== (harm === "loses");
  const strata: Stratum[] = [];
  const fallen: RoutingTest["queries"] = [];
  const fallOf = ({ before, after }: Sides<Tries>): number =>
    before.passed / before.tried - after.passed / after.tried;
  for (const query of queries.filter((each) => harmOn(each, skill) === harm)) {
    const [was, now] = [sides.before.get(query.id) ?? [], sides.after.get(query.id) ?? []];
    if (!was.some(harmed) && !now.some(harmed)) continue;
    const scores = (tries: JudgedTry[], model: string): number[] =>
      tries.filter((each) => each.model === model).map((each) => Number(!harmed(each)));
    const own = [...new Set(was.map(({ model }) => model))]
      .map((model) => ({ before: scores(was, model), after: scores(now, model) }))
      .filter(({ after }) => after.length > 0);
    strata.push(...own);
    const before = triesOf(own.flatMap((stratum) => stratum.before));
    const after = triesOf(own.flatMap((stratum) => stratum.after));
    if (!(fallOf({ before, after }) > 0)) continue;
    const to = tallied(now.filter(harmed).flatMap(({ loaded }) => loaded)).map((each) => each.skill);
    fallen.push({ id: query.id, input: query.input, from: query.expected, to, before, after });
  }
  if (strata.length === 0) return null;
  return { chances: shuffleTest(strata), queries: fallen.sort((a, b) => fallOf(b) - fallOf(a)) };
}

/**
 * Tests whether each changed or new skill does harm, by shuffling the tries of the two libraries within each query and
 * model. Both must have been asked the same queries. A harm that no try shows has no test.
 */
export function compareRouting(
  queries: readonly RoutingQuery[],
  tries: Sides<readonly RoutingTry[]>,
  changed: readonly string[],
): RoutingTest[] {
  const sides = { before: judgedByQuery(tries.before), after: judgedByQuery(tries.after) };
  return [...new Set(changed)].flatMap((skill) =>
    HARMS.flatMap((harm) => {
      const test = testOne(queries, sides, listedName(skill), harm);
      return test ? { skill, harm, ...test } : [];
    }),
  );
}

/** The old library's tries under today's names, so that a renamed skill is compared with itself. `names` maps old to new. */
export function renamedTries(tries: readonly RoutingTry[], names: ReadonlyMap<string, string>): RoutingTry[] {
  const listed = new Map([...names].map(([was, now]) => [listedName(was), listedName(now)]));
  return tries.map((each) => ({
    ...each,
    loaded: each.loaded && [...new Set(each.loaded.map((name) => listed.get(name) ?? name))],
  }));
}
