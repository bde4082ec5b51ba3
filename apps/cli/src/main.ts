#!/usr/bin/env node
import { InputError } from "@whetstone/core";
import { ServerError } from "@whetstone/library";
import { CommanderError } from "commander";

import { EXIT } from "./exit";
import { stopWithNpx } from "./npx";
import { say } from "./output";
import { program } from "./program";
import { outliveTerminal } from "./terminal";

for (const stream of [process.stdout, process.stderr]) {
  // A reader that leaves early, as `head` does, must not end a run that is being paid for.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exitCode = EXIT.failed;
    if (stream === process.stdout) say(`error: Cannot print the result (${error.code}).`);
  });
}

stopWithNpx(process.env);
outliveTerminal();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof InputError || error instanceof ServerError) {
    say(`error: ${error.message}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.failed;
  } else {
    throw error;
  }
}
