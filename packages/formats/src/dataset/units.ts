const SIGN_BEFORE = /^([-−]?)\p{Sc}\s*(?=[-−]?[\d.])/u;
const SIGN_AFTER = /(?<=\d)\s?[\p{Sc}%]$/u;

/** `$12`, `12 €` and `12%` as `12`. */
export function withoutUnit(text: string): string {
  return SIGN_BEFORE.test(text) ? text.replace(SIGN_BEFORE, "$1") : text.replace(SIGN_AFTER, "");
}
