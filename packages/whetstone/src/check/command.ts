import { shellWord } from "@whetstone/core";
import { SHARED_CHECK_FLAGS } from "../options/check-flags";
import { optionNameOf } from "../options/flags";
import { withoutHeaderValues } from "../options/headers";
import type { Scope } from "./scope";

/** `eval` refuses the price of a model that its run does not use, and a spending limit needs the prices. */
const LEFT_OUT = ["price", "maxCost"];

const flagWords = (flag: string, value: string): string[] =>
  value.startsWith("-") ? [`${flag}=${shellWord(value)}`] : [flag, shellWord(value)];

/**
 * An `eval` command with these flags and the check's own, which shows every try. Null when the check was given functions,
 * which no flag can name, or when a path has a character that a terminal would not show as it is.
 */
export function evalCommand(
  scope: Scope,
  own: Record<string, string | undefined>,
  flags = scope.flags,
): string | null {
  const { functions } = scope;
  if (flags.plugin === undefined && (functions.target || functions.graders?.length)) return null;
  const values: Record<string, unknown> = withoutHeaderValues(flags);
  const shared = SHARED_CHECK_FLAGS.flatMap(({ flag, takes }) => {
    const name = optionNameOf(flag);
    const value = values[name];
    if (value === undefined || LEFT_OUT.includes(name) || (name === "judgeModel" && value === flags.model))
      return [];
    const texts = takes === "list" ? [value as string[]].flat() : [String(value)];
    return texts.flatMap((text) => flagWords(flag.split(" ")[0] ?? "", text));
  });
  const first = Object.entries(own).flatMap(([flag, value]) =>
    value === undefined ? [] : flagWords(flag, value),
  );
  const command = ["whetstone eval", ...first, ...shared, "--verbose"].join(" ");
  return /[\p{Cc}\p{Bidi_Control}]/u.test(command) ? null : command;
}
