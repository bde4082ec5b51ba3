/** A whole number from the URL, or undefined for anything that the server would refuse. */
export function toCount(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** A value from the URL, when it is one of the options. */
export function toOption<Option extends string>(
  options: Record<Option, unknown>,
  text: string,
): Option | undefined {
  return Object.hasOwn(options, text) ? (text as Option) : undefined;
}
