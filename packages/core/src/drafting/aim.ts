import type { Case } from "../cases/case";
import { termsOf } from "../cases/terms";
import { InputError } from "../errors";
import { expectationsOf } from "../graders/judge/expectations";
import type { ListedSkill } from "../model";
import { SKILL_FILE } from "../skill/file-names";
import { blocksOf, plainText, startOf } from "../skill/markdown";

/** A file of prose beside SKILL.md. */
export type Reference = { path: string; text: string };

/** A heading and the text under it, up to the next heading. */
export type AimedSection = { path: string; heading: string; text: string };

export type Aim = { kind: "sections"; sections: AimedSection[] } | { kind: "rival"; rival: ListedSkill };

/** What a person asks the drafts to aim at. `nearMissesOf` is a rival's name. */
export type AskedAim = { uncovered?: boolean | undefined; nearMissesOf?: string | undefined };

/** How many cases are compared with the skill's sections. */
export const MOST_COVERING = 2000;
const MOST_SECTIONS = 30;
const FEWEST_OWN_TERMS = 3;
const SHARED_TERMS = 2;
const CASE_CHARS = 4000;
/** How much of a skill and its references is cut into sections, since parsing Markdown is slow. */
const PARSED_CHARS = 150_000;

function sectionsOf({ path, text }: Reference): AimedSection[] {
  const headings = blocksOf(text).filter(({ type }) => type === "heading");
  if (headings.length === 0) return [{ path, heading: path, text }];
  return headings.map((heading, index) => {
    const next = headings[index + 1];
    return { path, heading: plainText(heading), text: text.slice(startOf(heading), next && startOf(next)) };
  });
}

function termsOfCase(testCase: Case): Set<string> {
  const values = (testCase.checks ?? []).flatMap<string | number>((check) => [
    ...("oneOf" in check ? check.oneOf : []),
    ...(check.grader === "terms" ? [...check.required, ...check.expected] : []),
    ...(check.grader === "contains" ? check.values : []),
  ]);
  const texts = [testCase.input.slice(0, CASE_CHARS), ...values, ...expectationsOf(testCase)];
  return new Set(termsOf(texts.join("\n")));
}

/**
 * The sections that no case exercises, going by their words. A section's own words are those that at most a third of
 * the sections have, and a case exercises it when its input and its checks have two of them.
 */
function uncoveredSections(files: readonly Reference[], cases: readonly Case[]): AimedSection[] {
  let left = PARSED_CHARS;
  const parsed = files.map(({ path, text }) => {
    const start = text.slice(0, left);
    left -= start.length;
    return { path, text: start };
  });
  const sections = parsed
    .flatMap(sectionsOf)
    .map((section) => ({ section, terms: new Set(termsOf(section.text)) }));
  const spread = new Map<string, number>();
  for (const { terms } of sections) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  const mostSpread = Math.max(1, sections.length / 3);
  const asked = cases.slice(0, MOST_COVERING).map(termsOfCase);
  return sections.flatMap(({ section, terms }) => {
    const own = [...terms].filter((term) => (spread.get(term) ?? 0) <= mostSpread);
    const isExercised = asked.some((words) => own.filter((term) => words.has(term)).length >= SHARED_TERMS);
    return own.length < FEWEST_OWN_TERMS || isExercised ? [] : section;
  });
}

type Subject = {
  kind: "task" | "trigger";
  documents: { skill: string };
  references?: readonly Reference[];
  rivals: readonly ListedSkill[];
};

/** Works out what the drafts aim at. `open` are the set's cases that are not sealed. */
export function aimOf(
  { uncovered, nearMissesOf }: AskedAim,
  job: Subject,
  open: readonly Case[],
): Aim | undefined {
  if (uncovered && nearMissesOf !== undefined)
    throw new InputError("Drafts can aim at sections or at a rival, and not at both. Choose one.");
  if (uncovered) {
    const files = [{ path: SKILL_FILE, text: job.documents.skill }, ...(job.references ?? [])];
    const sections = uncoveredSections(files, open).slice(0, MOST_SECTIONS);
    if (sections.length > 0) return { kind: "sections", sections };
    throw new InputError(
      "Every section of the skill shares words with a case, so there is none to aim at. Say what to cover instead.",
    );
  }
  if (nearMissesOf === undefined) return undefined;
  if (job.kind !== "trigger")
    throw new InputError(
      "A rival's near misses are trigger queries, and this is a task set. Choose a trigger set.",
    );
  const rival = job.rivals.find(({ name }) => name === nearMissesOf);
  if (rival) return { kind: "rival", rival };
  const names = job.rivals.slice(0, 20).map(({ name }) => name);
  const next = names.length > 0 ? `Choose from ${names.join(", ")}.` : "The skill has no rivals here.";
  throw new InputError(`No rival is named ${nearMissesOf}. ${next}`);
}

/** How a plan names a section. */
export const sectionName = ({ path, heading }: AimedSection): string =>
  path === SKILL_FILE || path === heading ? heading : `${heading} (${path})`;
