import { InputError } from "@whetstone/core";
import { SetupError } from "@whetstone/db/admin";

/** Prints a failure, without a stack trace if it is an expected one, and sets the exit code. */
export function report(error: unknown): void {
  const expected = error instanceof InputError || error instanceof SetupError;
  const fromSystem = error instanceof Error && "syscall" in error;
  console.error(expected || fromSystem ? `error: ${error.message}` : error);
  process.exitCode = error instanceof InputError ? 2 : 1;
}
