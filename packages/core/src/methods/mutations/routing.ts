import { termsOf } from "../../cases/terms";
import { groupBy } from "../../group-by";
import { counted } from "../../numbers";
import { phrasesOf, type Route, shortName, spokenName } from "../../skill/routing-table";
import { keywordsOf } from "./keywords";
import type { Mutation, Variant } from "./mutation";
import { addRows, type NewRows, triggersOf } from "./rows";
import {
  describePassRate,
  describeUnrouted,
  idsOf,
  type RoutingFailure,
  type Weaknesses,
} from "./weaknesses";

const KEYWORDS_A_ROW = 10;
const QUERIES_A_WORKFLOW = 3;
const PHRASES_A_ROW = 4;

const SYNONYMS = [
  ["create", "make", "add"],
  ["delete", "remove", "erase"],
  ["update", "change", "edit"],
  ["find", "search", "look up"],
  ["list", "show", "view"],
  ["get", "fetch", "retrieve"],
  ["check", "verify", "confirm"],
  ["fix", "repair", "resolve"],
  ["start", "begin", "launch"],
  ["stop", "cancel", "end"],
  ["send", "share", "forward"],
  ["write", "draft", "compose"],
  ["review", "inspect", "assess"],
  ["buy", "order", "purchase"],
  ["book", "reserve", "schedule"],
];

type Group = { workflow: string; failures: RoutingFailure[] };

/** The failures grouped by workflow, largest group first. */
function groupsOf({ unrouted }: Weaknesses): Group[] {
  const groups = groupBy(unrouted, ({ workflow }) => workflow);
  return Array.from(groups, ([workflow, failures]) => ({ workflow, failures })).sort(
    (a, b) => b.failures.length - a.failures.length,
  );
}

/** All the workflows, then each half, and so on, so that one bad row cannot get the good ones rejected for good. */
function halvings<Item>(items: readonly Item[]): Item[][] {
  const parts = items.length > 0 ? [[...items]] : [];
  for (const part of parts) {
    const middle = Math.ceil(part.length / 2);
    if (part.length > 1) parts.push(part.slice(0, middle), part.slice(middle));
  }
  return parts;
}

type RowMaker = (group: Group, routes: readonly Route[], weaknesses: Weaknesses) => Omit<NewRows, "workflow">;

/** Each way to make rows is tried on all the workflows before any is tried on fewer. */
function targeted(mutation: string, title: string, ...makers: RowMaker[]): Mutation {
  const variants = (weaknesses: Weaknesses): Variant[] =>
    halvings(groupsOf(weaknesses)).flatMap((groups) =>
      makers.map((rows) => ({
        weakness: describeUnrouted(groups.flatMap(({ failures }) => failures)),
        edits: ({ skill }) =>
          addRows(skill, (routes) =>
            groups.map((group) => ({
              workflow: group.workflow,
              ...rows(group, routes.get(group.workflow) ?? [], weaknesses),
            })),
          ),
      })),
    );
  return { mutation, title, kind: "targeted", surface: "routing", variants };
}

/** `phrases` is given only a workflow's first row, so that a mutation never builds on rows that it added itself. */
function fixed(mutation: string, title: string, phrases: (first: Route) => string[]): Mutation {
  const variants = (weaknesses: Weaknesses): Variant[] => [
    {
      weakness:
        weaknesses.unrouted.length > 0 ? describeUnrouted(weaknesses.unrouted) : describePassRate(weaknesses),
      edits: ({ skill }) =>
        addRows(skill, (routes) =>
          Array.from(routes, ([workflow, [first]]) => ({
            workflow,
            triggers: [(first ? phrases(first) : []).slice(0, PHRASES_A_ROW).join(", ")],
            reason: `${title}, for ${shortName(workflow)}.`,
            cases: [],
          })),
        ),
    },
  ];
  return { mutation, title, kind: "fixed", surface: "routing", variants };
}

const keywordRow =
  (strict: boolean): RowMaker =>
  ({ workflow, failures }, routes, { train, workflowOf }) => {
    const sample = {
      strict,
      failed: failures.map(({ testCase }) => testCase),
      own: train.filter((testCase) => workflowOf(testCase) === workflow),
      others: train.filter((testCase) => workflowOf(testCase) !== workflow),
    };
    const keywords = keywordsOf(sample, triggersOf(routes)).slice(0, KEYWORDS_A_ROW);
    const reason = `These words set ${counted(failures.length, "failed case")} of ${shortName(workflow)} apart.`;
    return { triggers: [keywords.join(", ")], reason, cases: idsOf(failures) };
  };

const queryRows: RowMaker = ({ workflow, failures }, routes) => {
  const has = new Set(termsOf(triggersOf(routes)));
  const chosen = failures
    .filter(({ testCase }) => termsOf(testCase.input).some((term) => !has.has(term)))
    .slice(0, QUERIES_A_WORKFLOW);
  const reason = `These should have gone to ${shortName(workflow)}.`;
  return { triggers: chosen.map(({ testCase }) => testCase.input), reason, cases: idsOf(chosen) };
};

function splitVerb(phrase: string): { verbs: string[]; verb: string; rest: string } {
  const [first = "", ...rest] = phrase.split(" ");
  const verb = first.toLowerCase();
  return { verbs: SYNONYMS.find((verbs) => verbs.includes(verb)) ?? [], verb, rest: rest.join(" ") };
}

function synonyms({ triggers }: Route): string[] {
  return phrasesOf(triggers).flatMap((phrase) => {
    const { verbs, verb, rest } = splitVerb(phrase);
    return verbs.filter((other) => other !== verb).map((other) => `${other} ${rest}`.trim());
  });
}

function narrower({ triggers }: Route): string[] {
  return phrasesOf(triggers).flatMap((phrase) => {
    const { verbs, verb, rest } = splitVerb(phrase);
    const object = rest.replace(/^(?:an?|the|my) /i, "");
    return verbs.length > 0 && object ? [`${verb} ${object} by name`, `${verb} recent ${object}`] : [];
  });
}

export const ROUTING_MUTATIONS: Mutation[] = [
  targeted("keyword-rows", "Rows from the keywords of failed cases", keywordRow(true), keywordRow(false)),
  targeted("query-rows", "Rows from failed cases", queryRows),
  fixed("synonyms", "Synonyms for trigger verbs", synonyms),
  fixed("narrower-triggers", "Narrower triggers", narrower),
  fixed("catch-all", "A catch-all row", ({ workflow }) => [`anything about ${spokenName(workflow)}`]),
];
