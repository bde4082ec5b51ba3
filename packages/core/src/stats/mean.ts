export function mean(values: readonly number[]): number {
  if (values.length === 0) throw new RangeError("There is no mean of no values.");
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
