/** Remembers the values of the last `size` keys that it was asked for. */
export function recentValues<Value>(size: number): (key: string, make: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, make) => {
    const value = values.get(key) ?? make();
    // A map keeps its keys in the order that they were set, so the first is the least recently used.
    values.delete(key);
    values.set(key, value);
    const [oldest = key] = values.keys();
    if (values.size > size) values.delete(oldest);
    return value;
  };
}
