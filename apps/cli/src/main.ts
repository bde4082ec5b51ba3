#!/usr/bin/env node
import { InputError } from "@whetstone/core";
import { Command, CommanderError } from "commander";

import { description, version } from "../../../package.json";
import { EXIT } from "./exit";
import { addDatasetFlags } from "./flags/dataset-flags";
import { addRunFlags } from "./flags/flags";
import { say } from "./output";

const program = new Command("whetstone").description(description).version(version).exitOverride();

program
  .command("serve")
  .description("start the dashboard")
  .action(async () => (await import("./serve/serve")).serve());

addDatasetFlags(program.command("inspect"))
  .description("print how a skill or a dataset is read")
  .argument("<file>", "a SKILL.md, its folder, or a dataset")
  .action(async (file, flags) => (await import("./inspect")).inspect(file, flags));

addRunFlags(program.command("eval"), "eval")
  .description("measure a skill on a dataset")
  .action(async (flags) => (await import("./run/run")).run("eval", flags));

addRunFlags(program.command("optimize"), "optimize")
  .description("improve a skill against a dataset")
  .action(async (flags) => (await import("./run/run")).run("optimize", flags));

for (const stream of [process.stdout, process.stderr]) {
  // A reader that leaves early, as `head` does, must not end a run that is being paid for.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exitCode = EXIT.failed;
    if (stream === process.stdout) say(`error: Cannot print the result (${error.code}).`);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof InputError) {
    say(`error: ${error.message}`);
    process.exitCode = EXIT.badInput;
  } else {
    throw error;
  }
}
