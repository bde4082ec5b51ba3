import { createHash, timingSafeEqual } from "node:crypto";

import { storable } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { APIError } from "better-auth/api";
import { z } from "zod";

import type { App } from "../app";
import type { Settings } from "../settings";
import { createWorkspace } from "../workspace/create";
import { createAuth, PASSWORD_LENGTH } from "./auth";

/** `first`: nobody has an account yet. `first-with-token`: the same, and it takes the setup token. */
export type SignUpMode = "first" | "first-with-token" | "open" | "closed";

const NAME_CHARS = 80;
const SIGN_UP_TIMEOUT_MS = 30_000;

const signUpSchema = z.object(
  {
    name: z
      .string("Enter your name.")
      .trim()
      .min(1, "Enter your name.")
      .max(NAME_CHARS, `Use at most ${NAME_CHARS} characters for your name.`)
      .transform(storable),
    email: z
      .email("Enter an email address, such as you@example.com.")
      .max(254, "Use a shorter email address."),
    password: z
      .string("Choose a password.")
      .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters for the password.`)
      .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters for the password.`),
    workspaceName: z
      .string()
      .trim()
      .max(NAME_CHARS, `Use at most ${NAME_CHARS} characters for the workspace's name.`)
      .transform(storable)
      .optional(),
    setupToken: z.string().trim().optional(),
  },
  "Send a name, an email address and a password, as JSON.",
);

export async function signUpMode(db: Db | Tx, settings: Settings): Promise<SignUpMode> {
  if (await db.user.findFirst({ select: { id: true } })) return settings.openSignUp ? "open" : "closed";
  return settings.setupToken ? "first-with-token" : "first";
}

function sameText(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

async function admit(tx: Tx, settings: Settings, setupToken: string): Promise<void> {
  let mode = await signUpMode(tx, settings);
  if (mode === "first" || mode === "first-with-token") {
    // Of several people who each find no account, the lock lets one be first and has the rest look again.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('whetstone:first-account'))`;
    mode = await signUpMode(tx, settings);
  }
  if (mode === "closed") {
    const message = "Sign-up is closed, because this server already has its admin. Sign in instead.";
    throw new APIError("FORBIDDEN", { message });
  }
  if (mode === "first-with-token" && !sameText(setupToken, settings.setupToken ?? "")) {
    const message = "That is not the setup token. Copy it from what the server printed when it started.";
    throw new APIError("FORBIDDEN", { message });
  }
}

/** Makes an account, its workspace and a session, all or none. Returns the headers that set the cookie. */
export async function signUp(app: App, body: unknown, requestHeaders: Headers): Promise<Headers> {
  const parsed = signUpSchema.safeParse(body);
  if (!parsed.success) throw new APIError("BAD_REQUEST", { message: parsed.error.issues[0]?.message });
  const { setupToken = "", workspaceName, ...account } = parsed.data;

  return app.db.$transaction(
    async (tx) => {
      await admit(tx, app.settings, setupToken);
      const { headers, response } = await createAuth(app, tx).api.signUpEmail({
        body: account,
        headers: requestHeaders,
        returnHeaders: true,
      });
      const { userId, workspaceId } = await createWorkspace(
        tx,
        response.user,
        workspaceName || "My workspace",
      );
      await tx.session.updateMany({ where: { userId }, data: { activeWorkspaceId: workspaceId } });
      return headers;
    },
    { maxWait: SIGN_UP_TIMEOUT_MS, timeout: SIGN_UP_TIMEOUT_MS },
  );
}
