// The flags of `check`. Those that say how to call models are the rows that `eval` has.

import { FLAGS, type Flag, optionNameOf } from "./flags";

const ALSO_SHARED = ["plugin", "server"];
/** Routing counts single tries, so no share of them decides anything. */
const NOT_SHARED = ["threshold"];

/** The flags that `eval` lacks, or that mean something else there. */
export const OWN_CHECK_FLAGS: Flag[] = [
  {
    flag: "--since <ref>",
    group: "comparing",
    takes: "text",
    help: "Measures only what differs from the merge base with this branch or commit, against its version there.",
  },
  {
    flag: "--baseline <none>",
    group: "comparing",
    takes: "text",
    choices: ["none"],
    help: "Compares each skill with no skill, on each model.",
  },
  {
    flag: "--fail-under <score>",
    group: "results",
    takes: "number",
    help: "The floor of every task suite, from 0 to 1, in place of the floors in whetstone.yaml.",
  },
  {
    flag: "--markdown <file>",
    group: "results",
    takes: "path",
    help: "Writes a summary that is fit for a pull request's comment.",
  },
  { flag: "--junit <file>", group: "results", takes: "path", help: "Writes a test report as JUnit XML." },
  {
    flag: "--dry-run",
    group: "results",
    takes: "nothing",
    help: "Finds, lints and plans, and calls nothing. It needs no model and no key.",
  },
];

/** The flags that `check` passes on to each run. */
export const SHARED_CHECK_FLAGS: Flag[] = FLAGS.filter(({ flag, group }) => {
  const name = optionNameOf(flag);
  return ALSO_SHARED.includes(name) || (["calls", "agent"].includes(group) && !NOT_SHARED.includes(name));
});

export const CHECK_FLAGS: Flag[] = [...OWN_CHECK_FLAGS, ...SHARED_CHECK_FLAGS];
