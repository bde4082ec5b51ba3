/** Makes texts comparable whatever their letter case, spacing or way of writing an accent. */
export function fold(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}

export function quoted(values: readonly string[], separator: string): string {
  return values.map((value) => `"${value}"`).join(separator);
}
