import { trialsPerCase } from "../../trials/trials";
import type { SearchConfig } from "../config";
import type { TypicalWork, Workload } from "../procedure";
import type { Proposer } from "../proposer";
import { GROUP_CASES } from "./rules";

/** The cases that a usual epoch samples, screens its edits on, and races on, and how often it asks for edits. */
const USUAL = { sampled: 40, screened: 12, raced: 16, rounds: 5 };
/** A description is short, so a search soon runs out of things to change. */
const EPOCHS_ON_TRIGGERS = 3;

export function typicalSearch(
  proposer: Proposer,
  config: SearchConfig,
  { train, validation }: Workload,
): TypicalWork {
  const { calls, drafts } = proposer.most(config);
  // More cases show more kinds of failure, so a search on them has more to mend before it stops.
  const epochs = Math.min(
    config.epochs,
    config.kind === "trigger" ? EPOCHS_ON_TRIGGERS : 1.6 * Math.sqrt(train),
  );
  const sampled = Math.min(USUAL.sampled, train / 2);
  const screened = proposer.separateEdits ? Math.min(USUAL.screened, train / 4) : 0;
  // With no validation cases, a race is on cases that the best version has been tried on already.
  const raced = (drafts + Number(validation > 0)) * Math.min(USUAL.raced, validation || train);
  return {
    trials: epochs * (sampled + screened + raced) * trialsPerCase(config),
    // The most calls allow for asking again after an unusable reply, which is rare.
    optimizerCalls: epochs * (proposer.separateEdits ? USUAL.rounds : Math.floor(calls / 2)),
    casesAtOnce: GROUP_CASES,
  };
}
