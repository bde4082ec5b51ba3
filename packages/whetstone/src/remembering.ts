/** The same function, which works out its result for each key only once. */
export function remembering<Result>(find: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, { result: Result }>();
  return (key) => {
    const entry = known.get(key) ?? { result: find(key) };
    known.set(key, entry);
    return entry.result;
  };
}
