import type { RowList } from "../formats/objects";
import { isBad } from "../table";
import { textAt, type Value } from "../value";
import { quote, type Warnings } from "../warnings";

type Test = Map<string, Value>;

/** What one assertion says about a skill: that it should load, or that it should not. */
type Route = { skill: string; loads: boolean; byAnswer: boolean };

const ROUTING = /^(not-)?(?:skill-used|(equals))$/;

function routesOf(test: Value): Route[] | null {
  const assertions = test instanceof Map ? test.get("assert") : null;
  if (!Array.isArray(assertions) || assertions.length === 0) return null;
  const routes: Route[] = [];
  for (const assertion of assertions) {
    const [type, not, equals] = ROUTING.exec(textAt(assertion, "type")) ?? [];
    const skill = textAt(assertion, "value");
    if (!type || skill === "") return null;
    routes.push({ skill, loads: !not, byAnswer: Boolean(equals) });
  }
  return routes;
}

/** The one skill that the tests are about. An `equals` counts as routing only if the metadata names a skill. */
function skillOf(tests: Test[], routes: Route[]): string | null {
  const metadata = tests.map((test) => test.get("metadata"));
  const named = new Set(metadata.map((each) => textAt(each, "skill")).filter(Boolean));
  const byAnswer = routes.some((route) => route.byAnswer);
  const [skill, other] = named.size > 0 || byAnswer ? named : new Set(routes.map((route) => route.skill));
  if (skill === undefined || other !== undefined) return null;
  const saysSo = metadata.some((each) => /trigger|rout/i.test(textAt(each, "type")));
  return !byAnswer || saysSo || routes.some((route) => route.skill === skill) ? skill : null;
}

/** Gives trigger labels to promptfoo tests that all assert only which skill a prompt is routed to, and returns that skill. */
export function labelRoutingTests(lists: readonly RowList[], warnings: Warnings): string | null {
  const routed = new Map<Test, Route[]>();
  for (const { items } of lists) {
    for (const item of items) {
      if (isBad(item)) continue;
      const routes = routesOf(item.value);
      if (!routes || !(item.value instanceof Map) || item.value.has("should_trigger")) return null;
      routed.set(item.value, routes);
    }
  }
  const skill = skillOf([...routed.keys()], [...routed.values()].flat());
  if (skill === null) return null;
  warnings.add({
    code: "routing-tests",
    message: `The tests assert which skill is chosen, so they were read as a trigger set for ${quote(skill)}.`,
  });
  for (const [test, routes] of routed) {
    const ours = routes.find((route) => route.skill === skill);
    // A test that only forbids another skill says nothing about ours. It gets no label, and becomes a bad row.
    test.set("should_trigger", ours ? ours.loads : routes.some(({ loads }) => loads) ? false : null);
    test.delete("assert");
  }
  return skill;
}
