import { excerpt, storable } from "@whetstone/core";

const CAUSE_CHARS = 200;
const MOST_CAUSES = 6;

/** What Node, pg, Prisma and Prisma's adapter put on their errors. */
type Fault = {
  name?: string;
  message?: string;
  code?: string;
  severity?: string;
  originalCode?: string;
  originalMessage?: string;
  meta?: { driverAdapterError?: unknown };
  cause?: unknown;
};

export const DISK_FULL = "The disk of the server or of its database is full.";

const DISK_FULL_CODES = ["53100", "ENOSPC", "EDQUOT"];

/** Quoted text, and words that could be a key, an address or a path. */
const PRIVATE = /["`].*["`]|(?<!\w)'.*'|\S*[/\\@=]\S*|[\w.+-]{24,}|\S*[a-z]\S*\d\S*/gi;

/** An error and those that it wraps, outermost first. */
function chainOf(error: unknown): Fault[] {
  const chain: Fault[] = [];
  for (let next = error; typeof next === "object" && next !== null && chain.length < MOST_CAUSES; ) {
    const fault: Fault = next;
    chain.push(fault);
    next = fault.meta?.driverAdapterError ?? fault.cause;
  }
  return chain;
}

export function isDiskFull(error: unknown): boolean {
  return chainOf(error).some(({ code, originalCode = code ?? "" }) => DISK_FULL_CODES.includes(originalCode));
}

const masked = (message: string): string => message.slice(0, 2 * CAUSE_CHARS).replace(PRIVATE, "…");

function textOf(chain: readonly Fault[]): string {
  const fromDatabase = chain.findLast(({ originalCode, severity }) => originalCode ?? severity);
  if (fromDatabase) {
    const { code = "", message = "", originalCode = code, originalMessage = message } = fromDatabase;
    // Postgres keeps a row's values out of the message, except when it complains of a value (class 22).
    return `The database said: ${originalCode.startsWith("22") ? masked(originalMessage) : originalMessage}`;
  }
  const { name = "Error", message = "" } = chain[0] ?? {};
  // Prisma puts the query and its arguments first, and what went wrong last.
  const lines = message.trim().split("\n");
  return `${name}: ${masked(lines.at(name.startsWith("Prisma") ? -1 : 0) ?? "")}`;
}

/**
 * An unforeseen error as one sentence that any member of a workspace may read. An error can quote a key, a connection
 * string or a sealed case, so only its wording is kept, and the server's log has the rest.
 */
export function faultCause(error: unknown): string {
  if (isDiskFull(error)) return DISK_FULL;
  return `${excerpt(storable(textOf(chainOf(error))), CAUSE_CHARS).replace(/\.$/, "")}.`;
}
