import type { Db, Tx } from "@whetstone/db";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { organization } from "better-auth/plugins/organization";

import type { App } from "../app";
import { deriveKey } from "../keys";

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const toWorkspace = { organizationId: "workspaceId" };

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
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message, err) => log.error({ err }, message) },
    rateLimit: { enabled: true, customRules: { "/sign-in/email": { window: 10, max: 10 } } },
    advanced: {
      // Browsers share cookies between ports, so two servers on one machine need different names.
      cookiePrefix: `whetstone-${deriveKey(settings.secret, "cookie-name").toString("hex", 0, 4)}`,
      // Every request has been through `crossOriginRefusal`, which needs no list of addresses.
      disableCSRFCheck: true,
    },
    databaseHooks: {
      session: {
        create: {
          async before(session, context) {
            const where = { userId: session.userId };
            const member = await db.member.findFirst({ where, orderBy: { createdAt: "asc" } });
            if (!member && context?.path === "/sign-in/email") {
              const message = "This account is no longer in any workspace. Ask an admin.";
              throw new APIError("FORBIDDEN", { message });
            }
            return { data: { ...session, activeOrganizationId: member?.workspaceId } };
          },
        },
      },
    },
    plugins: [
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
