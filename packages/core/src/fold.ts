/** Makes texts comparable whatever their spacing or way of writing an accent. */
export function squeeze(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** As `squeeze`, and whatever their letter case. */
export function fold(text: string): string {
  return squeeze(text).toLowerCase();
}

/** The same for labels that differ only in letter case, spacing, quotes, full-width letters or a full stop. */
export function labelKey(label: string): string {
  const narrow = label.replace(/[！-～]/g, (letter) => letter.normalize("NFKC"));
  return fold(straighten(narrow)).replace(/(?<=[\p{L}\p{N}])\.$/u, "");
}

/** Models and word processors curl the quotes that a person types straight. */
export function straighten(text: string): string {
  return text.replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
}

export function quoted(values: readonly string[], separator: string): string {
  return values.map((value) => `"${value}"`).join(separator);
}
