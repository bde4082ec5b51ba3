import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@whetstone/server";

export const UNREACHABLE = "The server did not answer. Check that it is running, then try again.";

/** The HTTP status that the server refused with, or null when it gave none. */
export function errorStatus(error: unknown): number | null {
  return isTRPCClientError<AppRouter>(error) ? (error.data?.httpStatus ?? null) : null;
}

/** What to tell a person about a failed query or mutation. */
export function errorMessage(error: { message: string }): string {
  return isTRPCClientError(error) && errorStatus(error) === null ? UNREACHABLE : error.message;
}

/**
 * The `seen` stamp to send with a save. At first it is the stamp from when the form was opened. After the server has
 * reported someone else's newer save, it is that save's stamp, so that saving again overwrites it.
 */
export function seenAfter(error: unknown, opened: string): string {
  return (isTRPCClientError<AppRouter>(error) && error.data?.newerStamp) || opened;
}
