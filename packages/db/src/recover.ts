import { withConnection } from "./connection";
import { SetupError } from "./errors";
import { newResetLink } from "./reset-link";

const UNDEFINED_TABLE = "42P01";

/** The path of a new password-reset link, which needs no admin. Null when no account has the address. */
export function recoverAccount(url: string, email: string): Promise<string | null> {
  return withConnection(url, async (client) => {
    const { rows } = await client
      .query<{ id: string; name: string }>('SELECT id, name FROM "User" WHERE email = $1', [
        email.trim().toLowerCase(),
      ])
      .catch((cause: { code?: string }) => {
        if (cause.code !== UNDEFINED_TABLE) throw cause;
        throw new SetupError(
          "Whetstone has never used this database. Set DATABASE_URL as the server has it.",
        );
      });
    const [user] = rows;
    if (!user) return null;

    const { path, row } = newResetLink({ userId: user.id, madeBy: null });
    await client.query("BEGIN");
    await client.query(
      `INSERT INTO "Verification" (id, identifier, value, "expiresAt", "updatedAt") VALUES ($1, $2, $3, $4, now())
       ON CONFLICT (id) DO UPDATE SET identifier = $2, value = $3, "expiresAt" = $4, "updatedAt" = now()`,
      [row.id, row.identifier, row.value, row.expiresAt],
    );
    await client.query(
      `INSERT INTO "AuditEvent" ("workspaceId", "actorId", "actorName", action, "targetId", details)
       SELECT "workspaceId", 'operator', 'The server''s operator', 'password.reset-link', "userId", $2::jsonb
       FROM "Member" WHERE "userId" = $1`,
      [user.id, { label: user.name }],
    );
    await client.query("COMMIT");
    return path;
  });
}
