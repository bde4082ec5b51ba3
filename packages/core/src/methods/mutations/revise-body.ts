import type { Nodes } from "mdast";

import type { Proposer } from "../../search/proposer";
import type { Documents } from "../../skill/documents";
import { applyEdits } from "../../skill/edits/apply";
import type { Edit } from "../../skill/edits/edit";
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
function withinBounds(documents: Documents, edits: readonly Edit[], most: number): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits) {
    if (kept.length === most) break;
    const after = applyEdits(documents, [...kept, edit], ["skill"]).documents.skill;
    if (edit.target === "skill" && keepsStructure(documents.skill, after)) kept.push(edit);
  }
  return kept;
}

/** Asks the optimizer for edits to the body's prose. */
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
      edits: (best: Documents) => withinBounds(best, draft.edits(best), config.maxEdits),
    }));
    return { ...proposal, drafts };
  },
};
