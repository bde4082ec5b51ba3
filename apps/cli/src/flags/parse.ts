import { InvalidArgumentError } from "commander";

/** Ranges are left to core. `Number` alone would read an empty shell variable as 0. */
export function parseNumber(text: string): number {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number.");
}

export function parsePath(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("Give a path.");
}

export function parseNames(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.includes("")) throw new InvalidArgumentError("Give names with one comma between them.");
  return [...earlier, ...names];
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
