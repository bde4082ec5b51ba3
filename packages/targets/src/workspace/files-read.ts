import { posix } from "node:path";
import { inputText, type Skill, type ToolStep } from "@whetstone/core";

import { globTest } from "./glob";

const MOST_WORDS = 200;

/** Commands that only name a file, and show nothing of what it holds. */
const ONLY_LISTS = /^\s*(ls|find|tree|stat|test|echo)\b[^;&|]*$/;

/** The paths or globs in a command that lie in the skill's folder, from there. It follows each `cd`. */
function pathsNamed(command: string, folder: string): string[] {
  const words = command.split(/[\s"'`;|&<>()=]+/).slice(0, MOST_WORDS);
  let current = ".";
  return words.flatMap((word, index) => {
    const whole = word.includes(folder) ? word : posix.join(current, word);
    if (words[index - 1] === "cd") current = word.startsWith("/") ? word : whole;
    return whole.split(`${folder}/`).slice(1, 2).filter(Boolean);
  });
}

/** The skill's files that the agent read, searched with a match, or ran. */
export function filesRead({ name, files }: Skill, calls: readonly ToolStep[]): string[] {
  const folder = `skills/${name}`;
  const read = new Set<string>();
  for (const call of calls) {
    const input = inputText(call);
    if (call.name === "Grep") {
      for (const path of Object.keys(files)) if (call.result.includes(`${folder}/${path}:`)) read.add(path);
    }
    const command = call.name === "Bash" ? String(Object(call.input).command) : "";
    const reads =
      call.name === "Bash" ? !ONLY_LISTS.test(command) : !call.failed && ["Read", "Grep"].includes(call.name);
    if (!reads || !input.includes(folder)) continue;
    const named = pathsNamed(command || input, folder).map(globTest);
    for (const path of Object.keys(files)) {
      if (input.includes(`${folder}/${path}"`) || named.some((test) => test(path))) read.add(path);
    }
  }
  return [...read].sort();
}
