import { z } from "zod";

import { LIMITS } from "../../limits";
import { type OptionTable, wholeNumber } from "../../option";

export type MutationOptions = {
  /** For `mutations`: how many changes are tried in an epoch. */
  candidates: number;
  /** For `mutations` on a task set: the part of the skill that may change. */
  surface: "routing" | "body" | "both";
};

export const MUTATION_OPTIONS: OptionTable<MutationOptions> = {
  candidates: {
    schema: wholeNumber("Candidates in an epoch", 1, LIMITS.candidates),
    default: 5,
    flag: "--candidates <n>",
    label: "Candidates per epoch",
    help: `How many mutations are tried in an epoch, from 1 to ${LIMITS.candidates}. Each is tried on top of those that have won.`,
  },
  surface: {
    schema: z.enum(["routing", "body", "both"], { error: "The surface must be routing, body or both." }),
    default: "both",
    flag: "--surface <name>",
    label: "What may change",
    help: "The part of the skill that mutations may change on a task set. The keyword router reads only the routing table.",
    choices: { both: "The routing table and the body", routing: "The routing table", body: "The body" },
    idleOn: { trigger: "A trigger query sees only the description" },
  },
};
