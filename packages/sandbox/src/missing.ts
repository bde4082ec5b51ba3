const MOST_NAMES = 20;
const PROGRAM_NAME = /^\w[\w.+-]{0,63}$/;

/** What bash, dash and env say when a program is not on the PATH. */
const MESSAGES = [
  /^\S+: (?:line \d+: )?(\S+): command not found$/gm,
  /^\S+: (?:line \d+|\d+): (?:exec: )?(\S+): not found$/gm,
  /^(?:\/usr\/bin\/)?env: ['‘]?([^\s'’]+)['’]?: No such file or directory$/gm,
];

/** The programs that a command did not find: those that the shell reported to us, and those that its output names. */
export function missingPrograms(reported: readonly string[], output: string): string[] {
  const named = MESSAGES.flatMap((message) => [...output.matchAll(message)].map(([, name = ""]) => name));
  return [...new Set([...reported, ...named])].filter((name) => PROGRAM_NAME.test(name)).slice(0, MOST_NAMES);
}
