import type { Check, CommandCheck } from "@whetstone/core";

import { formatNumber } from "@/lib/format";

/** What else is worth knowing about a check, beyond what it demands. */
export function notesOnCheck(check: Check): string[] {
  const { exitCode, outputMatch, timeoutMs, stdin } =
    check.grader === "command" ? check : ({} as Partial<CommandCheck>);
  const notes = [
    exitCode && `It must exit with ${exitCode}.`,
    outputMatch && `Its output must match ${outputMatch}`,
    timeoutMs && `It may take ${formatNumber(timeoutMs / 1000)} s.`,
    stdin && "It gets all that the agent said on its standard input.",
    check.on === "messages" && "It reads all that the agent said.",
    check.skillOnly && "It is not scored against a baseline of no skill.",
    check.bothArms && "It is scored against a baseline of no skill too.",
  ];
  return notes.flatMap((note) => note || []);
}
