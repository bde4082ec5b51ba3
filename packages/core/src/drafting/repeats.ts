import { type Case, inputKey } from "../cases/case";
import { findCopies } from "../cases/copies/find";
import { termsOf } from "../cases/terms";
import { fold } from "../fold";
import type { CaseDraft } from "./reply";

type Content = CaseDraft["content"];
type Print = { key: string; outcome: string; terms: Set<string> };

/** Two inputs are near duplicates when they have this share of their words in common. */
const CLOSE = 0.8;
const COMPARED_CHARS = 4000;
/** How many present cases a draft is compared with word by word. */
const MOST_COMPARED = 2500;
const FEWEST_FOR_TEMPLATE = 3;

/** The expected answer, for comparing cases. It ignores terms and expectations, which can say one thing in many ways. */
function expectedOf({ shouldTrigger, checks = [] }: Content): string {
  const values = checks.flatMap<string | number>((check) =>
    check.grader !== "terms" && "oneOf" in check ? check.oneOf : [],
  );
  return String(shouldTrigger ?? fold(values.join("\n")));
}

function printOf(content: Content): Print {
  const terms = new Set(termsOf(content.input.slice(0, COMPARED_CHARS)));
  return { key: inputKey(content), outcome: expectedOf(content), terms };
}

/** The words that every existing case has. They come from a template, so sharing them does not make two cases alike. */
function templateOf(present: readonly Print[]): Set<string> {
  const [first] = present;
  if (!first || present.length < FEWEST_FOR_TEMPLATE) return new Set();
  return new Set([...first.terms].filter((term) => present.every(({ terms }) => terms.has(term))));
}

function isCopy(a: Print, b: Print, template: ReadonlySet<string>): boolean {
  if (a.key === b.key) return true;
  if (a.outcome !== b.outcome) return false;
  const own = (print: Print): string[] => [...print.terms].filter((term) => !template.has(term));
  const [ofA, ofB] = [own(a), own(b)];
  const shared = ofA.filter((term) => b.terms.has(term)).length;
  return shared > 0 && shared / (ofA.length + ofB.length - shared) >= CLOSE;
}

/**
 * Drops each draft that is a copy of an existing case or an earlier draft, by the search that sealing uses, or has nearly
 * the same words and the same outcome. If one of such a pair were trained on and the other sealed, the verdict would be
 * too optimistic. A near miss is kept, since its outcome differs.
 */
export function withoutRepeats<Draft extends { content: Content }>(
  drafts: readonly Draft[],
  present: readonly Content[],
): Draft[] {
  if (drafts.length === 0) return [];
  const all = [...present, ...drafts.map(({ content }) => content)];
  const { questions } = findCopies(all.map((content, index): Case => ({ ...content, id: String(index) })));
  const asked = new Set(present.map((_, index) => questions.get(String(index))));
  const known = present.slice(0, MOST_COMPARED).map(printOf);
  const template = templateOf(known);
  return drafts.filter(({ content }, index) => {
    const question = questions.get(String(present.length + index));
    if (question !== undefined && asked.has(question)) return false;
    const print = printOf(content);
    if (known.some((other) => isCopy(print, other, template))) return false;
    known.push(print);
    asked.add(question);
    return true;
  });
}
