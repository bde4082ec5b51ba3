import { closeSync, readSync, writeFileSync } from "node:fs";
import { openNameless } from "@whetstone/sandbox";

/** Keeps large values in a temporary file, so that a run's memory does not grow with its episodes. */
export class Spill<Value> {
  readonly #places = new Map<string, { start: number; length: number }>();
  #file: number | null = null;
  #size = 0;
  #isFull = false;

  /** False when the disk does not take the value, which the caller must then keep. */
  put(key: string, value: Value): boolean {
    this.#places.delete(key);
    if (this.#isFull) return false;
    const bytes = Buffer.from(JSON.stringify(value));
    try {
      this.#file ??= openNameless();
      writeFileSync(this.#file, bytes);
    } catch {
      this.#isFull = true;
      return false;
    }
    this.#places.set(key, { start: this.#size, length: bytes.length });
    this.#size += bytes.length;
    return true;
  }

  get(key: string): Value | undefined {
    const place = this.#places.get(key);
    if (!place || this.#file === null) return undefined;
    const bytes = Buffer.allocUnsafe(place.length);
    readSync(this.#file, bytes, 0, place.length, place.start);
    return JSON.parse(bytes.toString());
  }

  close(): void {
    if (this.#file !== null) closeSync(this.#file);
    this.#file = null;
    this.#isFull = true;
  }
}
