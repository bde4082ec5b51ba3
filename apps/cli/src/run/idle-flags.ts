import type { RunConfig } from "@whetstone/core";

import type { RunFlags } from "../flags/flags";

type Rule = { flags: (keyof RunFlags)[]; idle(config: RunConfig): boolean; why: string };

const notBy =
  (...methods: RunConfig["method"][]) =>
  ({ method }: RunConfig): boolean =>
    method !== null && !methods.includes(method);

const RULES: Rule[] = [
  {
    flags: ["description", "rivals", "threshold", "maxDescChars"],
    idle: ({ kind }) => kind === "task",
    why: "A task case never sees a description",
  },
  { flags: ["judgeModel"], idle: ({ judge }) => judge === null, why: "No case has written expectations" },
  { flags: ["guidance"], idle: ({ kind }) => kind === "trigger", why: "A probe sees only descriptions" },
  {
    flags: ["selectEpsilon"],
    idle: (config) => config.preset === "classic" && notBy("rewrite")(config),
    why: "Under classic only rewrite breaks ties",
  },
  { flags: ["surface", "candidates"], idle: notBy("mutations"), why: "This run makes no mutations" },
  {
    flags: ["maxEdits"],
    idle: notBy("edits", "mutations"),
    why: "Rewrite replaces the whole description",
  },
  {
    flags: ["minImprovement"],
    idle: ({ method, preset }) => method === "rewrite" && preset === "classic",
    why: "Classic rewrite has its own gate",
  },
];

const spelled = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Names each flag that was given and cannot affect this run. */
export function idleFlagWarnings(config: RunConfig, given: RunFlags): string[] {
  return RULES.filter(({ idle }) => idle(config)).flatMap(({ flags, why }) =>
    flags.flatMap((key) =>
      given[key] === undefined ? [] : `${why}, so ${spelled(key)} cannot change the score.`,
    ),
  );
}
