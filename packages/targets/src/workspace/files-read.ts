import { posix } from "node:path";
import { inputText, type Skill, type ToolStep } from "@whetstone/core";

import { globTest } from "./glob";

/** Commands that only name a file, and show nothing of what it holds. */
const ONLY_LISTS = /^\s*(ls|find|tree|stat|test|echo)\b[^;&|]*$/;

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
    // After a `cd` into the skill, a command names a file by the end of its path.
    const words = (command || input).split(/[\s"'`;|&<>()=]+/).slice(0, 200);
    const ends = words
      .map((word) => word.split(`${folder}/`).at(-1)?.replace(/^\.\//, "") ?? "")
      .filter(Boolean);
    const tests = ends.map(globTest);
    for (const path of Object.keys(files)) {
      if (
        input.includes(`${folder}/${path}"`) ||
        tests.some((test) => test(path)) ||
        ends.includes(posix.basename(path))
      )
        read.add(path);
    }
  }
  return [...read].sort();
}
