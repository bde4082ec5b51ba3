import type { Draft, Proposal, Proposer, ProposerInput } from "../../search/proposer";
import type { Origin, Surface } from "../../search/records";
import { batchKey } from "../../skill/edits/bans";
import { rewriteProposer } from "../rewrite/proposer";
import { BODY_MUTATIONS } from "./body";
import { DESCRIPTION_MUTATIONS } from "./description";
import type { Mutation } from "./mutation";
import type { MutationOptions } from "./options";
import { bodyReviser } from "./revise-body";
import { tableReviser } from "./revise-table";
import { ROUTING_MUTATIONS } from "./routing";
import { shareOut, visibleSurfaces } from "./share";
import {
  describeBody,
  describePassRate,
  describeUnrouted,
  findWeaknesses,
  type Weaknesses,
} from "./weaknesses";

/** For each part of the skill, the mutations that target a weakness come before the fixed ones. */
export const MUTATIONS: Mutation[] = [...ROUTING_MUTATIONS, ...BODY_MUTATIONS, ...DESCRIPTION_MUTATIONS];

const REVISERS: Record<Surface, { what: string; proposer: Proposer; weakness(found: Weaknesses): string }> = {
  routing: {
    what: "table",
    proposer: tableReviser,
    weakness: (found) =>
      found.unrouted.length > 0 ? describeUnrouted(found.unrouted) : describePassRate(found),
  },
  body: { what: "body", proposer: bodyReviser, weakness: describeBody },
  description: { what: "description", proposer: rewriteProposer, weakness: describePassRate },
};

const KIND_ORDER: Origin["kind"][] = ["reflective", "targeted", "fixed"];

type Named = Draft & { origin: Origin };

/** A test that passes a draft only if it would make a candidate that the run has not seen. */
function novelty({ documents, isNew }: ProposerInput): (draft: Draft) => boolean {
  const seen = new Set<string>();
  return (draft) => {
    const edits = draft.edits(documents);
    const key = batchKey(edits);
    if (edits.length === 0 || seen.has(key)) return false;
    seen.add(key);
    return isNew(edits);
  };
}

/** The first untried variant of each mutation, then the second of each, and so on. */
function* untried(
  surface: Surface,
  weaknesses: Weaknesses,
  isNovel: (draft: Draft) => boolean,
): Generator<Named> {
  const queues = MUTATIONS.filter((mutation) => mutation.surface === surface).map(({ variants, ...origin }) =>
    variants(weaknesses).map(({ weakness, edits }) => ({ origin: { ...origin, weakness }, edits })),
  );
  while (queues.some((queue) => queue.length > 0)) {
    for (const queue of queues) {
      let draft = queue.shift();
      while (draft && !isNovel(draft)) draft = queue.shift();
      if (draft) yield draft;
    }
  }
}

function take(source: Iterator<Named>, count: number): Named[] {
  const taken: Named[] = [];
  while (taken.length < count) {
    const next = source.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

function reflective(surface: Surface, proposal: Proposal, weaknesses: Weaknesses): Named[] {
  const { what, weakness } = REVISERS[surface];
  const origin: Origin = {
    mutation: `revise-${what}`,
    title: `The optimizer revises the ${what}`,
    kind: "reflective",
    surface,
    weakness: weakness(weaknesses),
  };
  return proposal.kind === "drafts" ? proposal.drafts.map((draft) => ({ ...draft, origin })) : [];
}

/** Makes an epoch's candidates from what the training cases show. Only the reflective ones cost a call. */
export const mutationsProposer: Proposer<MutationOptions> = {
  editable: ["skill", "description"],
  separateEdits: false,
  readsPast: true,
  whenExhausted: "No mutation is left to try.",

  most(config) {
    const asked = config.optimizer === null ? [] : visibleSurfaces(config).slice(0, config.candidates);
    const calls = asked.reduce((sum, surface) => sum + REVISERS[surface].proposer.most(config).calls, 0);
    return { calls, drafts: config.candidates };
  },

  async propose(input, ask) {
    const { config } = input;
    const weaknesses = findWeaknesses(input);
    const isNovel = novelty(input);
    const proposals: Proposal[] = [];
    const drafts: Named[] = [];
    const sources: Iterator<Named>[] = [];
    for (const { surface, slots } of shareOut(config, weaknesses)) {
      const asks = config.optimizer !== null && slots > 0;
      const proposal = asks ? await REVISERS[surface].proposer.propose(input, ask) : null;
      if (proposal) proposals.push(proposal);
      const revised = proposal ? reflective(surface, proposal, weaknesses).filter(isNovel) : [];
      const source = untried(surface, weaknesses, isNovel);
      sources.push(source);
      drafts.push(...revised, ...take(source, slots - revised.length));
    }
    // When one part of the skill has no untried mutations left, the other part gets its share.
    for (const source of sources) drafts.push(...take(source, config.candidates - drafts.length));

    const errors = proposals.flatMap((proposal) => proposal.errors);
    const failed = proposals.find((proposal) => proposal.kind === "failed");
    if (failed && drafts.length === 0) return { ...failed, errors };
    const rank = ({ origin }: Named): number => KIND_ORDER.indexOf(origin.kind);
    return {
      kind: "drafts",
      drafts: drafts.sort((a, b) => rank(a) - rank(b)),
      rationale: proposals.flatMap((each) => (each.kind === "drafts" && each.rationale) || []).join(" "),
      errors,
      failuresShown: input.failures.length,
    };
  },
};
