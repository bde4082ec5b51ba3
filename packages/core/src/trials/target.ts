import type { Case } from "../cases/case";
import type { Episode } from "../graders/episode";
import type { Step } from "../graders/work";
import type { CallWatch, Model, ModelReply, ModelRequest } from "../model";
import type { Sandbox } from "../sandbox";
import type { Skill } from "../skill/skill";
import type { TrialConfig } from "./config";

/** What a run gives to whatever it calls. */
export type CallContext = {
  /** Aborts when the run drops its calls in flight. */
  signal: AbortSignal;
  timeoutMs: number;
  /** Must be told of each request, so that the run knows what may have been billed. */
  watch: CallWatch;
};

export type TargetContext = CallContext & {
  /** The skill and the case as one turn of text, for a target that works that way. */
  prompt: ModelRequest;
  /** Set when the run's harness is `agent`. */
  agent?: AgentContext;
};

/** What an agent's episode is given. An error from `ask` or `meter` that is no `ModelError` must be passed on as it is. */
export type AgentContext = {
  sandbox: Sandbox;
  fileOf(hash: string): Promise<Uint8Array>;
  /** The run's settings, as they apply to this case. */
  load: "always" | "on-demand";
  maxTurns: number;
  timeLimitMs: number;
  /** The limit on each reply that the budget relies on. `ask` sets it, and a program must be told it. */
  maxOutputTokens: number | undefined;
  /**
   * Makes one model call under the run's limits, or replays the answer that the journal has to the same request.
   * `durationMs` is the time of the request that was answered, without any wait or failed try.
   */
  ask(model: Model, request: Omit<ModelRequest, "timeoutMs">): Promise<ModelReply & { durationMs: number }>;
  /**
   * For a program that calls its model itself. It reserves one call with a prompt of this size, and rejects when the
   * limits have no room for it. `next` then resolves with what that call used, or with null if the program ended without it.
   */
  meter(promptBytes: number, next: () => Promise<ModelReply | null>): Promise<void>;
  /** Call it whenever the transcript has grown, so that a live run can show it. */
  report(steps: readonly Step[]): void;
};

/** Whatever works on a case with a skill: a language model, the keyword router, or a user's own agent. */
export type Target = {
  /** Rejects with a `ModelError` when this case could not be tried, which leaves its trial unjudged. */
  run(skill: Skill, testCase: Case, context: TargetContext): Promise<Episode>;
};

/** What a kind of target declares about itself. Plans and screens go by this, and never by a target's name. */
export type Abilities = {
  /** The target's name at the start of a sentence, such as "The keyword router". */
  title: string;
  /** What people should know before they trust its scores, as whole sentences. */
  note: string | null;
  /** Its calls cost nothing, so the default call budget does not apply to them. */
  free: boolean;
  /** The part of a skill that can change its answers to task cases. */
  reads: "routing-table" | "documents" | "files";
  /** Whether it can also be the optimizer or the judge. */
  writes: boolean;
  /** An empty reply is its way to say that nothing matches, and is graded like any other answer. */
  answersWithSilence: boolean;
  /** It always works in a workspace. */
  agentOnly?: true;
  /** Its own model calls cannot be seen, so a whole episode is one call, and it uses neither `ask` nor `meter`. */
  oneCall?: true;
  /** About how many tokens a program's own instructions and tools add to each prompt, when it is the agent. */
  ownTokens?: number;
};

export const LANGUAGE_MODEL: Abilities = {
  title: "A language model",
  note: null,
  free: false,
  reads: "documents",
  writes: true,
  answersWithSilence: false,
};

/** Abilities by target name. A name with no entry is a language model that Whetstone calls itself. */
export type AbilitiesByName = Record<string, Abilities>;

export function abilitiesOf({ abilities = {} }: { abilities?: AbilitiesByName }, name: string): Abilities {
  return (Object.hasOwn(abilities, name) && abilities[name]) || LANGUAGE_MODEL;
}

type Targets = { targets: readonly string[]; abilities: AbilitiesByName };

export const targetAbilities = (config: Targets): Abilities[] =>
  config.targets.map((name) => abilitiesOf(config, name));

/** Whether the run's targets can read the skill's other files, which then belong to each version's identity. */
export const readsFiles = (config: Targets & Pick<TrialConfig, "harness">): boolean =>
  config.harness === "agent" || targetAbilities(config).some(({ reads }) => reads === "files");

/** True when every call is free and nobody set a budget, so the run has no budget to show. */
export function isFree(
  config: Targets & Pick<TrialConfig, "budgetSetByUser" | "optimizer" | "judge" | "graders">,
): boolean {
  const { budgetSetByUser, optimizer, judge, graders } = config;
  const callsOthers = optimizer !== null || judge !== null || graders.length > 0;
  return !budgetSetByUser && !callsOthers && targetAbilities(config).every(({ free }) => free);
}
