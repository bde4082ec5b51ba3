/** Makes texts comparable whatever their spacing or way of writing an accent. */
export function squeeze(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** As `squeeze`, and whatever their letter case. */
export function fold(text: string): string {
  return squeeze(text).toLowerCase();
}

export function quoted(values: readonly string[], separator: string): string {
  return values.map((value) => `"${value}"`).join(separator);
}
