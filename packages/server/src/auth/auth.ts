import type { Db, Tx } from "@whetstone/db";
import { prismaAdapter } from "better-auth/adapters/prisma";

import { betterAuth } from "better-auth/minimal";
import { organization } from "better-auth/plugins/organization";

import type { App } from "../app";
import { deriveKey } from "../keys";
import type { Settings } from "../settings";
import { signInSteps } from "./plugin";

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const toWorkspace = { organizationId: "workspaceId" };

/** Browsers share cookies between ports, so two servers on one machine need different names. */
export function cookiePrefix({ secret }: Settings): string {
  return `whetstone-${deriveKey(secret, "cookie-name").toString("hex", 0, 4)}`;
}

/** Given a transaction, everything that Better Auth writes is part of it. */
export function createAuth({ settings, log }: App, db: Db | Tx) {
  return betterAuth({
    appName: "Whetstone",
    // Its address only decides whether cookies are Secure, since we use no link that Better Auth makes.
    baseURL: settings.publicUrl ?? "http://localhost",
    secret: deriveKey(settings.secret, "sessions").toString("base64"),
    database: prismaAdapter(db, { provider: "postgresql" }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    // A session that was prolonged with use would never meet the provider again, which may have shut its owner out.
    session: { disableSessionRefresh: settings.oidc !== undefined },
    // In a cookie, a sign-in that a stranger begins and drops costs the database nothing.
    account: { storeStateStrategy: "cookie" },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message, err) => log.error({ err }, message) },
    // Its limit goes by X-Forwarded-For, which any client can set. Ours is in attempts.ts.
    rateLimit: { enabled: false },
    advanced: {
      cookiePrefix: cookiePrefix(settings),
      // Every request has been through `crossOriginRefusal`, which needs no list of addresses.
      disableCSRFCheck: true,
    },

    plugins: [
      signInSteps,
      organization({
        schema: {
          organization: { modelName: "workspace" },
          member: { fields: toWorkspace },
          invitation: { fields: toWorkspace },
          session: { fields: { activeOrganizationId: "activeWorkspaceId" } },
        },
      }),
    ],
  });
}

export type Auth = ReturnType<typeof createAuth>;
