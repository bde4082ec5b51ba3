/** The text of a pattern or of a JSON Schema. With `count`, a pattern must match exactly that many times. */
export type Rule = { kind: "pattern" | "schema"; source: string; count?: number | undefined };

/** What the check thread is sent: a rule, the values to try it on, and the time that it may take for all of them. */
export type Order = Rule & { values: readonly unknown[]; limitMs: number };

export type Report =
  /** For each value, what is wrong with it, or null when it matches or fits. */
  | { kind: "done"; faults: (string | null)[] }
  | { kind: "unusable"; why: string }
  /** `pattern` is the one that was being compiled or matched at the time, if any was. */
  | { kind: "too-slow"; pattern: string | null };
