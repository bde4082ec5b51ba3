/** Makes texts comparable whatever their spacing or way of writing an accent. */
export function squeeze(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** Like `squeeze`, but also ignores letter case. */
export function fold(text: string): string {
  return squeeze(text).toLowerCase();
}

/** A key that is equal for labels that differ only in letter case, spacing, quotes, full-width letters or a full stop. */
export function labelKey(label: string): string {
  const narrow = label.replace(/[！-～]/g, (letter) => letter.normalize("NFKC"));
  return fold(straighten(narrow)).replace(/(?<=[\p{L}\p{N}])\.$/u, "");
}

/** Turns curly quotes, which models and word processors write, into straight ones. */
export function straighten(text: string): string {
  return text.replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
}

export function quoted(values: readonly string[], separator: string): string {
  return values.map((value) => `"${value}"`).join(separator);
}
