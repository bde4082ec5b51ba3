// The commands and their flags. Importing this runs nothing, so the reference in the docs is generated from it.

import { Command } from "commander";

import { description, version } from "../../../package.json";
import { addCheckFlags, addDatasetFlags, addResumeFlags, addRunFlags } from "./flags/flags";
import { parsePath } from "./flags/parse";
import { noticeRepeatedFlags } from "./flags/repeated";
import { addGrowCommands } from "./grow/commands";

export const program = new Command("whetstone").description(description).version(version).exitOverride();

program
  .command("serve")
  .description("start the dashboard")
  .action(async () => (await import("./serve/serve")).serve());

program
  .command("recover")
  .description(
    "print a link that gets a locked-out person into their dashboard account; run it on the server",
  )
  .argument("<email>", "the account's email address")
  .action(async (email) => (await import("./recover/recover")).recover(email, process.env));

addDatasetFlags(program.command("inspect"))
  .description("print how a skill or a dataset is read")
  .argument("<file>", "a SKILL.md, its folder, a .zip or .skill, or a dataset or its folder")
  .action(async (file, flags) => (await import("./inspect")).inspect(file, flags));

addRunFlags(program.command("eval"), "eval")
  .description("measure a skill on a dataset")
  .action(async (flags) => (await import("./run/run")).evalCommand(flags));

addRunFlags(program.command("optimize"), "optimize")
  .description("improve a skill against a dataset")
  .action(async (flags) => (await import("./run/run")).optimizeCommand(flags));

addCheckFlags(program.command("check"))
  .description("lint every skill in a repository, and measure their suites")
  .argument("[dir]", "the folder to search for skills (default: the current one)", parsePath)
  .action(async (dir, flags) => (await import("./check/check")).checkCommand(dir, flags));

program
  .command("init")
  .description("write whetstone.yaml, and a GitHub workflow that checks each pull request")
  .argument("[dir]", "the folder that the skills are under (default: the current one)", parsePath)
  .option(
    "--action <owner/repo@ref>",
    "the GitHub repository that holds your copy of Whetstone, and a commit or tag (default: where this copy came from)",
  )
  .action(async (dir, flags) => (await import("./init/init")).init(dir, flags));

addResumeFlags(program.command("resume"))
  .description("go on with a run that was stopped, or that reached a limit")
  .argument("[dir]", "the run's folder (default: the last run that had no --out)", parsePath)
  .action(async (dir, flags) => (await import("./run/run")).resumeCommand(dir, flags));

addGrowCommands(program);

const SERVER = ["--server <url>", "the dashboard's address; its key is read from WHETSTONE_API_KEY"] as const;

program
  .command("push")
  .description(
    "upload a skill to a dashboard as a version that is not live, or a repository's skills and suites",
  )
  .argument(
    "<dir>",
    "a skill's folder, a .zip or .skill, a SKILL.md alone, or a folder that skills are under",
    parsePath,
  )
  .requiredOption(...SERVER)
  .option("--all", "take the folder as a repository, with its suites, though it has a SKILL.md of its own")
  .option("--review", "also ask for a review of it or update yours, unless the version is live")
  .option("--note <text>", "what changed, for the list of versions and as a comment in the review")
  .option(
    "--name <name>",
    "the skill that it is a version of (default: the one pulled, else the frontmatter's name, else the folder's)",
  )
  .option("--guidance <file>", "an agent preamble (default: SKILL.guidance.md beside it)", parsePath)
  .action(async (dir, flags) => (await import("./remote/push")).push(dir, flags));

program
  .command("pull")
  .description("download the live version of a skill from a dashboard, or of every skill")
  .argument("[name]", "the skill's name")
  .requiredOption(...SERVER)
  .option("--all", "take every live skill, and write one lock file")
  .option(
    "--check",
    "write nothing, and exit 3 if the folder differs from what is live; with no name, for every skill",
  )
  .option("--dir <dir>", "the folder of skills, in which it gets its own", parsePath, ".claude/skills")
  .option("--force", "replace local changes")
  .action(async (name, flags) => (await import("./remote/pull")).pull(name, flags));

for (const command of program.commands) noticeRepeatedFlags(command);
