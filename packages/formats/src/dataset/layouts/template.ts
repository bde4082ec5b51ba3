import { checkExpandedSize } from "../limits";
import { type Cell, leastLength, textOf } from "../value";

const PLACEHOLDER = /\{\{\s*([\w-]{1,100})\s*\}\}/g;

/** A variable that loads the skill under test. A run gives the model the skill itself. */
export const LOADS_SKILL = /^file:\/\/(?:\S*\/)?SKILL\.md$/;
export const LOADS_FILE = /^file:\/\/\S+$/;

export function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

/** Those of placeholders, and those under a filter, as in `{{ name | lower }}`. */
export function variablesIn(template: string): string[] {
  return [...template.matchAll(/\{\{\s*([\w-]{1,100})/g)].map(([, name = ""]) => name);
}

/** Filters, loops and conditions are a program, which is never run. */
export function hasLogic(template: string): boolean {
  return /\{[{%]/.test(template.replace(PLACEHOLDER, ""));
}

/** Fills in promptfoo's `{{name}}`, and keeps count: a template can repeat a long value many times. */
export class Templates {
  private chars = 0;

  fill(template: string, variable: (name: string) => Cell): string {
    this.spend(template.length);
    return template.replace(PLACEHOLDER, (_, name: string) => {
      const value = variable(name);
      this.spend(leastLength(value, Infinity));
      return textOf(value);
    });
  }

  private spend(chars: number): void {
    this.chars += chars;
    checkExpandedSize(this.chars);
  }
}
