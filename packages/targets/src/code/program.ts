import { z } from "zod";

/** The reply and the rest reach a check as data in this file, and are never part of its source. */
export const REQUEST_FILE = "request.json";
/** The outcome comes back in a file, so that nothing a check prints, such as the reply, can pass for it. */
export const OUTCOME_FILE = "outcome.json";

/** The files that run one check, by path, and the one to start. */
export type Program = { main: string; files: Record<string, string> };

export const outcomeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("returned"), value: z.unknown().default(null) }),
  /** The check ran, and threw on this reply. */
  z.object({ kind: z.literal("threw"), message: z.string() }),
  /** The check could not be loaded, or lacks a module. That says nothing about the reply. */
  z.object({ kind: z.literal("broken"), message: z.string() }),
]);

export type Outcome = z.infer<typeof outcomeSchema>;
export type Ran = Exclude<Outcome, { kind: "broken" }>;
