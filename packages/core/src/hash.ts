import { hash } from "node:crypto";

/** 128 bits of SHA-256 over the parts as JSON. Stored keys are made with it, so it must never change. */
export function hashOf(...parts: readonly unknown[]): string {
  return hash("sha256", JSON.stringify(parts)).slice(0, 32);
}

/** Orders by code unit, so that no result depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Sorts in the order of `compareText`, but several times as fast, by comparing the first digits as a number. */
export function inHashOrder<Item>(items: readonly Item[], hashFor: (item: Item) => string): Item[] {
  return items
    .map((item) => {
      const text = hashFor(item);
      return { item, text, start: Number.parseInt(text.slice(0, 7), 16) };
    })
    .sort((a, b) => a.start - b.start || compareText(a.text, b.text))
    .map(({ item }) => item);
}
