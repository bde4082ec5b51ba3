import type { OidcSettings } from "@whetstone/core/oidc-settings";
import type { Tx } from "@whetstone/db";

import type { Identity } from "./identity";
import type { Intent } from "./intent";

/** Someone whom the provider has vouched for, and what they came to do. */
export type Arrival = { oidc: OidcSettings; identity: Identity; intent: Intent };

/**
 * The key of their row in the table Account. A subject means something only at one issuer, and some issuers give each
 * client other subjects.
 */
export function accountKey({ oidc, identity }: Arrival): { providerId: string; accountId: string } {
  return { providerId: `oidc ${oidc.issuer} ${oidc.clientId}`, accountId: identity.subject };
}

/** The id of the workspace that newcomers join. */
export async function homeWorkspaceId(tx: Tx, { workspaceId }: OidcSettings): Promise<string> {
  const { id } = await tx.workspace.findFirstOrThrow({
    where: { id: workspaceId ?? undefined },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    select: { id: true },
  });
  return id;
}
