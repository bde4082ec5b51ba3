import type { Wait } from "../model";
import type { Ports, Progress } from "./ports";

/** Adds to a step's progress what its calls are waiting for. Of several waits, the oldest is shown. */
export class Waits {
  readonly #onProgress: Ports["onProgress"];
  readonly #byCall = new Map<string, Wait>();
  #latest: Progress | null = null;

  constructor(onProgress: Ports["onProgress"]) {
    this.#onProgress = onProgress;
  }

  report(progress: Progress): void {
    this.#latest = progress;
    const waiting = this.#shown();
    this.#onProgress?.(waiting ? { ...progress, waiting } : progress);
  }

  /** Null says that the call is not being held back. */
  set(callKey: string, wait: Wait | null): void {
    const before = this.#shown()?.message;
    if (wait) this.#byCall.set(callKey, wait);
    else this.#byCall.delete(callKey);
    if (this.#latest && this.#shown()?.message !== before) this.report(this.#latest);
  }

  #shown(): Wait | undefined {
    return this.#byCall.values().next().value;
  }
}
