import { type RunConfig, whyIdle } from "@whetstone/core";

import { FLAGS, type Flag, optionNameOf } from "../options/flags";
import type { RunFlags } from "../options/read";

/** Why a flag cannot affect this run, where the run's shape alone does not show it. */
function idleInputs({
  kind,
  judge,
  harness,
  sandbox,
}: RunConfig): Partial<Record<keyof RunFlags, string | false>> {
  const unseen = kind === "task" && "A task case never sees a description";
  const noAgent = harness === "chat" && "This run has no agent";
  const noCommand = sandbox === "auto" && "This run has no command to run";
  return {
    ...{
      load: noAgent,
      maxTurns: noAgent,
      timeLimit: noAgent,
      editScripts: noAgent,
      sandbox: noCommand,
      mount: noCommand,
    },
    // An agent that loads the skill on demand chooses by its description.
    description: noAgent && unseen,
    rivals: unseen,
    guidance: kind === "trigger" && "A probe sees only descriptions",
    judgeModel: judge === null && "No case has written expectations",
  };
}

/** Names each flag that was given and cannot affect this run. */
export function idleFlagWarnings(config: RunConfig, flags: RunFlags): string[] {
  const values: Record<string, unknown> = flags;
  const given = FLAGS.filter(
    ({ flag }) =>
      values[optionNameOf(flag)] !== undefined && !flags.fromFile?.names.includes(optionNameOf(flag)),
  );
  const nameOf = ({ flag }: Flag): string => flag.replace(/ .*/, "");
  // `eval` accepts these, so that one list of flags can serve both commands in a script.
  const ignored = given.filter(({ group }) => group === "improving" && config.method === null);
  const inputs: Record<string, string | false> = idleInputs(config);
  return [
    ...(ignored.length > 0 ? [`eval only measures, so it ignores ${ignored.map(nameOf).join(", ")}.`] : []),
    ...given.flatMap((row) => {
      const why = (row.setting && whyIdle(row.setting, config)) || inputs[optionNameOf(row.flag)];
      return why && !ignored.includes(row) ? [`${why}, so ${nameOf(row)} cannot change the score.`] : [];
    }),
  ];
}
