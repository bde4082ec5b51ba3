import { hashToken, newToken } from "./tokens";

/** What a password-reset link may do. `madeBy` is null when the server's operator made it. */
export type ResetGrant = { userId: string; madeBy: { userId: string; workspaceId: string } | null };

type ResetLink = {
  /** The token is in the fragment, which reaches no server's or proxy's log. */
  path: string;
  /** For the table Verification. */
  row: { id: string; identifier: string; value: string; expiresAt: Date };
};

const VALID_MS = 24 * 60 * 60 * 1000;

/** An account has one such row, so a new link replaces the one before. */
export function resetRowId(userId: string): string {
  return `password-reset:${userId}`;
}

/** The dashboard and `whetstone recover` both make these, and the command has no Prisma client. */
export function newResetLink(grant: ResetGrant): ResetLink {
  const token = newToken();
  return {
    path: `/reset-password#${token}`,
    row: {
      id: resetRowId(grant.userId),
      identifier: hashToken(token),
      value: JSON.stringify(grant),
      expiresAt: new Date(Date.now() + VALID_MS),
    },
  };
}
