const writeResult = process.stdout.write.bind(process.stdout);

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A command's result. Nothing else goes to stdout. */
export function printJson(value: unknown): void {
  writeResult(toJson(value));
}

/** From now on only a result reaches stdout. Whatever else is written there, as a plugin may do, goes to stderr. */
export function reserveStdout(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Calls back once all that was printed has been written. */
export function afterOutput(done: () => void): void {
  writeResult("", () => process.stderr.write("", done));
}

/** Lines for a person. They quote files and models, whose control codes must not reach the terminal. */
export function say(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${line.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD")}\n`);
}

export function warn(...messages: string[]): void {
  say(...messages.map((message) => `warning: ${message}`));
}
