/** Returns a random key. `crypto.randomUUID` is not available on a page served over plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
