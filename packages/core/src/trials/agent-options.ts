import { z } from "zod";

import { type OptionTable, wholeNumber } from "../option";
import { SANDBOX_NAMES, type SandboxName } from "../sandbox";

export type Harness = "chat" | "agent";

/** The settings of a run in which an agent works with tools. */
export type AgentOptions = {
  /** `chat` is one turn of text, and `agent` is an agent with tools. The plan replaces `auto` with one of the two. */
  harness: Harness | "auto";
  /** Where commands run. The plan replaces `auto`, unless the run has no command to run. */
  sandbox: SandboxName | "auto";
  /** Whether the agent is given the skill's body, or has to load it. With `auto`, it loads it where a case checks that. */
  load: "always" | "on-demand" | "auto";
  /** The most model calls in one episode. Null is the case's own limit, or else 30. */
  maxTurns: number | null;
  /** The longest episode. Null is the case's own limit, or else 10 minutes. */
  timeLimitMs: number | null;
};

export const DEFAULT_TURNS = 30;
export const DEFAULT_TIME_LIMIT_MS = 600_000;
export const MOST_TURNS = 500;

const idleOn = { trigger: "A trigger query is one turn, with no workspace" };
const timeError = "The time limit of an episode must be above 0 and at most 7,200 seconds.";

export const AGENT_OPTIONS: OptionTable<AgentOptions> = {
  harness: {
    schema: z.enum(["auto", "chat", "agent"], "The harness must be chat or agent."),
    default: "auto",
    describeDefault: "agent when the skill or its cases have files, else chat",
    flag: "--harness <name>",
    label: "Harness",
    help: "With chat, the model gets SKILL.md and one turn. With agent, it gets the whole folder, tools and a workspace.",
    choices: { auto: "Choose for me", chat: "Chat: one turn of text", agent: "Agent: tools and a workspace" },
    idleOn,
  },
  sandbox: {
    schema: z.enum(["auto", ...SANDBOX_NAMES], `The sandbox must be ${SANDBOX_NAMES.join(" or ")}.`),
    default: "auto",
    describeDefault: "bubblewrap where it works, else portable",
    flag: "--sandbox <name>",
    label: "Sandbox",
    help: "Where commands run: bubblewrap has the machine's own programs, and portable has a shell and Python.",
    choices: { auto: "Choose for me", bubblewrap: "bubblewrap", portable: "portable" },
    idleOn,
  },
  load: {
    schema: z.enum(["auto", "always", "on-demand"], "The way to load the skill must be always or on-demand."),
    default: "auto",
    describeDefault: "on-demand for a case that checks whether the skill loaded, else always",
    flag: "--load <when>",
    label: "Loading the skill",
    help: "With always, the agent starts with the skill's body. With on-demand, it sees the description and has to load the rest.",
    choices: { auto: "As each case needs", always: "Always loaded", "on-demand": "On demand" },
    idleOn,
  },
  maxTurns: {
    schema: wholeNumber("The most turns in an episode", 1, MOST_TURNS).nullable(),
    default: null,
    describeDefault: "30, or the case's own limit",
    flag: "--max-turns <n>",
    label: "Most turns in an episode",
    help: "The most model calls that an agent may make on one case. It is then graded on what it left.",
    idleOn,
  },
  timeLimitMs: {
    schema: z.number(timeError).gt(0, timeError).max(7_200_000, timeError).nullable(),
    default: null,
    describeDefault: "600, or the case's own limit",
    flag: "--time-limit <seconds>",
    unit: 1000,
    label: "Time limit of an episode, in seconds",
    help: "How long an agent may work on one case. It is then graded on what it left.",
    idleOn,
  },
};
