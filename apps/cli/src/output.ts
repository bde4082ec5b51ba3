export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A command's result. Nothing else goes to stdout. */
export function printJson(value: unknown): void {
  process.stdout.write(toJson(value));
}

/** Lines for a person. They quote files and models, whose control codes must not reach the terminal. */
export function say(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${line.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD")}\n`);
}

export function warn(...messages: string[]): void {
  say(...messages.map((message) => `warning: ${message}`));
}
