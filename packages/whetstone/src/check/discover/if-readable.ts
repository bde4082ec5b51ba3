import { InputError } from "@whetstone/core";

/** The result of a look at some files, or undefined when one of them cannot be opened. */
export function ifReadable<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
