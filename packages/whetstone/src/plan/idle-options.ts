import { type RunConfig, whyIdle } from "@whetstone/core";

import { FLAGS, type Flag, optionNameOf } from "../options/flags";
import type { RunFlags } from "../options/read";

/** For each flag that is not one of core's settings, the reason why it cannot affect this run, if it cannot. */
function idleInputs({ kind, judge }: RunConfig): Partial<Record<keyof RunFlags, string | false>> {
  const unseen = kind === "task" && "A task case never sees a description";
  return {
    description: unseen,
    rivals: unseen,
    guidance: kind === "trigger" && "A probe sees only descriptions",
    judgeModel: judge === null && "No case has written expectations",
  };
}

/** Names each flag that was given and cannot affect this run. */
export function idleFlagWarnings(config: RunConfig, flags: RunFlags): string[] {
  const values: Record<string, unknown> = flags;
  const given = FLAGS.filter(({ flag }) => values[optionNameOf(flag)] !== undefined);
  const nameOf = ({ flag }: Flag): string => flag.replace(/ .*/, "");
  // `eval` accepts these, so that one list of flags can serve both commands in a script.
  const ignored = given.filter(({ group }) => group === "improving" && config.method === null);
  const inputs: Record<string, string | false> = idleInputs(config);
  return [
    ...(ignored.length > 0 ? [`eval only measures, so it ignores ${ignored.map(nameOf).join(", ")}.`] : []),
    ...given.flatMap((row) => {
      const why = row.setting ? whyIdle(row.setting, config) : inputs[optionNameOf(row.flag)];
      return why && !ignored.includes(row) ? [`${why}, so ${nameOf(row)} cannot change the score.`] : [];
    }),
  ];
}
