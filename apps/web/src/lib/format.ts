// One fixed locale: the pages are in English, and the server must render what the browser will.
const LOCALE = "en-US";

/** Formatters cached by number of decimals. `toLocaleString` would create a new one for each cell of a table. */
const formats: Intl.NumberFormat[] = [];

export function formatNumber(value: number, decimals = 0): string {
  formats[decimals] ??= new Intl.NumberFormat(LOCALE, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return formats[decimals].format(value);
}

/** "1 case", "1,200 cases". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** Formats a share from 0 to 1, as "72.5%". Only exactly 0 and exactly 1 are shown as 0.0% and 100.0%. */
export function formatPercent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.001), 0.999) : share;
  return `${formatNumber(shown * 100, 1)}%`;
}

/** A difference between two shares, in points: "+7.5", "−2.5", "0.0". */
export function formatPoints(difference: number): string {
  const size = formatNumber(Math.abs(difference) * 100, 1);
  if (size === "0.0") return size;
  return `${difference > 0 ? "+" : "−"}${size}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return formatCount(bytes, "byte");
  const kilobytes = Math.round(bytes / 1024);
  return kilobytes < 1024 ? `${formatNumber(kilobytes)} KB` : `${formatNumber(bytes / 1024 ** 2, 1)} MB`;
}

export function formatDuration(durationMs: number): string {
  if (durationMs < 999.5) return `${Math.round(durationMs)} ms`;
  if (durationMs < 9950) return `${formatNumber(durationMs / 1000, 1)} s`;
  const seconds = Math.round(durationMs / 1000);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
