// What the sandbox lacks is not the skill's fault. These functions tell that apart from an agent's own mistakes, so that
// a case is left out only when a check or one of the skill's scripts needs the missing thing.

import { posix } from "node:path";
import {
  type CommandCheck,
  type CommandResult,
  ModelError,
  type Sandbox,
  type Skill,
  type Workspace,
} from "@whetstone/core";

const INTERPRETERS: Record<string, string> = {
  ".py": "python3",
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node",
  ".ts": "node npx tsx deno bun",
  ".rb": "ruby",
  ".pl": "perl",
  ".php": "php",
  ".ps1": "pwsh powershell",
  ".r": "Rscript",
  ".go": "go",
  ".java": "java",
  ".cs": "dotnet",
  ".csx": "dotnet",
  ".sh": "bash",
};

const MISSING_MODULE =
  /^(?:E\s+)?(?:ModuleNotFoundError|\S*python[\d.]*): No module named '?([\w-]+)|^Error[^:\n]*: Cannot find (?:module|package) '(@?\w[\w-]*)/m;
const SHELL_WORDS = /^(if|for|while|until|case|function|time|select)$/;

const names = (text: string, word: string): boolean => text.split(/[^\w@.+-]+/).includes(word);

const namesModule = (text: string, module: string): boolean => text.split(/[^\w@-]+/).includes(module);

/** Whether the text speaks of the module as a file or a folder, or as one to be made, and not as a library to use. */
const namesAsFile = (text: string, module: string): boolean =>
  new RegExp(
    String.raw`(?<![\w-])${module}(\.(py|[cm]?js|ts)\b|/)|(module|package) (named|called) \W?${module}\b`,
  ).test(text);

/**
 * The program or the module that the command did not find, and that one of these texts needs. A module that `ours`
 * names is no part of the machine: it is one of the skill's files, or something that the agent was asked to write.
 */
function neededBy(
  texts: readonly string[],
  { missing, stdout, stderr }: CommandResult,
  ours: readonly string[],
): string | undefined {
  const program = missing.find((name) => texts.some((text) => names(text, name)));
  if (program !== undefined) return program;
  // A pipe hides the exit code, so only the message shows it.
  const [, python, node] = MISSING_MODULE.exec(`${stderr}\n${stdout}`) ?? [];
  const module = python ?? node;
  if (!module || ours.some((text) => namesAsFile(text, module))) return undefined;
  return texts.some((text) => namesModule(text, module)) ? `the module ${module}` : undefined;
}

export function leftOut(sandbox: { name: string }, who: string, what: string): ModelError {
  const next =
    sandbox.name === "portable"
      ? "Use the bubblewrap sandbox, which has the machine's programs."
      : "Install it, or mount a folder that has it.";
  return new ModelError("left-out", `${who} needs ${what}, which the ${sandbox.name} sandbox lacks. ${next}`);
}

/** Throws when the agent ran one of the skill's scripts, and the sandbox lacks something that the script needs. */
export function assertScriptsRan(
  sandbox: { name: string },
  skill: Skill,
  command: string,
  result: CommandResult,
): void {
  for (const [path, content] of Object.entries(skill.files)) {
    const interpreter = INTERPRETERS[posix.extname(path).toLowerCase()];
    const isScript = typeof content === "string" && (interpreter !== undefined || content.startsWith("#!"));
    if (!isScript || !names(command, posix.basename(path))) continue;
    // A word in a comment is no need, and nor is "python" when the agent could have typed "python3".
    const code = content.replace(/^\s*#(?!!).*$/gm, "");
    const missing = result.missing.filter((name) => name !== "python" || /^#!.*\bpython\s/.test(code));
    const needed = neededBy([interpreter ?? "", code], { ...result, missing }, Object.keys(skill.files));
    if (needed) throw leftOut(sandbox, `The skill's script ${path}`, needed);
  }
}

/** Throws when a check failed for want of something that the check itself names. `texts` are its own files. */
export function assertCheckRan(
  sandbox: Sandbox,
  { run }: CommandCheck,
  texts: readonly string[],
  result: CommandResult,
  task: readonly string[],
): void {
  const needed = neededBy([run, ...texts], result, task);
  if (needed) throw leftOut(sandbox, "A check", needed);
}

const programsOf = new WeakMap<Sandbox, Map<string, boolean>>();

/** Throws when the program that a check starts with is missing, before any call is paid for. */
export async function assertCheckCanRun(
  sandbox: Sandbox,
  workspace: Workspace,
  { run }: CommandCheck,
  signal: AbortSignal,
): Promise<void> {
  const program = /^\s*([a-z][\w.+-]*)(?:\s(?!\s*\()|$)/i.exec(run)?.[1];
  if (program === undefined || SHELL_WORDS.test(program)) return;
  const programs = programsOf.get(sandbox) ?? new Map<string, boolean>();
  programsOf.set(sandbox, programs);
  if (!programs.has(program)) {
    const { exitCode, limit } = await workspace.run(`command -v ${program}`, { timeoutMs: 60_000, signal });
    programs.set(program, exitCode === 0 || limit !== undefined);
  }
  if (!programs.get(program)) throw leftOut(sandbox, "A check", program);
}
