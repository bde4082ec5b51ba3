import { fold } from "../../fold";
import { counted } from "../../numbers";
import type { Edit } from "../../skill/edits/edit";
import { blocksOf, plainText } from "../../skill/markdown";
import { routesByWorkflow, routingTables, spokenName } from "../../skill/routing-table";
import { charCount } from "../../text";
import { keywordsOf } from "./keywords";
import type { Mutation, Variant } from "./mutation";
import { describePassRate, idsOf, type Weaknesses } from "./weaknesses";

/** How many words each variant adds, in the order in which the variants are tried. */
const WORD_COUNTS = [12, 6, 3];
const MOST_CAPABILITIES = 12;

type Sentence = { lead: string; items: string[]; reason: string; cases: string[] };

/** Ends the description with a sentence that lists as many of the items as its length limit allows. */
function append(description: string, { lead, items, reason, cases }: Sentence, mostChars: number): Edit[] {
  const gap =
    description === "" || /\s$/.test(description) ? "" : /[.!?。！？]$/.test(description) ? " " : ". ";
  const text = items
    .map((_, index) => `${description}${gap}${lead} ${items.slice(0, index + 1).join(", ")}.`)
    .findLast((longer) => charCount(longer) <= mostChars);
  return text ? [{ op: "replace", target: "description", find: description, text, reason, cases }] : [];
}

function fromKeywords(shouldTrigger: boolean, lead: string, what: string): Mutation["variants"] {
  return ({ missed, falseTriggers, train, maxDescChars, skillName }: Weaknesses): Variant[] => {
    const failures = shouldTrigger ? missed : falseTriggers;
    if (failures.length === 0) return [];
    const sample = {
      failed: failures.map(({ testCase }) => testCase),
      own: train.filter((query) => query.shouldTrigger === shouldTrigger),
      others: train.filter((query) => query.shouldTrigger !== shouldTrigger),
    };
    const weakness = `${counted(failures.length, "training query", "training queries")} ${what}.`;
    const reason = `These words set apart the queries that ${what}.`;
    return WORD_COUNTS.map((count) => ({
      weakness,
      edits: ({ description }) => {
        const items = keywordsOf(sample, `${description} ${skillName}`).slice(0, count);
        return append(description, { lead, items, reason, cases: idsOf(failures) }, maxDescChars);
      },
    }));
  };
}

/** The workflows, or in a skill with no table its second-level headings. */
function capabilitiesOf(skill: string): string[] {
  const workflows = [...routesByWorkflow(routingTables(skill)).keys()].map(spokenName);
  if (workflows.length > 0) return workflows;
  return blocksOf(skill).flatMap((block) =>
    block.type === "heading" && block.depth === 2 ? fold(plainText(block)) : [],
  );
}

function capabilities(weaknesses: Weaknesses): Variant[] {
  const edits: Variant["edits"] = ({ description, skill }) => {
    const items = [...new Set(capabilitiesOf(skill))]
      .slice(0, MOST_CAPABILITIES)
      .filter((item) => !fold(description).includes(item));
    const sentence = { lead: "Covers", items, reason: "The body offers these too.", cases: [] };
    return append(description, sentence, weaknesses.maxDescChars);
  };
  return [{ weakness: describePassRate(weaknesses), edits }];
}

export const DESCRIPTION_MUTATIONS: Mutation[] = [
  {
    mutation: "description-keywords",
    title: "Keywords of missed queries",
    kind: "targeted",
    surface: "description",
    variants: fromKeywords(true, "Also use for", "did not load the skill"),
  },
  {
    mutation: "not-for",
    title: '"Not for" words from false triggers',
    kind: "targeted",
    surface: "description",
    variants: fromKeywords(false, "Not for", "loaded the skill wrongly"),
  },
  {
    mutation: "capabilities",
    title: "A summary of capabilities",
    kind: "fixed",
    surface: "description",
    variants: capabilities,
  },
];
