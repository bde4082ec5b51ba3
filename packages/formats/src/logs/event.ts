/** What one line of a log says, in the same terms for every program. */
export type LogEvent =
  /** A person's message. `turn` is the id that the lines of its subagents have too. */
  | { kind: "request"; text: string; turn: string; time: string }
  | { kind: "loaded"; skill: string }
  /** A subagent loaded a skill. Its own prompt is a model's words, so the load counts for the person's request. */
  | { kind: "delegated"; skill: string; turn: string }
  | { kind: "answer"; text: string }
  | { kind: "interrupted" };

/** Reads the lines of one file, in order. It gives null for a line that is not this program's. */
export type LogReader = (line: object) => LogEvent[] | null;

/** The value under these keys. A log's lines can have any shape, so nothing is assumed of them. */
export function at(value: unknown, ...keys: (string | number)[]): unknown {
  return keys.reduce(
    (inner, key) => (inner as Record<string | number, unknown> | null | undefined)?.[key],
    value,
  );
}

export function textAt(value: unknown, ...keys: (string | number)[]): string {
  const found = at(value, ...keys);
  return typeof found === "string" ? found : "";
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  const found = at(value, ...keys);
  return Array.isArray(found) ? found : [];
}

/** A skill of a plugin is named PLUGIN:SKILL. */
export const bareName = (name: string): string => name.slice(name.lastIndexOf(":") + 1);
