import { InputError, OptionError } from "@whetstone/core";

import { CHECK_FLAGS } from "./check-flags";
import { FLAGS, optionNameOf } from "./flags";

/** Where the library has a shorter name for a flag, its messages use that one. */
const PREFERRED: Record<string, string> = {
  skillPath: "skill",
  evalSet: "cases",
  improverModel: "optimizer",
};

/** The options that only `draft`, `harvest` and `accept` have. */
const OF_GROWING = ["all", "count", "dataset", "focus", "ids", "kind", "nearMissesOf"];

const NAMES = new Set([...[...FLAGS, ...CHECK_FLAGS].map(({ flag }) => optionNameOf(flag)), ...OF_GROWING]);

/** Messages are written with flags. For a caller of the library, this puts the name of each option in its place. */
export function withOptionNames(text: string): string {
  return text.replace(/(?<![\w/-])--[a-z][a-z-]*/g, (flag) => {
    const name = optionNameOf(flag);
    return NAMES.has(name) ? `\`${PREFERRED[name] ?? name}\`` : flag;
  });
}

/** Words an error for a caller of the library. One about a single option starts with that option's name. */
export function rewordForLibrary(error: InputError): void {
  const message = withOptionNames(error.message);
  const named =
    error instanceof OptionError &&
    !message.startsWith("There is no option") &&
    !message.startsWith(`\`${error.option}\``);
  error.message = named ? `${error.option}: ${message}` : message;
}

/** Runs `work`, and blames this option for any bad input that it finds. */
export async function blaming<Result>(option: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw cause instanceof InputError && !(cause instanceof OptionError)
      ? new OptionError(option, cause.message, { cause })
      : cause;
  }
}
