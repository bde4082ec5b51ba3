import type { Nodes } from "mdast";

import { groupsOf } from "../../search/file-rights";
import type { Proposer, ProposerInput } from "../../search/proposer";
import type { Documents } from "../../skill/documents";
import { applyEdits } from "../../skill/edits/apply";
import type { Edit } from "../../skill/edits/edit";
import { isMarkdown, textOfFile } from "../../skill/files";
import { blocksOf, descendants, plainText, sourceOf } from "../../skill/markdown";
import { editsProposer } from "../edits/proposer";

const BOUNDS = "Leave the tables, the code blocks and the order of numbered steps as they are.";

function structureOf(skill: string): { fixed: string; steps: string[] } {
  const nodes = descendants(blocksOf(skill));
  const stepsOf = (node: Nodes): string[] =>
    node.type === "list" && node.ordered ? node.children.map(plainText) : [];
  const fixed = nodes.filter(({ type }) => type === "code" || type === "table");
  return { fixed: fixed.map((node) => sourceOf(skill, node)).join("\0"), steps: nodes.flatMap(stepsOf) };
}

function keepsStructure(before: string, after: string): boolean {
  const [was, now] = [structureOf(before), structureOf(after)];
  const shared = (steps: string[], others: string[]): string =>
    steps.filter((step) => others.includes(step)).join("\0");
  return was.fixed === now.fixed && shared(was.steps, now.steps) === shared(now.steps, was.steps);
}

/** A model may ignore its instructions, so each edit is applied, and dropped if it changes more than is allowed. */
function withinBounds(
  documents: Documents,
  edits: readonly Edit[],
  { config, rights }: ProposerInput,
): Edit[] {
  const markdownOf = (version: Documents, { file }: Edit): string | null | undefined =>
    file === undefined
      ? version.skill
      : rights && isMarkdown(file)
        ? textOfFile(version, rights, file)
        : null;
  const kept: Edit[] = [];
  for (const group of groupsOf(edits, documents, rights)) {
    if (kept.length + group.length > config.maxEdits) continue;
    const edited = applyEdits(documents, [...kept, ...group], ["skill"], rights).documents;
    const isBounded = (edit: Edit): boolean => {
      const before = markdownOf(documents, edit);
      return (
        edit.target === "skill" &&
        (typeof before !== "string" || keepsStructure(before, markdownOf(edited, edit) ?? ""))
      );
    };
    if (group.every(isBounded)) kept.push(...group);
  }
  return kept;
}

/** Asks the optimizer for edits to the prose of the body, and of an agent's files. */
export const bodyReviser: Proposer = {
  ...editsProposer,
  editable: ["skill"],
  separateEdits: false,

  async propose(input, ask) {
    const config = { ...input.config, objective: `${input.config.objective} ${BOUNDS}` };
    const failing = new Set(input.failures.map(({ testCase }) => testCase.id));
    const failures = [
      ...input.failures,
      ...input.pastFailures.filter((past) => !failing.has(past.testCase.id)),
    ];
    const documents = { ...input.documents, guidance: null };
    const proposal = await editsProposer.propose({ ...input, config, documents, failures }, ask);
    if (proposal.kind === "failed") return proposal;
    const drafts = proposal.drafts.map((draft) => ({
      ...draft,
      edits: (best: Documents) => withinBounds(best, draft.edits(best), input),
    }));
    return { ...proposal, drafts };
  },
};
